//! The maps at full length, their prizes, and the Codex.

use slint::platform::Key;
use tempfile::tempdir;
use tinsel_traffic::any_level::GameId;
use tinsel_traffic_ui::{Screen, Sheet};

use crate::player::{Player, folder_after};

#[test]
fn a_long_map_opens_at_the_current_level_and_builds_only_what_is_near() {
    let folder = folder_after(GameId::Christmas, 149, true);
    let player = Player::with_folder(folder.path());
    player.tap("Map of Christmas Match 3");
    let is_in_view = |label| {
        player.find(label).is_some_and(|it| (80.0..760.0).contains(&it.absolute_position().y))
    };
    assert!(is_in_view("Level 150") && player.count("LevelButton") <= 14);
    assert_eq!(player.description("Level 149"), "Street Organ, 3 of 3 stars, hard");
    (0..2).for_each(|_| player.press(Key::PageDown));
    assert!(player.sees("Chapter 8: Clocktower Market, 27 of 60 stars"));
    (0..40).for_each(|_| player.press(Key::PageDown));
    assert!(is_in_view("Level 1") && !player.sees("Level 150"));
    player.tap("Show level 150");
    assert!(is_in_view("Level 150") && !player.sees("Show level 150"));
    player.tap("Level 149");
    assert!(player.sees("Hard level 149"));
}

#[test]
fn paging_up_a_map_passes_every_level_once_in_order() {
    let folder = tempdir().unwrap();
    let player = Player::with_folder(folder.path());
    player.tap("Map of Car Match");
    let mut passed = Vec::new();
    for _ in 0..24 {
        let labels = player.buttons().into_iter().filter_map(|it| it.accessible_label());
        let numbers: Vec<u32> =
            labels.filter_map(|it| it.strip_prefix("Level ")?.parse().ok()).collect();
        assert!(numbers.is_sorted_by(|a, b| a + 1 == *b), "{numbers:?}");
        let furthest = passed.last().copied();
        passed.extend(numbers.into_iter().filter(|&it| Some(it) > furthest));
        player.press(Key::PageUp);
    }
    assert_eq!(passed, Vec::from_iter(1..=120));
}

#[test]
fn the_keys_still_scroll_once_the_level_that_has_them_is_out_of_sight() {
    let folder = folder_after(GameId::Christmas, 59, true);
    let player = Player::with_folder(folder.path());
    player.tap("Map of Christmas Match 3");
    (0..4).for_each(|_| player.press(Key::Tab));
    (0..15).for_each(|_| player.press(Key::PageDown));
    assert!(player.sees("Level 1"));
}

#[test]
fn a_prize_waits_through_a_kill_and_is_paid_once_however_it_is_closed() {
    let folder = folder_after(GameId::Car, 15, false);
    let at_the_map = || {
        let player = Player::with_folder(folder.path());
        player.tap("Map of Car Match");
        player
    };
    let player = at_the_map();
    assert!(player.sees("Next stop: Garden Quarter") && player.sees("200 coins"));
    let coins = player.coins();
    drop(player);

    let player = at_the_map();
    player.press(Key::Escape);
    assert!(player.sees("Play level 16") && !player.sees("Prize"));
    drop(player);

    let player = at_the_map();
    assert_eq!((player.sees("Collect"), player.coins()), (false, coins + 200));
}

#[test]
fn the_last_star_brings_the_title() {
    let folder = folder_after(GameId::Christmas, 200, false);
    let player = Player::with_folder(folder.path());
    player.tap("Map of Christmas Match 3");
    for chapter in 1..=10 {
        if chapter == 10 {
            player.wait(20.0);
            assert!(player.sees("Merry Christmas to all!"));
            player.tap("Go on");
        }
        assert!(player.sees(if chapter == 10 { "Christmas is saved!" } else { "Chapter done!" }));
        player.press(Key::Escape);
    }
    assert!(player.sees("You are Master Elf of Santa's Workshop!"));
    player.wait(0.4);
    player.tap("Collect");
    player.tap("Home");
    assert!(player.sees("Master Elf of Santa's Workshop"));
}

#[test]
fn the_codex_shows_each_blueprint_and_opens_its_unlocked_levels() {
    let folder = tempdir().unwrap();
    let player = Player::with_folder(folder.path());
    player.tap("Map of Car Match");
    player.tap("Blueprint Codex");
    assert_eq!(player.description("Side Street"), "5 by 4, 0 of 9 stars");
    (0..12).for_each(|_| player.press(Key::PageDown));
    player.tap("Grand Interchange");
    assert!(player.sees("Skyline Heights") && player.description("Level 120") == "Locked, hard");
    player.press(Key::Escape);
    (0..12).for_each(|_| player.press(Key::PageUp));
    player.tap("Corner Shop");
    assert!(player.sees("4×4 · 16 stalls · 16 exits · 1 deck"));
    player.tap("Level 7");
    assert!(!player.sees("Play"));
    player.tap("Level 1");
    player.tap("Play");
    assert!(player.sees("15 moves left"));
}

#[test]
fn the_maps_button_goes_straight_to_the_next_chapters_scene() {
    let folder = folder_after(GameId::Car, 15, true);
    let player = Player::with_folder(folder.path());
    player.taps(&["Map of Car Match", "Play level 16"]);
    assert_eq!(player.whereabouts(), (Screen::Lot, Sheet::Story));
}
