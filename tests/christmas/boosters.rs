use serde_json::json;
use tinsel_traffic::christmas::{Game, Goal, Hazard, HeadStart, Limit, Shape};

use crate::support::{RANDOM, game, level, notation, play};
use crate::waves::{at, first_wave, waves};

#[test]
fn boosters_cost_no_move_and_score_as_a_first_wave() {
    let mut game = game("");
    assert_eq!(first_wave(&mut game, "hammer:a1").points, 60);
    assert_eq!(first_wave(&mut game, "frost:1").removed.to_string(), "a1 b1 c1 d1 e1 f1 g1");
    play(&mut game, "sleigh:a7-b7");
    assert_eq!(game.budget().left(), Limit::Moves(10));
}

#[test]
fn useless_targets_are_refused() {
    let game = game("a1=_ b1=P c1=_ d1=_ e1=_ f1=_ g1=_ a2=G c3=T& d5=#");
    let useless = "hammer:a1 hammer:b1 hammer:k11 frost:1 frost:9 sleigh:a2-b2 sleigh:c3-d3 \
                   sleigh:d5-d4 sleigh:a3-c3 sleigh:a3-b4 sleigh:g7-h7 a3-a3";
    for text in useless.split(' ') {
        assert!(!game.allows(notation(text)), "{text}");
    }
}

#[test]
fn matches_formed_after_a_booster_clear() {
    let waves = waves(&mut game("a4=B b4=B c3=B"), "hammer:c4");
    assert_eq!(at(&waves[1].before_settling, "a4 b4 c4"), "o o o");
    assert_eq!(waves[1].points, 120 * waves[1].removed.len() as u32);
}

#[test]
fn a_sleigh_swap_needs_no_match() {
    let mut game = game("");
    assert!(waves(&mut game, "sleigh:a1-b1").is_empty());
    assert_eq!(at(game.board(), "a1 b1"), "T C");
}

#[test]
fn a_sleigh_swap_matches_and_fires_pairs_like_any_other() {
    let wave = first_wave(&mut game("b4=B c4=B e4=B d3=B"), "sleigh:d3-d4");
    assert_eq!(wave.created, ["d4=B|"]);
    let wave = first_wave(&mut game("a1=B- b1=B-"), "sleigh:a1-b1");
    assert_eq!(wave.fired, [("b1".into(), Shape::Cross)]);
}

#[test]
fn a_sleigh_swap_can_deliver_a_present() {
    let mut game = game("a6=P");
    play(&mut game, "sleigh:a6-a7");
    assert_eq!(game.tally()[Goal::Hazard(Hazard::Presents)], 1);
}

#[test]
fn a_head_start_adds_a_rainbow_and_three_moves_or_ten_seconds() {
    let both = HeadStart { rainbow: true, extra_moves: true };
    let start = |fields| Game::with_head_start(&level(&RANDOM, fields), 4, both);
    let game = start(json!({}));
    assert_eq!((game.board().rainbows().len(), game.budget().left()), (1, Limit::Moves(13)));
    assert_eq!(start(json!({"moves": null, "seconds": 60})).budget().left(), Limit::Seconds(70));
}
