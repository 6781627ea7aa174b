//! Scenes of Christmas Match 3.

use serde_json::json;
use slint::ComponentHandle;
use tinsel_traffic::any_level::AnyLevel;
use tinsel_traffic::christmas::{Cell, Game, Goal, Hazard, Silent, Swap, best_visible_swap};
use tinsel_traffic::progress::Progress;
use tinsel_traffic_ui as ui;

use crate::rig::{Frame, Rig, SEED};
use crate::steps::{swap, try_again, trying};

pub fn two_rainbows() -> Vec<Frame> {
    let mut board = vec![". . . . . . . . . . ."; 11];
    board[5] = ". . . . . * * . . . .";
    let mut rig = trying(json!({
        "version": 1, "game": "christmas", "name": "Bench", "moves": 9,
        "goals": {"score": 1_000_000_000}, "stars": [1, 2, 3], "board": board,
    }));
    for _ in 0..6 {
        try_again(&mut rig);
        rig.frame(|window| swap(window, Swap { from: Cell::new(5, 5), to: Cell::new(6, 5) }));
        rig.wait_for_rest();
        assert!(rig.window().global::<ui::Play>().get_score() > 119 * 60);
    }
    rig.frames
}

/// Six moves on the tallest board, with all eight of the chapters' mechanics.
pub fn every_mechanic() -> Vec<Frame> {
    let level = AnyLevel::parse(include_str!("every-mechanic.json")).unwrap();
    // A twin of the app's game, to choose swaps on.
    let mut game = Game::new(level.as_christmas().unwrap(), SEED);
    let mut rig = Rig::new(&Progress::default(), Some(level));
    for _ in 0..6 {
        let chosen = best_visible_swap(&game).unwrap();
        game.play(chosen.into(), &mut Silent).unwrap();
        rig.frame(|window| swap(window, chosen));
        rig.wait_for_rest();
    }
    assert_eq!(rig.window().global::<ui::Play>().get_score() as u64, game.score());
    assert!(game.tally()[Goal::Hazard(Hazard::Birdhouses)] > 0);
    rig.frames
}
