//! All that can be read of a damaged save is kept.

use std::fs;

use serde_json::{Value, json};
use tinsel_traffic::progress::{Booster, Progress};
use tinsel_traffic::save::Restored;

use crate::saving::{
    COPY, SAVE, edited, fixture, open, opened, recovery, saved_folder, some_progress,
};
use crate::support::{christmas_levels, win};

fn with_field(pointer: &str, value: Value) -> Progress {
    let (progress, told) = opened(&[(SAVE, &edited(saved_folder().path(), pointer, value))]);
    assert_eq!(told.unwrap().restored, Restored::InPart, "{pointer}");
    progress
}

fn three_levels_won() -> (Progress, Vec<u8>) {
    let (folder, mut progress) = (saved_folder(), Progress::default());
    christmas_levels()[..3].iter().for_each(|level| win(&mut progress, level));
    open(folder.path()).0.save(&progress).unwrap();
    (progress, fs::read(folder.path().join(SAVE)).unwrap())
}

#[test]
fn a_bad_field_or_entry_costs_only_itself() {
    for (pointer, value) in [
        ("/profile/sprint_setup/seats", json!([])),
        ("/profile/settings/pace", json!("warp")),
        ("/profile/settings/music_volume", json!(200)),
        ("/profile/met", json!([7])),
        ("/profile/chaos_scores", json!("none")),
        (
            "/profile/inventory",
            json!({"hammer": 3, "sleigh": 2, "frost": 2, "rainbow": 1, "extra_moves": 1, "wand": -1}),
        ),
        ("/version", json!("one")),
    ] {
        assert_eq!(with_field(pointer, value), some_progress(), "{pointer}");
    }
    let no_coins = with_field("/profile/coins", json!(-5));
    assert_eq!((no_coins.profile.coins, no_coins.profile.total_stars()), (100, 3));
    let records = json!({"a": {"stars": 9, "best_score": 1}, "b": {"stars": 2, "best_score": 1}});
    let one_record = with_field("/profile/christmas", records).profile;
    assert_eq!((one_record.total_stars(), one_record.stock(Booster::Hammer)), (2, 3));
}

#[test]
fn a_save_cut_or_zeroed_from_any_byte_on_keeps_what_came_before() {
    let (whole, bytes) = three_levels_won();
    let mut stars = Vec::new();
    for length in 0..bytes.len() {
        let (cut, told) = opened(&[(SAVE, &bytes[..length])]);
        let zeroed = [&bytes[..length], &[0; 9], b"\xff"].concat();
        assert_eq!(opened(&[(SAVE, &zeroed)]).0, cut, "at {length}");
        assert!(told.is_some() && [100, whole.profile.coins].contains(&cut.profile.coins));
        stars.push(cut.profile.total_stars());
    }
    stars.dedup();
    assert_eq!(stars, [0, 3, 6, 9]);
}

#[test]
fn a_newer_save_gives_what_this_version_understands_even_beside_an_old_copy() {
    let (whole, bytes) = three_levels_won();
    let mut newer: Value = serde_json::from_slice(&bytes).unwrap();
    (newer["version"], newer["profile"]["pets"]) = (json!(99), json!(["reindeer"]));
    let old_copy = fs::read(saved_folder().path().join(COPY)).unwrap();
    let (progress, told) = opened(&[(SAVE, newer.to_string().as_bytes()), (COPY, &old_copy)]);
    let told = told.unwrap();
    assert_eq!(
        (progress.profile, told.was_newer, told.restored),
        (whole.profile, true, Restored::InPart)
    );
}

#[test]
fn two_damaged_files_give_the_stars_of_both() {
    let (_, bytes) = three_levels_won();
    let (little, much) = (&bytes[..60], &bytes[..bytes.len() - 1]);
    for (save, copy) in [(little, much), (much, little)] {
        assert_eq!(opened(&[(SAVE, save), (COPY, copy)]).0.profile.total_stars(), 9);
    }
}

#[test]
fn stars_and_a_game_outlast_the_change_or_removal_of_their_level() {
    let folder = saved_folder();
    let mut save: Value =
        serde_json::from_slice(&fs::read(folder.path().join(SAVE)).unwrap()).unwrap();
    save["christmas_game"]["level"]["moves"] = json!(99);
    save["profile"]["christmas"]["withdrawn"] = json!({"stars": 2, "best_score": 5});
    let (progress, told) = opened(&[(SAVE, save.to_string().as_bytes())]);
    assert_eq!((told, progress.profile.total_stars()), (None, 5));
    assert_eq!(progress.christmas_attempt().unwrap().level().limit().amount(), 99);
}

#[test]
fn a_save_that_claims_two_games_at_once_has_one_in_play() {
    let mut save: Value = serde_json::from_str(include_str!("../fixtures/saves/v1.json")).unwrap();
    let lot: Value = serde_json::from_str(include_str!("../fixtures/saves/v1-car.json")).unwrap();
    save["car_game"] = lot["car_game"].clone();
    let (progress, _) = opened(&[(SAVE, save.to_string().as_bytes())]);
    assert!(progress.christmas_attempt().is_some() && progress.car_attempt().is_none());
}

#[test]
fn one_bad_setting_beside_a_poor_backup_costs_only_that_setting() {
    let [rich, flawed, poor] = ["rich", "rich-one-bad-setting", "poor"]
        .map(|name| fixture(&format!("faults/save-{name}.json")));
    let (progress, told) = opened(&[(SAVE, &flawed), (COPY, &poor)]);
    assert_eq!((progress.profile.total_stars(), progress.profile.coins), (480, 7777));
    assert_eq!(progress.profile.settings, opened(&[(SAVE, &rich)]).0.profile.settings);
    assert_eq!(told, recovery(false, Restored::InPart));
}

#[test]
fn a_useless_save_brings_no_second_welcome_gift() {
    let backup = fixture("saves/v1-hint.json");
    let (progress, _) = opened(&[(SAVE, b"{"), (COPY, &backup)]);
    assert_eq!((progress.profile.coins, progress.profile.stock(Booster::Hammer)), (95, 0));
}
