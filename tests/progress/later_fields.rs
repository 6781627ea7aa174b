//! What a later build added to a save is still there after this one has played on it.

use std::fs;

use serde_json::{Value, json};
use tempfile::tempdir;
use tinsel_traffic::progress::Progress;
use tinsel_traffic::save::{export, import};

use crate::saving::{SAVE, fixture, open};

const HOLDERS: [&str; 10] = [
    "",
    "/profile",
    "/profile/settings",
    "/profile/inventory",
    "/profile/car/a~1b",
    "/profile/chaos_scores/0",
    "/profile/sprint_setup/seats/1",
    "/zen_game",
    "/sprint_game/setup",
    "/chaos_game/chaos/game",
];

fn later_save() -> Value {
    let mut save: Value = serde_json::from_slice(&fixture("saves/v1-modes.json")).unwrap();
    save["profile"]["car"]["a/b"] = json!({"stars": 1, "best_score": 5});
    for holder in HOLDERS {
        let fields = save.pointer_mut(holder).unwrap();
        (fields["later"], fields["later still"]) = (json!(7), json!(8));
    }
    save
}

/// The holders that still have both fields.
fn survivors(bytes: &[u8]) -> Vec<&'static str> {
    let save: Value = serde_json::from_slice(bytes).unwrap();
    let has_both = |fields: &Value| fields["later"] == 7 && fields["later still"] == 8;
    HOLDERS.into_iter().filter(|holder| save.pointer(holder).is_some_and(has_both)).collect()
}

#[test]
fn they_outlast_a_write_at_every_depth_even_beside_damage() {
    for is_damaged in [false, true] {
        let (folder, mut save) = (tempdir().unwrap(), later_save());
        if is_damaged {
            save["profile"]["car"]["bad"] = json!({"stars": 9, "best_score": 1});
        }
        fs::write(folder.path().join(SAVE), save.to_string()).unwrap();
        let (mut store, mut progress, told) = open(folder.path());
        assert_eq!(told.is_some(), is_damaged);
        progress.profile.settings.left_handed = true;
        progress.pass_time(100);
        store.save(&progress).unwrap();
        assert_eq!(survivors(&fs::read(folder.path().join(SAVE)).unwrap()), HOLDERS);
        assert_eq!(open(folder.path()).2, None, "the damage is not written back");
    }
}

#[test]
fn they_come_along_in_a_merge() {
    let mut progress = Progress::default();
    progress.merge(&import(later_save().to_string().as_bytes()).unwrap());
    assert_eq!(survivors(&export(&progress)), HOLDERS);
}

#[test]
fn those_of_a_game_end_with_it_and_those_of_a_score_move_with_it() {
    let mut progress = import(later_save().to_string().as_bytes()).unwrap();
    progress.pass_time(200_000);
    progress.start_run(1, "2026-12-26".parse().unwrap());
    let save: Value = serde_json::from_slice(&export(&progress)).unwrap();
    assert_eq!(save["chaos_game"]["chaos"]["game"].get("later"), None);
    let scores = json!([
        {"score": 7560, "day": "2026-12-25"},
        {"score": 5040, "day": "2026-12-25", "later": 7, "later still": 8},
    ]);
    assert_eq!(save["profile"]["chaos_scores"], scores);
}
