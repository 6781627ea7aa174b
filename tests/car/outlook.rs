//! Undos, hints and continuations are offered only where they can help.

use chrono::NaiveDate;
use rayon::prelude::*;
use serde_json::json;
use tinsel_traffic::any_level::GameId;
use tinsel_traffic::car::{
    Defeat, Game, Item, Level, Move, Outcome, Verdict, dead_end_search, hint_search,
};
use tinsel_traffic::notation::parse_moves;
use tinsel_traffic::progress::daily_level;

use crate::play;
use crate::support::{car_levels, lot, queues};

const FOUR_KINDS: [&str; 4] = ["red compact", "blue compact", "green compact", "pink compact"];
const GRIDLOCK: &str = "f1 f2 f3 e1 e2 e3 f4";

#[test]
fn a_gridlock_can_be_undone_at_the_price_of_perfect_lot_clear() {
    let mut game = Game::new(&lot(&queues(&FOUR_KINDS), json!({"tow_trucks": 1})));
    assert_eq!(game.bonuses_in_reach(), 5500);
    play(&mut game, GRIDLOCK);
    assert!(game.offers_undo() && game.has_just_lost_perfect_clear());
    play(&mut game, "undo f4");
    assert!(!game.has_just_lost_perfect_clear(), "it was lost the first time");
    play(&mut game, "undo undo e3 d1 d2 d3 f4 e4 d4");
    assert_eq!((game.outcome(), game.bonuses_in_reach()), (Outcome::Won, 500));
    assert_eq!([Item::PerfectClear, Item::Gridlock].map(|it| game.ledger().points(it)), [0, 0]);
}

#[test]
fn a_gridlock_on_the_last_move_cannot() {
    let mut game = Game::new(&lot(&queues(&FOUR_KINDS), json!({"moves": 7})));
    play(&mut game, GRIDLOCK);
    assert!(!game.offers_undo() && game.play(Move::Undo, &mut |_| {}).is_err());
}

#[test]
fn on_a_quota_lot_an_undo_is_offered_only_if_the_quota_could_still_be_met() {
    // Only the three vans meet it.
    let vehicles =
        format!("{},a3 red van east,c3 red van east,e3 red van east", queues(&["blue compact"]));
    for (moves, is_offered) in [(4, false), (5, true)] {
        let mut game = Game::new(&lot(&vehicles, json!({"goal": {"score": 600}, "moves": moves})));
        play(&mut game, "f1");
        assert_eq!(game.offers_undo(), is_offered, "{moves} moves");
    }
}

#[test]
fn a_continuation_is_worth_buying_only_if_it_could_win() {
    for (moves, is_worth_it) in [(6, false), (7, true)] {
        let mut game = Game::new(&lot(&queues(&FOUR_KINDS), json!({"moves": moves})));
        play(&mut game, &["f1", "e1", "d1", "f2", "e2", "d2", "f3"][..moves].join(" "));
        assert_eq!((game.can_play_on(), game.is_worth_playing_on()), (true, is_worth_it));
    }
}

#[test]
fn a_dead_end_is_found_before_the_bay_is_full() {
    let mut game = Game::new(&lot(
        &queues(&[&FOUR_KINDS[..], &["red sedan", "blue sedan"]].concat()),
        json!({}),
    ));
    play(&mut game, "f1 f2 f3 f4 f5");
    assert!(matches!(dead_end_search(&game, &[]).run(), Verdict::Won(_)));
    play(&mut game, "f6");
    assert_eq!(
        (game.outcome(), dead_end_search(&game, &[]).run()),
        (Outcome::Playing, Verdict::Lost)
    );
}

/// Each hint's whole line is played out too, on the lot as it really is.
fn hints_win(level: &Level) -> bool {
    let (mut game, mut known) = (Game::new(level), level.solution().unwrap().to_vec());
    while game.outcome() == Outcome::Playing {
        let Verdict::Won(line) = hint_search(&game, &known).run() else { return false };
        let mut to_the_end = game.clone();
        line.moves.iter().for_each(|&it| to_the_end.play(it, &mut |_| {}).unwrap());
        assert_eq!((to_the_end.outcome(), to_the_end.ledger().total()), (Outcome::Won, line.score));
        game.play(line.moves[0], &mut |_| {}).unwrap();
        known = line.moves;
    }
    game.stars() == 3
}

#[test]
fn no_hint_is_a_guess_and_hints_win_three_stars_on_campaign_and_daily_lots() {
    let days = NaiveDate::from_ymd_opt(2027, 1, 1).unwrap().iter_days().take(8);
    let dailies = days.map(|day| daily_level(GameId::Car, day).as_car().unwrap().clone());
    let dailies = dailies.inspect(|level| assert_eq!(Game::new(level).undos_left(), 3));
    let levels: Vec<Level> = car_levels().into_iter().step_by(7).chain(dailies).collect();
    levels.par_iter().for_each(|level| assert!(hints_win(level), "{}", level.name()));
}

#[test]
fn a_bump_among_saved_steps_keeps_the_cost_that_it_had() {
    let level = lot(&queues(&["red sedan", "blue sedan"]), json!({"moves": 6}));
    let steps = parse_moves("f1 e1 f2 d2 d2 e2").unwrap();
    let game = Game::replay(&level, &steps).unwrap();
    assert_eq!((game.outcome(), game.steps()), (Outcome::Lost(Defeat::OutOfMoves), &steps[..]));
    let steps = parse_moves("f1 e1 f2 d2 d2 e2 play-on d1").unwrap();
    let game = Game::replay(&level, &steps).unwrap();
    assert_eq!((game.moves_left(), game.ledger().total()), (4, 200));
}

#[test]
fn a_stored_solution_may_still_hold_a_bump() {
    let fields = json!({"stars": [0, 0, 5200], "solution": "d1 f1 e1 d1"});
    assert_eq!(lot(&queues(&["red sedan"]), fields).verify(), Ok(()));
}
