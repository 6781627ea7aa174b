//! Turning the screen changes nothing but the layout.

use serde_json::json;
use slint::LogicalPosition;
use slint::platform::Key;
use tinsel_traffic::any_level::GameId;
use tinsel_traffic::platform::Memory;
use tinsel_traffic_ui::ShapeKind;

use crate::lot::marked;
use crate::player::{Player, folder_after, launch, middle};
use crate::support::{lot, queues};

#[test]
fn turning_with_a_finger_down_makes_no_move() {
    let games: [(&dyn Fn() -> Player, &str, &str, &str); 2] = [
        (&|| Player::trying_board("", json!({})), "g7", "g6", "10 moves left"),
        (&|| Player::trying(lot(&queues(&["red sedan"]), json!({}))), "f1", "f1", "30 moves left"),
    ];
    for (start, held, then_under_it, untouched) in games {
        let player = start();
        player.press_at(player.centre(held));
        player.resize(844.0, 390.0);
        player.wait(1.0);
        player.slide_to(player.centre(then_under_it));
        player.lift_at(player.centre(then_under_it));
        player.wait_for_rest();
        assert!(player.sees(untouched) && !player.sees("What's this?"), "{held}");
    }
}

/// The label of the button that is nearest the middle of the window, up and down.
fn in_the_middle(player: &Player, height: f32) -> String {
    let distance = |it: &_| (middle(it).y - height / 2.0).abs() as i32;
    player.buttons().into_iter().min_by_key(distance).unwrap().accessible_label().unwrap().into()
}

#[test]
fn the_map_keeps_its_place_when_turned_and_after_a_visit_to_the_codex() {
    let folder = folder_after(GameId::Car, 100, true);
    let player = Player::with_folder(folder.path());
    player.tap("Map of Car Match");
    (0..6).for_each(|_| player.press(Key::PageDown));
    let place = in_the_middle(&player, 844.0);
    assert!(place.starts_with("Level 6"), "{place}");
    for (width, height) in [(844.0, 390.0), (1440.0, 900.0), (390.0, 844.0)] {
        player.resize(width, height);
        assert_eq!(in_the_middle(&player, height), place);
    }
    player.taps(&["Blueprint Codex", "Map"]);
    assert_eq!(in_the_middle(&player, 844.0), place);
    player.taps(&["Home", "Map of Car Match"]);
    assert_eq!(in_the_middle(&player, 844.0), "Level 101");
}

#[test]
fn the_codex_keeps_its_place_too() {
    let player = Player::launch(launch(Memory::default()));
    player.taps(&["Map of Car Match", "Blueprint Codex"]);
    (0..3).for_each(|_| player.press(Key::PageDown));
    let place = in_the_middle(&player, 844.0);
    player.resize(844.0, 390.0);
    assert!(player.sees(&place) && !player.sees("Corner Shop"), "{place}");
    player.resize(390.0, 844.0);
    assert_eq!(in_the_middle(&player, 844.0), place);
}

#[test]
fn a_zen_board_is_dealt_the_way_the_screen_lies_even_after_a_square_one() {
    let player = Player::launch(launch(Memory::default()));
    player.taps(&["Modes of Christmas Match 3", "Relaxed Holiday", "Options"]);
    for (width, height) in [(1180.0, 820.0), (820.0, 1180.0)] {
        player.resize(width, height);
        player.taps(&["11×11", "7×9"]);
        let board = player.get("Board").size();
        assert_eq!(board.width > board.height, width > height);
    }
}

#[test]
fn a_lot_turns_to_suit_the_window_and_is_played_the_same_either_way() {
    let player = Player::trying(lot(&queues(&["red sedan"]), json!({"size": [9, 4]})));
    for (width, height, cell) in [(390.0, 844.0, "f1"), (844.0, 390.0, "e1"), (390.0, 844.0, "d1")]
    {
        player.resize(width, height);
        let size = player.get("Lot").size();
        assert_eq!(size.width > size.height, width > height);
        assert!(size.width.min(size.height) / 4.0 >= 48.0, "{size:?}");
        player.tap("Hint");
        let (corner, (x, y)) =
            (player.get("Lot").absolute_position(), marked(&player, ShapeKind::Hinted)[0]);
        let side = player.get(cell).size().width;
        let hinted = LogicalPosition::new(corner.x + x * side, corner.y + y * side);
        assert_eq!(hinted, player.centre(cell));
        player.click(hinted);
        player.wait_for_rest();
    }
    assert!(player.sees("Level complete!"));
}
