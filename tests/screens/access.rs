//! Every screen can be reached, read and played by keyboard, and with the comfort settings.

use std::collections::BTreeSet;

use i_slint_backend_testing::{ElementHandle, ElementQuery};
use serde_json::{Map, json};
use slint::ComponentHandle;
use slint::platform::Key;
use tempfile::tempdir;
use tinsel_traffic::car::Spot;
use tinsel_traffic::platform::Memory;
use tinsel_traffic_ui::Shell;

use crate::player::{Player, launch};
use crate::rivals::in_battle;
use crate::support::car_levels;
use crate::tour::{SIZES, in_sprint, tour};

fn label(element: &ElementHandle) -> String {
    element.accessible_label().unwrap_or_default().into()
}

fn is_cell(element: &ElementHandle) -> bool {
    label(element).parse::<Spot>().is_ok()
}

#[test]
fn each_goal_keeps_to_its_own_part_of_the_objective_bar() {
    let others = ["bauble", "cane", "tree"];
    for (score, count) in
        [45_000, 2_000_000_000].into_iter().flat_map(|it| [0, 1, 2, 3].map(|n| (it, n)))
    {
        let collect: Map<_, _> =
            others[..count].iter().map(|&it| (it.into(), json!(999))).collect();
        let player =
            Player::trying_board("", json!({"goals": {"score": score, "collect": collect}}));
        for (width, height) in SIZES {
            player.resize(width, height);
            let span = |it: &ElementHandle| {
                (it.absolute_position().x, it.absolute_position().x + it.size().width)
            };
            let chips =
                ElementQuery::from_root(player.app.window()).match_inherits("GoalChip").find_all();
            assert_eq!(chips.len(), count + 1);
            for chip in chips {
                let [icon, figure] = ["GoalIcon", "Label"].map(|part| {
                    span(&chip.query_descendants().match_inherits(part).find_first().unwrap())
                });
                let (left, right) = span(&chip);
                assert!(
                    icon.0.min(figure.0) >= left - 1.0 && icon.1.max(figure.1) <= right + 1.0,
                    "{} in {width}x{height}: {icon:?} and {figure:?} in {left}..{right}",
                    label(&chip)
                );
            }
        }
    }
}

#[test]
fn tab_reaches_every_control_in_use_and_none_under_a_dialog() {
    tour(&[], |player, screen| {
        let has_ring = |element: &ElementHandle| {
            element.query_descendants().match_inherits("FocusRing").find_first().is_some()
        };
        let controls = || player.buttons().into_iter().filter(|button| !is_cell(button));
        let mut reached = BTreeSet::new();
        for _ in 0..if player.sees("Side Street") || screen == "calendar" { 42 } else { 20 } {
            player.press(Key::Tab);
            reached.extend(controls().filter(has_ring).map(|control| label(&control)));
            let rings =
                ElementQuery::from_root(player.app.window()).match_inherits("FocusRing").find_all();
            // A query can meet one element twice.
            let mut places: Vec<_> = rings.iter().map(ElementHandle::absolute_position).collect();
            places.dedup();
            assert_eq!(places.len(), 1, "the focus is always seen, and only once: {screen}");
        }
        let in_use = controls().filter(|control| control.accessible_enabled() == Some(true));
        assert!(
            reached.is_superset(&in_use.map(|control| label(&control)).collect()),
            "{screen}: {reached:?}"
        );
    });
}

#[test]
fn the_keyboard_alone_starts_a_level_and_makes_a_match() {
    let folder = tempdir().unwrap();
    let player = Player::with_folder(folder.path());
    for _ in 0..2 {
        player.press(Key::Return);
        player.wait(0.4);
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

#[test]
fn the_comfort_settings_move_the_pause_button_enlarge_text_and_change_the_pace() {
    let measure = |settings: &[&str]| {
        let player = Player::trying_board("", serde_json::json!({}));
        player.taps(&[&["Pause", "Settings"], settings].concat());
        let text_height = player.get("Comfort").size().height;
        (0..2).for_each(|_| player.press(Key::Escape));
        player.wait(2.0);
        player.drag("g7", "g6");
        let (mut frames, mut sparks) = (0, 0);
        while player.is_moving() {
            player.wait(0.02);
            (frames, sparks) = (frames + 1, sparks.max(player.count("PlacedSprite")));
        }
        (player.centre("Pause").x, text_height, frames, sparks)
    };
    let usual = measure(&[]);
    let changed = measure(&["Left-handed", "Larger text", "Fast", "Less motion"]);
    assert!(usual.0 > 300.0 && changed.0 < 90.0 && changed.1 > 1.15 * usual.1, "{changed:?}");
    assert!(changed.2 * 4 < usual.2 * 3 && changed.3 < usual.3, "{usual:?} {changed:?}");
    assert!(measure(&["Slow"]).2 * 3 > usual.2 * 4);
}

#[test]
fn back_closes_a_dialog_whose_button_is_out_of_sight_from_the_start_or_after_turning() {
    for turns_first in [true, false] {
        let player = Player::trying_board("f6=B|", json!({}));
        if turns_first {
            player.resize(700.0, 340.0);
        }
        player.hold("f6");
        player.resize(700.0, 340.0);
        assert!(player.sees("What's this?"));
        player.press(Key::Back);
        assert!(!player.sees("What's this?"), "turned first: {turns_first}");
    }
}

#[test]
fn back_works_on_a_screen_that_was_opened_after_another_tile_had_the_keys() {
    let player = Player::launch(launch(Memory::default()));
    player.taps(&["Modes of Christmas Match 3", "Countdown Chaos", "Close", "North Pole Campaign"]);
    player.press(Key::Back);
    assert!(player.sees("Map of Car Match"));
}

#[test]
fn keys_still_arrive_when_a_new_size_takes_away_the_control_that_had_them() {
    let openings: [fn() -> Player; 4] = [
        || Player::trying(car_levels().swap_remove(5)),
        || Player::trying_board("", json!({})),
        || in_battle("Two players"),
        || in_sprint("grand-interchange", &[]),
    ];
    for open in openings {
        let player = open();
        let shell = player.app.window().global::<Shell>();
        for tabs in 1..=6 {
            for height in [400.0, 844.0] {
                (0..tabs).for_each(|_| player.press(Key::Tab));
                player.resize(390.0, height);
                shell.set_uses_keyboard(false);
                player.press(Key::F2);
                assert!(shell.get_uses_keyboard(), "{:?}: {tabs} tabs", player.whereabouts());
            }
        }
    }
}
