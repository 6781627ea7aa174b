use serde_json::json;
use tinsel_traffic::christmas::{Bot, Event, Game, Goal, Hazard, Outcome, Silent};
use tinsel_traffic::random::{Random, Stream};

use crate::support::{RANDOM, drawn, game, game_with, level, notation, play};
use crate::waves::{at, first_wave};

/// Makes three baubles in the top row, where nothing else moves.
const TOP_MATCH: &str = "a1=B b1=B c2=B";

#[test]
fn tiles_fall_through_gaps() {
    let wave = first_wave(&mut game("a3=_ a4=_"), "hammer:a5");
    assert_eq!(at(&wave.settled, "a2 a3 a4 a5"), "C _ _ L");
}

#[test]
fn ice_holds_its_tile_while_others_pass_behind() {
    let wave = first_wave(&mut game("a3=S1"), "hammer:a4");
    assert_eq!(at(&wave.settled, "a2 a3 a4"), "C S1 L");
}

#[test]
fn empty_ice_catches_the_next_tile() {
    let wave = first_wave(&mut game("a3=S2 b4=B- b3=C| c3=T-"), "hammer:c3");
    assert_eq!(at(&wave.before_settling, "a1 a2 a3 a4"), "C L o1 o");
    assert_eq!(at(&wave.settled, "a3 a4"), "L1 C");
}

#[test]
fn ice_melts_under_ribbons_and_presents_and_counts_on_its_last_layer() {
    let mut game = game("a1=C&1 b1=P2 c1=L3");
    let wave = first_wave(&mut game, "frost:1");
    assert_eq!(at(&wave.before_settling, "a1 b1 c1"), "C P1 o2");
    assert_eq!(game.tally()[Goal::Hazard(Hazard::Ribbons)], 1);

    let mut game = game_with("a1=C2", json!({"goals": {"ice": 1}}));
    play(&mut game, "hammer:a1");
    assert_eq!(game.remaining(Goal::Hazard(Hazard::Ice)), 1);
    play(&mut game, "hammer:a1");
    assert_eq!(game.outcome(), Outcome::Won);
}

#[test]
fn a_ribbon_falls_with_its_tile() {
    assert_eq!(at(&first_wave(&mut game("a2=L&"), "hammer:a3").settled, "a3"), "L&");
}

#[test]
fn a_cell_takes_one_hit_a_wave_however_many_reach_it() {
    let wave = first_wave(&mut game("a1=B| b1=B c2=B a2=%%"), "c2-c1");
    assert_eq!(at(&wave.before_settling, "a2 a3"), "% o");
}

#[test]
fn a_blast_does_not_break_blocks_beside_it() {
    let mut game = game("a2=#");
    assert_eq!(at(&first_wave(&mut game, "frost:1").settled, "a2"), "#");
}

#[test]
fn chocolate_counts_on_its_second_hit() {
    let mut game = game("a1=%%");
    let counts = [(); 2].map(|()| {
        play(&mut game, "hammer:a1");
        game.tally()[Goal::Hazard(Hazard::Blocks)]
    });
    assert_eq!(counts, [0, 1]);
}

#[test]
fn a_shaded_cell_takes_the_piece_diagonally_above_unless_ice_holds_it() {
    let filled = |changes| at(&first_wave(&mut game(changes), "hammer:b3").settled, "b3");
    assert_eq!(filled("b2=# a2=P"), "P");
    assert_eq!(filled("b2=# a2=L1"), "S");
    assert_eq!(filled("b2=# a2=L1 c2=S1"), "o");
}

#[test]
fn cells_under_a_wall_stay_empty_and_the_board_still_rests() {
    let mut game = game("a2=# b2=# c2=_ a3=S");
    play(&mut game, "hammer:a3");
    assert_eq!(at(game.board(), "a3"), "o");
    assert_eq!(game.outcome(), Outcome::Playing);
}

#[test]
fn ice_melts_in_an_empty_cell() {
    let mut game = game("a2=# b2=# a3=S2");
    play(&mut game, "hammer:a3");
    assert_eq!(at(game.board(), "a3"), "o1");
    play(&mut game, "hammer:a3");
    assert_eq!(at(game.board(), "a3"), "o");
}

fn growths(events: &[Event]) -> Vec<String> {
    let growth = |event: &Event| match event {
        Event::SnowSpread { from, to } => Some(format!("{from}>{to}")),
        _ => None,
    };
    events.iter().filter_map(growth).collect()
}

#[test]
fn snow_grows_only_onto_a_plain_tile_without_ice_or_ribbon() {
    let spread =
        |changes| growths(&play(&mut game(&format!("{TOP_MATCH} b6=~ {changes}")), "c2-c1"));
    assert_eq!(spread("b5=S1 a6=C& c6=L-"), ["b6>b7"]);
    assert_eq!(spread("b5=P a6=* c6=# b7=_"), [""; 0]);
}

#[test]
fn snow_rests_after_a_swap_that_cleared_some_and_after_boosters() {
    let mut game = game(&format!("{TOP_MATCH} d1=~ a7=~"));
    assert_eq!(growths(&play(&mut game, "c2-c1")), [""; 0]);
    for booster in ["hammer:g1", "frost:1", "sleigh:g3-g4"] {
        assert_eq!(growths(&play(&mut game, booster)), [""; 0]);
    }
    assert_eq!(game.board().cells_with(Hazard::Snow).to_string(), "a7");
}

#[test]
fn snow_never_takes_the_last_room_for_a_swap() {
    // A swap needs all four tiles, so the drift may never take d1.
    let mut rows = ["_ _ _ _ _ _ _"; 7];
    rows[0] = ". . . . ~ _ _";
    let level = level(&rows, json!({"moves": 30}));
    let mut turns_with_snow = 0;
    for seed in 0..40 {
        let mut game = Game::new(&level, seed);
        let swap = game.board().legal_swaps().iter().next().unwrap();
        game.play(swap.into(), &mut Silent).unwrap();
        assert_eq!(game.outcome(), Outcome::Playing);
        assert!(game.board().cells_with(Hazard::Snow).len() <= 1);
        turns_with_snow += game.board().cells_with(Hazard::Snow).len();
    }
    assert!(turns_with_snow > 0);
}

#[test]
fn a_present_leaves_by_the_lowest_cell_of_its_column_and_the_board_settles_again() {
    let mut game = game_with("a4=P a6=_ a7=_", json!({"goals": {"presents": 1}}));
    let wave = first_wave(&mut game, "hammer:a5");
    assert_eq!(at(&wave.settled, "a3 a4 a5"), "C L S");
    assert_eq!(game.outcome(), Outcome::Won);
}

#[test]
fn one_or_two_presents_are_on_the_board_while_more_are_wanted() {
    let level = level(&RANDOM, json!({"colors": 5, "moves": 200, "goals": {"presents": 6}}));
    let mut seen = [false; 3];
    for seed in 0..20 {
        let (mut game, mut random) = (Game::new(&level, seed), Random::new(seed, Stream::Bot));
        assert_eq!(game.board().presents().first().unwrap().row(), 0);
        while let Some(swap) = Bot::Greedy.choose(&game, &mut random) {
            let count = game.board().presents().len();
            assert!(count as u64 <= game.remaining(Goal::Hazard(Hazard::Presents)));
            seen[count] = true;
            game.play(swap.into(), &mut Silent).unwrap();
        }
    }
    assert_eq!(seen, [false, true, true]);
}

#[test]
fn a_present_appears_even_when_the_last_one_leaves_a_cell_that_nothing_refills() {
    let rows = drawn("a5=# b5=# a6=P b6=#");
    let mut game = Game::new(&level(&rows, json!({"goals": {"presents": 2}})), 1);
    game.play(notation("hammer:a7"), &mut Silent).unwrap();
    assert_eq!(game.remaining(Goal::Hazard(Hazard::Presents)), 1);
    assert_eq!(game.board().presents().to_string(), "a1");
}
