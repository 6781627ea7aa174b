//! Several fingers at once.

use std::time::Duration;

use serde_json::json;
use slint::LogicalPosition;
use tinsel_traffic::platform::Phase::{self, Cancelled, Down, Moved, Up};
use tinsel_traffic::platform::{Signal, Touch};

use crate::player::Player;
use crate::rivals::{in_battle, stall, vehicles_left, winning_line};
use crate::support::{lot, queues};

fn touch(player: &Player, finger: u64, phase: Phase, position: LogicalPosition, millis: u64) {
    let time = Duration::from_millis(millis);
    player.signal(Signal::Touch(Touch { finger, phase, position, time }));
}

/// Each step is a finger, its phase, the label that it is on, and the time.
fn touches(player: &Player, steps: &[(u64, Phase, &str, u64)]) {
    let places: Vec<_> = steps.iter().map(|step| player.centre(step.2)).collect();
    for (&(finger, phase, _, millis), place) in steps.iter().zip(places) {
        touch(player, finger, phase, place, millis);
    }
    player.wait_for_rest();
}

fn bay_after(steps: &[(u64, Phase, &str, u64)]) -> [String; 2] {
    let player = Player::trying(lot(&queues(&["red sedan", "blue sedan"]), json!({})));
    touches(&player, steps);
    ["Slot 1", "Slot 2"].map(|slot| player.description(slot))
}

#[test]
fn alone_on_a_lot_neither_a_second_finger_nor_a_resting_palm_drives() {
    let second = [(1, Down, "f1", 0), (2, Down, "f2", 50), (2, Up, "f2", 90)];
    assert_eq!(bay_after(&second), ["empty", "empty"]);
    assert_eq!(bay_after(&[&second[..], &[(1, Up, "f1", 200)]].concat()), ["red sedan", "empty"]);
    let outlasting =
        [(1, Down, "f1", 0), (2, Down, "f2", 50), (1, Up, "f1", 90), (2, Up, "f2", 120)];
    assert_eq!(bay_after(&outlasting), ["red sedan", "empty"]);
    assert_eq!(bay_after(&[(1, Down, "f1", 0), (1, Up, "f1", 4000)]), ["empty", "empty"]);
    assert_eq!(bay_after(&[(1, Down, "f1", 0), (1, Cancelled, "f1", 50)]), ["empty", "empty"]);
    let beside_a_palm =
        [(1, Down, "f1", 0), (2, Down, "f2", 3000), (2, Up, "f2", 3100), (1, Up, "f1", 3200)];
    assert_eq!(bay_after(&beside_a_palm), ["blue sedan", "empty"]);
}

#[test]
fn alone_on_a_board_neither_a_second_finger_nor_a_palm_that_shifts_swaps() {
    let has_swapped = |steps: &[(u64, Phase, &str, u64)]| {
        let player = Player::trying_board("", json!({}));
        touches(&player, steps);
        player.sees("9 moves left")
    };
    assert!(has_swapped(&[(1, Down, "g7", 0), (1, Moved, "g6", 80), (1, Up, "g6", 90)]));
    assert!(!has_swapped(&[(1, Down, "a1", 0), (2, Down, "g7", 20), (2, Moved, "g6", 80)]));
    assert!(!has_swapped(&[(1, Down, "g7", 0), (2, Down, "g6", 20), (2, Moved, "g6", 80)]));
    assert!(!has_swapped(&[(1, Down, "g7", 0), (1, Moved, "g6", 5000), (1, Up, "g6", 5100)]));
    assert!(has_swapped(&[(1, Down, "a1", 0), (2, Down, "g7", 5000), (2, Moved, "g6", 5100)]));
}

#[test]
fn a_slow_press_still_works_a_menu() {
    let player = Player::trying_board("", json!({}));
    touches(&player, &[(1, Down, "Pause", 0), (1, Up, "Pause", 80)]);
    assert!(player.sees("Paused"));
    touches(&player, &[(1, Down, "Resume", 100), (1, Up, "Resume", 4000)]);
    assert!(!player.sees("Paused"));
}

#[test]
fn overlapping_touches_each_land_on_their_own_lot_and_none_is_lost_or_doubled() {
    let orders = [
        [(0, Down), (1, Down), (0, Up), (1, Up)],
        [(0, Down), (1, Down), (1, Up), (0, Up)],
        [(1, Down), (0, Down), (1, Up), (0, Up)],
    ];
    for (width, height) in [(390.0, 844.0), (1180.0, 820.0)] {
        let (player, line) = (in_battle("Two players"), winning_line());
        player.resize(width, height);
        // The second player is a move ahead, so that a touch on the wrong lot would show.
        player.click(stall(&player, "Second lot", &line[0]));
        for (step, pair) in line.windows(2).enumerate() {
            player.wait(0.04);
            let places = [stall(&player, "Lot", &pair[0]), stall(&player, "Second lot", &pair[1])];
            for (side, phase) in orders[step % orders.len()] {
                let mut expected = vehicles_left(&player);
                expected[side] -= usize::from(phase == Up);
                touch(&player, side as u64, phase, places[side], 0);
                assert_eq!(vehicles_left(&player), expected, "step {step}");
            }
        }
        player.wait_for_rest();
        assert!(player.sees("Player 2 wins"));
    }
}

#[test]
fn two_fingers_on_one_lot_both_count_and_a_block_is_sent_while_another_finger_is_down() {
    let (player, line) = (in_battle("Two players"), winning_line());
    let full = vehicles_left(&player)[0];
    for cell in &line[..8] {
        player.click(stall(&player, "Lot", cell));
    }
    let (free, button) =
        (player.free_vehicles("Second lot"), player.centre("Send a block for Player 1"));
    let places = [free[0].1, free[1].1, button];
    let steps = [(0, Down), (1, Down), (2, Down), (1, Up), (0, Up), (2, Up)];
    for (finger, phase) in steps {
        touch(&player, finger as u64, phase, places[finger], 0);
    }
    player.wait(0.1);
    assert_eq!(
        (vehicles_left(&player), player.value("Traffic Block")),
        ([full - 8, full - 2], "5".into())
    );
}
