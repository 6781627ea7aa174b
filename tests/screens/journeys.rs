//! From screen to screen, and from one launch to the next.

use std::fs;
use std::path::Path;
use std::time::Duration;

use i_slint_backend_testing::mock_elapsed_time;
use serde_json::json;
use slint::platform::Key;
use tempfile::tempdir;
use tinsel_traffic::any_level::GameId;
use tinsel_traffic::app::Launch;
use tinsel_traffic::platform::Folder;

use crate::player::{Player, folder_after, folder_with, launch, saved, shipped};
use crate::support::{drawn, level};

/// Leaves the Bonus Blast about to begin.
fn play_first_levels_solution(player: &Player) {
    for (index, &swap) in shipped(1).solution().unwrap().swaps.iter().enumerate() {
        player.wait_for_rest();
        if index % 2 == 0 {
            player.swap(swap);
        } else {
            player.tap(&swap.from.to_string());
            player.tap(&swap.to.to_string());
        }
    }
}

#[test]
fn back_works_before_the_new_screen_is_made() {
    let (folder, map) = (tempdir().unwrap(), "Map of Christmas Match 3");
    let player = Player::with_folder(folder.path());
    player.wait(0.1);
    player.drag(map, map);
    mock_elapsed_time(Duration::from_millis(1));
    assert!(!player.sees(map) && !player.sees("Level 1"));
    player.press(Key::Back);
    assert!(player.sees(map));
}

#[test]
fn a_level_is_won_from_the_map_and_its_stars_are_there_after_a_restart() {
    let folder = tempdir().unwrap();
    let player = Player::with_folder(folder.path());
    player.tap("Map of Christmas Match 3");
    assert_eq!(player.description("Level 2"), "Locked");
    player.tap("Level 2");
    assert!(!player.sees("Play"));
    player.tap("Level 1");
    assert!(player.sees("Collect 20 baubles"));
    player.tap("Play");
    play_first_levels_solution(&player);
    player.wait_for_rest();
    assert!(
        player.sees("Level complete!")
            && player.sees("3 of 3 stars")
            && player.sees("55 coins earned")
    );
    player.press(Key::Back);
    assert!(player.sees("Play level 2"));
    drop(player);

    let player = Player::with_folder(folder.path());
    assert!(player.sees("Christmas Match 3: 3 of 600 stars"));
    assert_eq!(player.description("Shop"), "155 coins");
    player.tap("Map of Christmas Match 3");
    assert_eq!(player.description("Level 1"), "First Snowfall, 3 of 3 stars");
    assert_eq!(player.description("Level 2"), "Jingle Bells, 0 of 3 stars");
}

#[test]
fn a_kill_during_the_winning_move_keeps_the_win() {
    let folder = tempdir().unwrap();
    let player = Player::with_folder(folder.path());
    player.start_first_level();
    play_first_levels_solution(&player);
    assert!(!player.sees("Level complete!"));
    drop(player);
    assert!(Player::with_folder(folder.path()).sees("Christmas Match 3: 3 of 600 stars"));
}

#[test]
fn a_kill_in_mid_cascade_resumes_the_board_that_the_move_left() {
    let swap = shipped(1).solution().unwrap().swaps[0];
    let [watched, killed] = [true, false].map(|is_watched| {
        let folder = tempdir().unwrap();
        let mut player = Player::with_folder(folder.path());
        player.start_first_level();
        player.swap(swap);
        if !is_watched {
            player = Player::with_folder(folder.path());
        }
        player.wait_for_rest();
        assert!(player.sees("19 moves left"));
        (player.board(), player.score())
    });
    assert_eq!(watched, killed);
}

fn at_the_fireworks(folder: &Path) -> Player {
    let player = Player::with_folder(folder);
    player.start_first_level();
    play_first_levels_solution(&player);
    assert!((0..100).any(|_| {
        player.wait(0.1);
        player.sees("Skip")
    }));
    player
}

#[test]
fn enter_skips_the_fireworks_and_presses_nothing_in_the_result() {
    let folder = tempdir().unwrap();
    let player = at_the_fireworks(folder.path());
    player.press(Key::Return);
    assert!(player.sees("Level complete!"));
}

#[test]
fn back_skips_the_fireworks_then_walks_home_and_never_returns_to_a_result() {
    let folder = tempdir().unwrap();
    let player = at_the_fireworks(folder.path());
    for expected in
        ["Level complete!", "Play level 2", "Map of Christmas Match 3", "Map of Christmas Match 3"]
    {
        player.press(Key::Back);
        assert!(player.sees(expected), "{expected}");
    }
    // Reopening shows a whole map and a whole board, with no dialog left over.
    player.start_first_level();
    assert_eq!((player.board().len(), player.sees("Level complete!")), (45, false));
}

#[test]
fn defeat_offers_more_moves_for_coins_and_a_retry() {
    let player = Player::trying_board("", json!({"moves": null, "seconds": 3}));
    player.wait(2.5);
    assert!(player.sees("Out of time") && player.sees("Score 900,000,000 more points"));
    assert_eq!(player.description("+15 seconds"), "60 coins");
    player.drag("+15 seconds", "+15 seconds");
    player.press(Key::Space);
    assert!(player.sees("You have 100 coins."), "input that was meant for the board does nothing");
    player.wait(1.0);
    player.tap("+15 seconds");
    assert!(player.sees("15 seconds left"));
    player.wait(17.0);
    assert_eq!(player.description("+15 seconds"), "100 coins");
    player.tap("+15 seconds");
    assert!(player.sees("You have 40 coins."));
    player.tap("Try again");
    assert!(player.sees("3 seconds left") && !player.sees("Out of time"));
}

#[test]
fn a_booster_bought_from_the_briefing_is_equipped_spent_and_remembered() {
    let mut progress = saved(folder_after(GameId::Christmas, 19, false).path());
    progress.profile.coins = 100;
    let folder = folder_with(&progress);
    let player = Player::with_folder(folder.path());
    player.tap("Map of Christmas Match 3");
    (0..8).for_each(|_| player.press(Key::PageDown));
    for label in ["Level 1", "Head Start", "Rainbow Star", "Play"] {
        player.tap(label);
    }
    assert!(player.sees("23 moves left") && player.board().contains(&"Rainbow Star".into()));
    for label in [
        "Elf Hammer",
        "d7",
        "Pause",
        "Give up",
        "Give up",
        "Level 1",
        "Head Start",
        "Buy Head Start",
    ] {
        player.tap(label);
    }
    assert!(player.sees("50 coins"));
    assert_eq!(player.get("Buy Frost Wave").accessible_enabled(), Some(false));
    player.tap("Close");
    assert!(player.description("Head Start").ends_with("You have 1."));
    drop(player);

    let player = Player::with_folder(folder.path());
    player.tap("Shop");
    let stock =
        ["Buy Elf Hammer", "Buy Rainbow Star", "Buy Head Start"].map(|it| player.description(it));
    assert_eq!(stock, ["50 coins. You have 2.", "80 coins. You have 0.", "50 coins. You have 1."]);
}

#[test]
fn the_player_is_told_of_a_damaged_save_and_keeps_their_settings() {
    let folder = tempdir().unwrap();
    let player = Player::with_folder(folder.path());
    player.tap("Settings");
    player.tap("Hints");
    drop(player);
    fs::write(folder.path().join("save.json"), "{").unwrap();

    let player = Player::with_folder(folder.path());
    assert!(player.sees("The last good copy was loaded instead."));
    assert!(player.sees("The old file is kept as save.damaged-1.json."));
    player.tap("OK");
    player.tap("Settings");
    assert_eq!(player.get("Hints").accessible_checked(), Some(false));
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_once_and_play_goes_on() {
    let folder = tempdir().unwrap();
    let blocked = folder.path().join("a-file");
    fs::write(&blocked, "").unwrap();
    let player = Player::with_folder(&blocked);
    player.start_first_level();
    assert!(player.sees("Progress cannot be saved just now."));
    player.taps(&["OK", "Let's go"]);
    player.swap(shipped(1).solution().unwrap().swaps[0]);
    player.wait_for_rest();
    assert!(player.sees("19 moves left") && !player.sees("OK"));
}

#[test]
fn trying_a_level_file_leaves_the_data_folder_alone() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("save.json"), "even a damaged save").unwrap();
    let trial =
        Some(level(&drawn(""), json!({"id": "first-snowfall", "goals": {"score": 1}})).into());
    let player = Player::launch(Launch { trial, ..launch(Folder::new(folder.path())) });
    player.drag("g7", "g6");
    player.wait_for_rest();
    assert!(player.sees("Level complete!"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    assert_eq!(fs::read(folder.path().join("save.json")).unwrap(), b"even a damaged save");
}
