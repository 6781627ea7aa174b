//! Every screen can be reached, read and touched at every size.

use std::collections::BTreeSet;

use i_slint_backend_testing::{ElementHandle, ElementQuery};
use serde_json::json;
use slint::platform::Key;
use tempfile::tempdir;
use tinsel_traffic::any_level::GameId;
use tinsel_traffic::car::Spot;
use tinsel_traffic::platform::Memory;

use crate::player::{Player, folder_after, launch, shipped};
use crate::support::{car_levels, lot, queues};

const SIZES: [(f32, f32); 5] =
    [(360.0, 640.0), (390.0, 844.0), (820.0, 1180.0), (1180.0, 820.0), (1440.0, 900.0)];

fn label(element: &ElementHandle) -> String {
    element.accessible_label().unwrap_or_default().into()
}

fn is_cell(element: &ElementHandle) -> bool {
    label(element).parse::<Spot>().is_ok()
}

fn is_blueprint(element: &ElementHandle) -> bool {
    element.type_name().is_some_and(|name| name == "Card")
}

/// Calls `inspect` on each screen and dialog.
fn tour(inspect: impl Fn(&Player)) {
    let folder = tempdir().unwrap();
    let player = Player::with_folder(folder.path());
    let route = [
        "Settings",
        "About",
        "Close",
        "Close",
        "Shop",
        "Close",
        "Play Christmas Match 3",
        "Play level 1",
        "Play",
        "Frost Wave",
        "Pause",
    ];
    for step in route {
        player.tap(step);
        inspect(&player);
    }
    inspect(&Player::trying(shipped(20)));
    let route = [
        "Give up",
        "Home",
        "Play Car Match",
        "Blueprint Codex",
        "Corner Shop",
        "Close",
        "Map",
        "Play level 1",
        "Play",
        "Pause",
    ];
    for step in route {
        player.tap(step);
        inspect(&player);
    }
    let player = Player::launch(launch(Memory::default()));
    let route = [
        "Modes of Christmas Match 3",
        "Relaxed Holiday",
        "Options",
        "Leave",
        "Countdown Chaos",
        "Start",
        "Pause",
        "Give up",
        "Home",
        "Modes of Car Match",
        "Dispatcher Sprint",
        "4 players",
        "Seat 1 leads",
        "Start",
        "Pause",
        "Abandon",
        "Traffic Jam Battle",
        "Two players",
    ];
    for step in route {
        player.tap(step);
        inspect(&player);
    }
    inspect(&Player::trying(car_levels().pop().unwrap()));
    let folder = folder_after(GameId::Christmas, 20, false);
    let player = Player::with_folder(folder.path());
    for step in ["Play Christmas Match 3", "Collect"] {
        player.tap(step);
        inspect(&player);
    }
    for moves in [2, 3] {
        let player =
            Player::trying(lot(&queues(&["red sedan"]), json!({"moves": moves, "tow_trucks": 1})));
        ["f1", "e1", "d1"][..moves].iter().for_each(|cell| player.tap(cell));
        player.wait_for_rest();
        inspect(&player);
    }
    for goal in [1, 900_000] {
        let player = Player::trying_board("", json!({"moves": 1, "goals": {"score": goal}}));
        player.drag("g7", "g6");
        player.wait_for_rest();
        inspect(&player);
    }
}

#[test]
fn controls_are_labelled_big_enough_and_inside_the_window_at_every_size() {
    tour(|player| {
        for (width, height) in SIZES {
            player.resize(width, height);
            for button in player.buttons() {
                let (name, corner, size) =
                    (label(&button), button.absolute_position(), button.size());
                let least = if is_cell(&button) { 24.0 } else { 47.99 };
                assert!(
                    !name.is_empty() && size.width.min(size.height) >= least,
                    "{name} is {size:?}"
                );
                let scrolls = name.starts_with("Level ") || is_blueprint(&button);
                let is_inside = corner.x >= 0.0
                    && corner.x + size.width <= width
                    && (scrolls || corner.y >= 0.0 && corner.y + size.height <= height);
                assert!(is_inside, "{name} is at {corner:?} in {width}x{height}");
            }
        }
    });
}

#[test]
fn tab_reaches_every_control_in_use_and_none_under_a_dialog() {
    tour(|player| {
        let has_ring = |element: &ElementHandle| {
            element.query_descendants().match_inherits("FocusRing").find_first().is_some()
        };
        let controls = || player.buttons().into_iter().filter(|button| !is_cell(button));
        let mut reached = BTreeSet::new();
        for _ in 0..if player.sees("Side Street") { 42 } else { 20 } {
            player.press(Key::Tab);
            reached.extend(controls().filter(has_ring).map(|control| label(&control)));
            let rings =
                ElementQuery::from_root(player.app.window()).match_inherits("FocusRing").find_all();
            // A query can meet one element twice.
            let mut places: Vec<_> = rings.iter().map(ElementHandle::absolute_position).collect();
            places.dedup();
            assert_eq!(places.len(), 1, "the focus is always seen, and only once: {reached:?}");
        }
        let in_use = controls().filter(|control| control.accessible_enabled() == Some(true));
        assert!(
            reached.is_superset(&in_use.map(|control| label(&control)).collect()),
            "{reached:?}"
        );
    });
}

#[test]
fn the_keyboard_alone_starts_a_level_and_makes_a_match() {
    let folder = tempdir().unwrap();
    let player = Player::with_folder(folder.path());
    for _ in 0..3 {
        player.press(Key::Return);
    }
    // The cursor starts on d4, between two baubles and under a third.
    assert_eq!(player.get("Board").accessible_value().unwrap(), "d4: tree");
    player.press(Key::Space);
    player.press(Key::UpArrow);
    player.wait_for_rest();
    assert!(player.sees("19 moves left"));
    player.press(Key::Escape);
    assert!(player.sees("Paused"));
    player.press(Key::Escape);
    player.press(Key::LeftArrow);
    assert!(player.get("Board").accessible_value().unwrap().starts_with("c3"));
}
