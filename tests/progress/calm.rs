//! Zen's forest and Sunday Drive in the save.

use serde_json::{Value, json};
use tinsel_traffic::car::SundayDrive;
use tinsel_traffic::progress::{Progress, blueprints};
use tinsel_traffic::save::{export, import};

use crate::saving::{SAVE, fixture, opened, reloaded};

fn version_1_after(swaps: u64) -> Progress {
    let mut save: Value = serde_json::from_slice(&fixture("saves/v1-modes.json")).unwrap();
    save["zen_game"]["swaps"] = json!(swaps);
    import(save.to_string().as_bytes()).unwrap()
}

#[test]
fn the_trees_of_an_old_save_are_there_and_each_pays_once() {
    assert_eq!(
        [103, 104, 311, 312].map(|swaps| version_1_after(swaps).finished_trees()),
        [0, 1, 2, 3]
    );
    let (old, mut progress) = (version_1_after(312), version_1_after(312));
    for _ in 0..2 {
        progress.plant_trees();
        progress = reloaded(&progress);
        progress.merge(&old);
    }
    assert_eq!(
        (progress.profile.coins - old.profile.coins, progress.profile.trees_planted()),
        (45, 3)
    );
}

#[test]
fn the_forest_outlasts_a_damaged_board() {
    let mut progress = version_1_after(312);
    progress.plant_trees();
    let mut save: Value = serde_json::from_slice(&export(&progress)).unwrap();
    save["zen_game"]["game"] = json!(7);
    let (mut progress, _) = opened(&[(SAVE, save.to_string().as_bytes())]);
    progress.open_zen(1);
    assert_eq!((progress.zen().unwrap().finished_trees(), progress.tree_coins_due()), (3, 0));
}

#[test]
fn a_drive_waits_through_other_games_and_the_longer_one_wins_a_merge() {
    let [short, long] = [1, 4].map(|lots| {
        let mut progress = Progress::default();
        progress.start_sunday_drive(SundayDrive::deal(blueprints(), &[], lots));
        let drive = progress.sunday_drive_mut().unwrap();
        drive.play(drive.level().solution().unwrap()[0], &mut |_| {}).unwrap();
        progress
    });
    let mut progress = reloaded(&short);
    assert_eq!(progress.sunday_drive(), short.sunday_drive());
    progress.open_zen(1);
    progress = reloaded(&progress);
    assert!(progress.sunday_drive().is_none() && progress.return_to_sunday_drive());
    assert_eq!(progress.sunday_drive(), short.sunday_drive());
    [&long, &short].into_iter().for_each(|other| progress.merge(other));
    assert_eq!(progress.sunday_drive(), long.sunday_drive());
}
