//! Zen with its forest, and Sunday Drive.

use serde_json::{Value, json};
use slint::platform::Key;
use tempfile::{TempDir, tempdir};
use tinsel_traffic::christmas::GROWTH_A_TREE;
use tinsel_traffic::platform::Memory;
use tinsel_traffic::progress::Progress;
use tinsel_traffic::save::{export, import};
use tinsel_traffic_ui::{Screen, Sheet};

use crate::modes::swap_well;
use crate::player::{Player, folder_with, launch, saved};

const MENU: &str = "Modes of Christmas Match 3";

/// In Zen, with so many trees planted, and the next one so far grown.
pub fn grown(planted: u64, growth: u64) -> Progress {
    let mut progress = Progress::default();
    progress.open_zen(1);
    let mut save: Value = serde_json::from_slice(&export(&progress)).unwrap();
    save["zen_game"]["growth"] = json!(planted * GROWTH_A_TREE + growth);
    save["profile"]["trees_planted"] = json!(planted);
    import(save.to_string().as_bytes()).unwrap()
}

#[test]
fn zen_decorates_its_tree_and_keeps_its_board_through_a_kill_and_a_visit_elsewhere() {
    let folder = folder_with(&grown(0, 390));
    let player = Player::with_folder(folder.path());
    swap_well(&player, folder.path());
    assert_eq!(player.value("Tree"), "0", "the tiles have yet to get there");
    player.wait_for_rest();
    let seen = |player: &Player| (player.board(), player.value("Score"), player.value("Tree"));
    let before = seen(&player);
    assert_eq!((before.0.len(), &*before.2), (88, "1"));
    drop(player);

    let player = Player::with_folder(folder.path());
    assert_eq!(seen(&player), before);
    player.taps(&["Options", "Leave", "Countdown Chaos", "Start", "Pause", "Leave"]);
    player.tap("Relaxed Holiday");
    assert_eq!(seen(&player), before);
    player.taps(&["Options", "7×9", "4 colours", "Resume"]);
    assert_eq!((player.board().len(), player.value("Score")), (63, before.1));
    assert!(player.board().iter().all(|cell| cell != "snowflake"));
}

#[test]
fn on_a_tablet_the_tree_is_a_real_part_of_the_scene_either_way_up() {
    let player = Player::launch(launch(Memory::default()));
    player.taps(&[MENU, "Relaxed Holiday"]);
    for (width, height) in [(820.0, 1180.0), (1180.0, 820.0)] {
        player.resize(width, height);
        let (board, tree) = (player.get("Board").size(), player.get("Tree").size());
        assert!(
            board.width * board.height > 0.38 * width * height && tree.height > 350.0,
            "{board:?} {tree:?}"
        );
    }
}

#[test]
fn a_finished_tree_waits_through_a_kill_pays_once_and_stands_in_the_forest() {
    let folder = folder_with(&grown(12, GROWTH_A_TREE - 1));
    let player = Player::with_folder(folder.path());
    swap_well(&player, folder.path());
    player.wait_for_rest();
    assert!(player.sees("Tree 13 is lit") && player.coins() == 100);
    drop(player);

    let player = Player::with_folder(folder.path());
    player.wait(1.0);
    player.tap("Plant");
    assert_eq!(
        (player.whereabouts(), player.coins(), player.value("Tree")),
        ((Screen::Zen, Sheet::None), 115, "0".into())
    );
    drop(player);

    let player = Player::with_folder(folder.path());
    player.taps(&["Options", "Forest"]);
    assert!(player.sees("Tree 13") && !player.sees("Tree 12") && player.coins() == 115);
    player.tap("Earlier glade");
    assert!(player.sees("Tree 1") && player.sees("Tree 12"));
    player.press(Key::Back);
    assert_eq!(player.whereabouts(), (Screen::Zen, Sheet::None));
}

#[test]
fn settings_and_the_rules_open_from_zen_and_lead_back_to_it() {
    let player = Player::launch(launch(Memory::default()));
    player.taps(&[MENU, "Relaxed Holiday", "Options"]);
    for (label, sheet) in [("Settings", Sheet::Settings), ("How to play", Sheet::Rules)] {
        player.tap(label);
        assert_eq!(player.whereabouts(), (Screen::Zen, sheet));
        player.tap("Close");
    }
}

fn on_a_drive() -> (TempDir, Player) {
    let folder = tempdir().unwrap();
    let player = Player::with_folder(folder.path());
    player.taps(&["Modes of Car Match", "Sunday Drive"]);
    (folder, player)
}

#[test]
fn a_sunday_drive_is_as_it_was_left_and_one_lot_leads_to_the_next() {
    let (folder, player) = on_a_drive();
    let level = saved(folder.path()).sunday_drive().unwrap().level().clone();
    let moves: Vec<String> = level.solution().unwrap().iter().map(ToString::to_string).collect();
    moves[..2].iter().for_each(|cell| player.tap(cell));
    player.taps(&["Pause", "Leave"]);
    drop(player);

    let player = Player::with_folder(folder.path());
    player.taps(&["Modes of Car Match", "Sunday Drive", "Undo"]);
    assert!(player.description("Slot 1") != "empty" && player.description("Slot 2") == "empty");
    moves[1..].iter().for_each(|cell| player.tap(cell));
    player.wait_for_rest();
    assert_eq!(
        (player.whereabouts(), player.value("Lots cleared")),
        ((Screen::Drive, Sheet::None), "1".into())
    );
    assert!(!player.free_vehicles("Lot").is_empty());
    assert_ne!(saved(folder.path()).sunday_drive().unwrap().level().name(), level.name());
}

#[test]
fn gridlock_on_a_sunday_drive_brings_no_dialog_and_is_undone() {
    let (_folder, player) = on_a_drive();
    while player.description("Slot 7") == "empty" {
        let bay: Vec<_> = (1..=7).map(|it| player.description(&format!("Slot {it}"))).collect();
        let alike = |cell: &String| {
            bay.iter().filter(|it| player.description(cell).starts_with(*it)).count()
        };
        player.click(
            player.free_vehicles("Lot").into_iter().min_by_key(|it| alike(&it.0)).unwrap().1,
        );
        player.wait_for_rest();
    }
    assert!(
        player.sees("No way to win from here. Try Undo.") && player.whereabouts().1 == Sheet::None
    );
    player.tap("Undo");
    assert_eq!((player.description("Slot 7"), player.coins()), ("empty".into(), 100));
}
