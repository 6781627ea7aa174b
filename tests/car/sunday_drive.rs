//! Sunday Drive's lots and its undo.

use rayon::prelude::*;
use serde_json::json;
use tinsel_traffic::car::{Bot, Game, Mechanic, Move, Outcome, SundayDrive};
use tinsel_traffic::progress::blueprints;

#[test]
fn every_lot_is_small_won_by_its_solution_and_easy_for_the_greedy_bot() {
    (0..300).into_par_iter().for_each(|number| {
        let mut drive = SundayDrive::deal(blueprints(), &Mechanic::FOR_RIVALS, number);
        let level = drive.level().clone();
        let is_won = |&seed: &u64| {
            let mut game = Game::new(&level);
            Bot::Greedy.finish(&mut game, seed);
            game.outcome() == Outcome::Won
        };
        assert!(
            level.lot().vehicles().len() <= 36 && (0..40).filter(is_won).count() >= 24,
            "{number}"
        );
        level.solution().unwrap().iter().for_each(|&it| drive.play(it, &mut |_| {}).unwrap());
        assert_eq!(drive.cleared(), number + 1);
        assert!(drive.play(Move::Undo, &mut |_| {}).is_err(), "a lot counts once");
    });
}

#[test]
fn undo_is_free_however_often_and_outlasts_a_save() {
    let mut drive = SundayDrive::deal(blueprints(), &[], 0);
    let (fresh, first) = (drive.clone(), drive.level().solution().unwrap()[0]);
    for _ in 0..100 {
        drive.play(first, &mut |_| {}).unwrap();
        drive = serde_json::from_value(json!(drive)).unwrap();
        drive.play(Move::Undo, &mut |_| {}).unwrap();
        assert_eq!(drive, fresh);
    }
    assert!(drive.play(Move::Undo, &mut |_| {}).is_err());
}
