//! Winning, losing, shuffling and the Bonus Blast.

use serde_json::{Value, json};
use tinsel_traffic::christmas::{
    Color, Defeat, Event, Game, HeadStart, Limit, Outcome, Refused, Silent,
};

use crate::support::{drawn, game_with, level, notation, play};
use crate::waves::{at, waves};

const MATCH: &str = "g7-g6";
const OUT: Outcome = Outcome::Lost(Defeat::LimitReached);

fn bonus_payments(game: &Game) -> usize {
    let mut events = Vec::new();
    game.victory(&mut events).unwrap();
    events.iter().filter(|event| **event == Event::BonusPaid { points: 1000 }).count()
}

fn easy(mut fields: Value) -> Value {
    fields["goals"] = json!({"score": 100});
    fields
}

#[test]
fn the_last_move_wins_if_its_last_cascade_meets_the_goal() {
    // Only the Wrapped Gift's second blast melts the second layer.
    let mut game = game_with("e6=B+ d5=T2", json!({"moves": 1, "goals": {"ice": 1}}));
    assert_eq!(waves(&mut game, MATCH)[0].settled.iced().len(), 1);
    assert_eq!(game.outcome(), Outcome::Won);
}

#[test]
fn running_out_of_moves_loses_and_nothing_more_is_played() {
    let mut game = game_with("", json!({"moves": 1}));
    play(&mut game, MATCH);
    assert_eq!(game.outcome(), OUT);
    assert_eq!(game.play(notation("hammer:a1"), &mut Silent), Err(Refused));
    assert_eq!(game.victory(&mut Silent), None);
}

#[test]
fn all_goals_must_be_met() {
    let mut game = game_with("a1=#", json!({"goals": {"collect": {"bauble": 3}, "blocks": 1}}));
    play(&mut game, MATCH);
    assert_eq!(game.outcome(), Outcome::Playing);
    play(&mut game, "hammer:a1");
    assert_eq!(game.outcome(), Outcome::Won);
}

#[test]
fn only_the_clock_ends_a_timed_level() {
    let mut game = game_with("", json!({"moves": null, "seconds": 3}));
    play(&mut game, MATCH);
    game.pass_time(2999);
    assert_eq!((game.outcome(), game.budget().left()), (Outcome::Playing, Limit::Seconds(1)));
    game.pass_time(1);
    assert_eq!(game.outcome(), OUT);
    game.extend(&mut Silent).unwrap();
    assert_eq!((game.outcome(), game.budget().left()), (Outcome::Playing, Limit::Seconds(15)));
}

#[test]
fn a_simulated_swap_takes_two_seconds_and_the_last_one_can_win() {
    let mut game = game_with("", easy(json!({"moves": null, "seconds": 2})));
    game.simulate(notation(MATCH), &mut Silent).unwrap();
    assert_eq!((game.outcome(), game.budget().left()), (Outcome::Won, Limit::Seconds(0)));
}

#[test]
fn the_bonus_pays_for_each_spare_move_or_three_seconds() {
    for (limit, payments) in
        [(json!({"moves": 13}), 12), (json!({"moves": null, "seconds": 11}), 3)]
    {
        let mut game = game_with("", easy(limit));
        play(&mut game, MATCH);
        assert_eq!(bonus_payments(&game), payments);
        // Every stripe clears at least itself.
        assert!(game.victory(&mut Silent).unwrap().score >= game.score() + 1060 * payments as u64);
    }
}

#[test]
fn bought_moves_pay_no_bonus() {
    let head_start = HeadStart { rainbow: false, extra_moves: true };
    let mut game = Game::with_head_start(&level(&drawn(""), easy(json!({}))), 1, head_start);
    play(&mut game, MATCH);
    assert_eq!((game.budget().left(), bonus_payments(&game)), (Limit::Moves(12), 9));

    let mut game = game_with("a1=#", json!({"moves": 1, "goals": {"blocks": 1}}));
    play(&mut game, MATCH);
    game.extend(&mut Silent).unwrap();
    play(&mut game, "hammer:a1");
    assert_eq!((game.budget().left(), bonus_payments(&game)), (Limit::Moves(5), 0));
}

#[test]
fn stars_follow_the_final_score_and_a_win_earns_at_least_one() {
    let stars = |thresholds: [u64; 3]| {
        let mut game = game_with("", easy(json!({"stars": thresholds})));
        play(&mut game, MATCH);
        game.victory(&mut Silent).unwrap()
    };
    let score = stars([1, 2, 3]).score;
    assert_eq!(stars([1, 2, score]).stars, 3);
    assert_eq!(stars([1, score, score + 1]).stars, 2);
    assert_eq!(stars([score + 1, score + 2, score + 3]).stars, 1);
}

fn was_shuffled(events: &[Event]) -> bool {
    events.iter().any(|event| matches!(event, Event::Shuffled { .. }))
}

#[test]
fn a_board_with_no_swap_is_shuffled_for_free_around_its_hazards() {
    let mut game = game_with("a1=# b3=C& c2=P d4=S2 a4=T-", json!({}));
    let census = |game: &Game| Color::ALL.map(|color| game.board().of_color(color).len());
    let before = census(&game);
    // This carries off a bauble that the only swap needed.
    assert!(was_shuffled(&play(&mut game, "sleigh:e6-d6")));
    assert_eq!(census(&game), before);
    assert_eq!(at(game.board(), "a1 b3 c2"), "# C& P");
    assert_eq!(game.board().iced().to_string(), "d4");
    assert_eq!(game.board().specials().len(), 1);
    assert!(game.board().matched().is_empty() && !game.board().legal_swaps().is_empty());
    assert_eq!((game.budget().left(), game.score()), (Limit::Moves(10), 0));
}

fn strip(top_row: &'static str) -> Game {
    let mut rows = ["_ _ _ _ _ _ _"; 7];
    rows[0] = top_row;
    Game::new(&level(&rows, json!({})), 1)
}

#[test]
fn tiles_are_recoloured_when_no_arrangement_of_them_has_a_swap() {
    let mut game = strip("B B C B _ _ _");
    assert!(was_shuffled(&play(&mut game, "hammer:a1")));
    assert_eq!(game.board().legal_swaps().len(), 1);
}

#[test]
fn a_board_that_can_have_no_swap_is_lost_and_cannot_be_extended() {
    let mut game = strip("B- C- _ _ _ _ _");
    play(&mut game, "a1-b1");
    assert_eq!(game.outcome(), Outcome::Lost(Defeat::NoSwaps));
    assert_eq!(game.extend(&mut Silent), Err(Refused));
}
