//! Play at the board, above all the faults that players report in games of this kind.

use std::time::Duration;

use i_slint_backend_testing::ElementQuery;
use i_slint_backend_testing::mock_elapsed_time;
use serde_json::json;
use slint::{ComponentHandle, Model};
use tinsel_traffic::platform::Signal;
use tinsel_traffic_ui::Play;

use crate::player::{Player, shipped};

/// One match in the top row, and another that its falls cannot disturb.
const TWO_MATCHES: &str = "a1=B b1=B c2=B";

fn board(changes: &str) -> Player {
    Player::trying_board(changes, json!({}))
}

#[test]
fn a_swap_that_matches_nothing_springs_back_for_free() {
    let player = board("");
    let pieces = || player.app.window().global::<Play>().get_pieces().iter().collect::<Vec<_>>();
    let (before, cells) = (pieces(), player.board());
    player.drag("a1", "b1");
    player.wait(0.1);
    assert_ne!(pieces(), before);
    player.wait_for_rest();
    assert_eq!((pieces(), player.board()), (before, cells));
    assert!(player.sees("10 moves left"));
}

#[test]
fn a_swap_made_during_a_clear_is_played_if_it_matches_and_does_not_stick_if_not() {
    for (from, to, moves_left) in [("g7", "g6", "8 moves left"), ("a7", "b7", "9 moves left")] {
        let player = board(TWO_MATCHES);
        player.drag("c2", "c1");
        player.wait(0.2);
        player.drag(from, to);
        player.wait_for_rest();
        assert!(player.sees(moves_left));
        assert_eq!(player.description("a7"), "bell");
    }
}

#[test]
fn an_early_swap_is_dropped_if_other_pieces_have_come_to_its_cells() {
    // The hammer drops a bauble into g5, after which g5-g6 would match.
    let player = board("g4=B g5=S g6=T1");
    player.tap("Elf Hammer");
    player.drag("g5", "g5");
    player.drag("g5", "g6");
    player.wait_for_rest();
    assert_eq!(player.description("g5"), "bauble");
    assert!(player.sees("10 moves left"));
}

#[test]
fn a_restart_in_mid_animation_keeps_nothing_of_the_old_game() {
    let player = board(TWO_MATCHES);
    let opening = player.board();
    player.drag("c2", "c1");
    player.drag("g7", "g6");
    player.taps(&["Pause", "Restart", "Start again"]);
    player.wait_for_rest();
    assert_eq!((player.board(), player.score()), (opening, 0));
    assert!(player.sees("10 moves left"));
}

#[test]
fn gaps_and_cells_that_nothing_can_reach_do_not_lock_the_board() {
    let player = board("a2=# b2=# c2=_ c3=_ a5=_ b5=_");
    player.tap("Frost Wave");
    player.tap("a3");
    player.wait_for_rest();
    assert_eq!(player.description("a3"), "empty");
    player.drag("g7", "g6");
    player.wait_for_rest();
    assert!(player.sees("9 moves left"));
}

#[test]
fn every_pair_of_specials_plays_out_among_other_specials() {
    for (first, second) in
        [("B-", "T|"), ("B-", "T+"), ("B+", "T+"), ("*", "T-"), ("*", "T+"), ("*", "*")]
    {
        let player = board(&format!("c4={first} d4={second} a4=T+ d1=* g4=L| d7=C- b2=G+&"));
        player.drag("c4", "d4");
        player.wait_for_rest();
        assert!(player.score() > 1500 && player.sees("9 moves left"), "{first} with {second}");
        assert!(!player.board().contains(&"empty".into()));
    }
}

#[test]
fn a_new_special_is_seen_on_the_swapped_cell() {
    let player = board("b4=B c4=B e4=B d3=B d4=S");
    player.drag("d3", "d4");
    player.wait(0.36);
    let pieces = player.app.window().global::<Play>().get_pieces();
    let special = pieces.iter().find(|piece| piece.name == "christmas/bauble-column").unwrap();
    assert_eq!((special.x.floor(), special.y.floor()), (3.0, 3.0));
}

#[test]
fn defeat_waits_for_the_last_clear() {
    let player = Player::trying_board("e6=B+", json!({"moves": 1}));
    player.drag("g7", "g6");
    assert!((0..300).any(|_| {
        player.wait(0.04);
        player.sees("Out of moves")
    }));
    let score_at_defeat = player.score();
    player.wait_for_rest();
    assert!(score_at_defeat > 1000);
    assert_eq!(player.score(), score_at_defeat);
}

#[test]
fn the_clock_stops_when_paused_when_the_player_leaves_and_when_the_device_sleeps() {
    let player = Player::trying_board("", json!({"moves": null, "seconds": 60}));
    player.wait(2.0);
    assert!(player.sees("58 seconds left"));
    let interruptions: [&dyn Fn(); 3] =
        [&|| player.tap("Pause"), &|| player.signal(Signal::Left), &|| {
            mock_elapsed_time(Duration::from_secs(600))
        }];
    for (interrupt, left) in interruptions.into_iter().zip([58, 57, 56]) {
        interrupt();
        player.wait(10.0);
        assert!(player.sees(&format!("{left} seconds left")));
        player.tap("Resume");
        player.wait(0.65);
    }
}

#[test]
fn aiming_can_be_cancelled_and_a_useless_target_spends_nothing() {
    let player = board("a1=P");
    let hammers = || player.description("Elf Hammer");
    for label in ["Elf Hammer", "a1", "Cancel", "d4", "d4"] {
        player.tap(label);
    }
    assert_eq!((hammers().as_str(), player.score()), ("Hits any one cell. You have 3.", 0));
    for label in ["Sleigh Swap", "c1", "Cancel"] {
        player.tap(label);
    }
    assert_eq!(player.get("Sleigh Swap").accessible_checked(), Some(false));
    for label in ["Sleigh Swap", "a1", "b1"] {
        player.tap(label);
    }
    assert_eq!(player.description("b1"), "present");
    assert!(player.sees("10 moves left") && !player.sees("Cancel"));
}

#[test]
fn a_hint_comes_after_five_idle_seconds_unless_turned_off() {
    let player = board("");
    let marks = || -> Vec<_> {
        player
            .app
            .window()
            .global::<Play>()
            .get_marks()
            .iter()
            .map(|it| (it.column, it.row))
            .collect()
    };
    player.wait(3.5);
    assert_eq!(marks(), []);
    player.wait(1.5);
    assert_eq!(marks(), [(6, 5), (6, 6)]);
    for label in ["Pause", "Settings", "Hints", "Close", "Restart", "Play"] {
        player.tap(label);
    }
    player.wait(8.0);
    assert_eq!(marks(), []);
}

#[test]
fn a_shuffle_is_announced() {
    let player = board("");
    player.tap("Sleigh Swap");
    player.drag("e6", "d6");
    player.wait(0.5);
    assert!(player.sees("No swaps: shuffling!"));
    player.wait_for_rest();
    assert!(!player.sees("No swaps: shuffling!"));
}

#[test]
fn snow_falls_while_the_player_is_there_and_stops_when_they_are_not() {
    let player = Player::trying_board("", json!({}));
    let flakes = || {
        let snowfall = ElementQuery::from_root(player.app.window()).match_inherits("Snowfall");
        snowfall.match_descendants().match_inherits("Sprite").find_all().len()
    };
    assert!(flakes() > 0);
    player.wait(10.0);
    assert_eq!(flakes(), 0);
    player.tap("a1");
    assert!(flakes() > 0);
}

#[test]
fn a_goal_of_blocks_is_pictured_as_the_kind_that_the_board_has() {
    for (blocks, sprite) in [("a1=# b1=# c1=%%", "gingerbread"), ("a1=# b1=% c1=%%", "chocolate")] {
        let player = Player::trying_board(blocks, json!({"goals": {"blocks": 3}}));
        let goal = player.app.window().global::<Play>().get_goals().row_data(0).unwrap();
        assert_eq!(goal.sprite, format!("christmas/block-{sprite}"));
    }
}

#[test]
fn no_hint_stirs_a_board_in_the_background() {
    let player = Player::trying(shipped(5));
    player.wait_for_rest();
    let stirs = || {
        (0..70).any(|_| {
            player.wait(0.1);
            player.is_moving()
        })
    };
    player.signal(Signal::Left);
    assert!(!stirs());
    player.signal(Signal::Returned);
    assert!(stirs());
}
