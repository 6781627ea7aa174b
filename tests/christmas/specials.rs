use serde_json::json;
use tinsel_traffic::christmas::{Cell, CellSet, Color, Game, Shape};

use crate::support::{RANDOM, game, level, notation};
use crate::waves::{at, first_wave, waves};

#[test]
fn four_in_a_column_makes_a_row_stripe_on_the_swapped_cell_whichever_way_it_is_dragged() {
    for drag in ["c2-b2", "b2-c2"] {
        let wave = first_wave(&mut game("b1=B b3=B b4=B c2=B"), drag);
        assert_eq!(wave.created, ["b2=B-"]);
    }
}

#[test]
fn five_in_a_line_outranks_a_crossing() {
    let wave = first_wave(&mut game("a2=B b2=B d2=B e2=B c1=B c3=B c4=B"), "c1-c2");
    assert_eq!(wave.created, ["c2=*"]);
    assert_eq!(wave.removed.len(), 7);
}

#[test]
fn runs_that_lie_side_by_side_are_two_groups() {
    // The stripe empties its column but for the two ribboned baubles, which drop to finish both rows.
    let waves = waves(&mut game("a6=B b6=B a7=B b7=B c1=B& c2=B& c3=T|"), "hammer:c3");
    assert_eq!(at(&waves[1].before_settling, "a6 b6 c6 a7 b7 c7"), "o o o o o o");
}

#[test]
fn a_square_is_no_match() {
    assert!(!game("a1=B a2=B b1=B c2=B").allows(notation("c2-b2")));
}

#[test]
fn a_cascade_makes_its_special_where_the_runs_cross() {
    let waves = waves(&mut game("a4=B b4=B c3=B c5=B c6=B"), "hammer:c4");
    assert!(waves[1].created.contains(&"c4=B+".to_owned()), "{:?}", waves[1].created);
}

#[test]
fn a_cascade_makes_its_special_in_the_middle_of_the_run_but_never_on_a_freed_tile() {
    let made = |changes| waves(&mut game(changes), "hammer:c4").remove(1).created;
    assert!(made("a4=B b4=B c3=B d4=B e4=B").contains(&"c4=*".to_owned()));
    assert!(made("a4=B b4=B c3=B& d4=B e4=B").contains(&"b4=*".to_owned()));
    assert!(!made("a4=B& b4=B& c3=B& d4=B& e4=B&").iter().any(|made| made.ends_with("4=*")));
}

#[test]
fn a_new_special_survives_the_blasts_of_its_own_wave() {
    let wave = first_wave(&mut game("b4=B- c4=B e4=B d3=B"), "d3-d4");
    assert_eq!(at(&wave.before_settling, "a4 b4 c4 d4 e4 f4 g4"), "o o o B| o o o");
}

#[test]
fn a_wrapped_gift_blasts_the_same_cells_in_the_next_wave_and_no_more() {
    let waves = waves(&mut game("b2=B+"), "hammer:b2");
    let bursts = |index: usize| {
        waves.get(index).is_some_and(|wave| wave.fired.contains(&("b2".into(), Shape::Burst)))
    };
    assert_eq!([0, 1, 2].map(bursts), [true, true, false]);
    assert_eq!(waves[0].removed.to_string(), "a1 a2 a3 b1 b2 b3 c1 c2 c3");
    assert_eq!(waves[1].removed & waves[0].removed, waves[0].removed);
}

#[test]
fn two_wrapped_gifts_blast_five_by_five_twice() {
    let waves = waves(&mut game("c4=B+ d4=T+"), "d4-c4");
    for wave in &waves[..2] {
        assert_eq!(wave.fired, [("c4".into(), Shape::WideBurst)]);
    }
}

#[test]
fn a_rainbow_hit_by_a_blast_takes_the_commonest_colour_and_ties_go_to_the_first() {
    let fired = |changes| first_wave(&mut game(changes), "hammer:a1").fired.remove(1).1;
    // Without a1 the background has 10 trees, 10 bells and 9 gingerbread stars.
    assert_eq!(fired("a1=*"), Shape::Rays(Color::Tree));
    assert_eq!(fired("a1=* b1=B"), Shape::Rays(Color::Bell));
}

#[test]
fn rainbow_with_striped_alternates_like_a_chessboard_and_only_frees_ribboned_tiles() {
    let wave = first_wave(&mut game("a1=B b3=B d1=B& c4=* d4=B| e6=S f6=T g6=B& g7=S"), "c4-d4");
    let fired =
        |cell: &str| wave.fired.iter().find(|(origin, _)| origin == cell).map(|(_, shape)| *shape);
    assert_eq!(fired("a1"), Some(Shape::Row));
    assert_eq!(fired("b3"), Some(Shape::Column));
    assert_eq!(fired("c4"), Some(Shape::Column));
    assert_eq!(fired("d1"), None);
    assert_eq!(at(&wave.before_settling, "d1 g6"), "B| B|");
}

#[test]
fn rainbow_with_wrapped_sets_off_every_tile_of_the_colour_twice() {
    let waves = waves(&mut game("a1=B c4=* d4=B+"), "d4-c4");
    for origin in ["a1", "c4", "e6", "f6", "g7"] {
        for wave in &waves[..2] {
            assert!(wave.fired.contains(&(origin.into(), Shape::Burst)), "{origin}");
        }
    }
}

#[test]
fn two_rainbows_set_off_nothing_else() {
    let waves = waves(&mut game("a1=B+ c4=* d4=* g1=*"), "c4-d4");
    assert_eq!(waves[0].fired, [("d4".into(), Shape::Everything)]);
    assert!(waves.get(1).is_none_or(|wave| wave.fired.is_empty()));
}

#[test]
fn the_first_wave_of_a_pair_has_no_groups() {
    let wave = first_wave(&mut game("a3=B b3=B d3=B c3=T- c4=B-"), "c3-c4");
    assert_eq!(wave.created, [""; 0]);
    assert_eq!(at(&wave.before_settling, "a3 b3 c3 d3"), "B B o B");
}

#[test]
fn a_ribboned_special_is_only_freed() {
    let wave = first_wave(&mut game("a1=B- d1=T|&"), "hammer:a1");
    assert_eq!(at(&wave.before_settling, "c1 d1 d2"), "o T| C");
}

#[test]
fn a_rainbow_does_not_swap_with_a_present() {
    let game = game("a1=* b1=P");
    assert!(!game.allows(notation("a1-b1")));
    assert!(game.allows(notation("a1-a2")));
}

#[test]
fn a_board_of_nothing_but_specials_fires_each_one_that_is_hit_exactly_once() {
    let rows = [".- .| .+ * .- .| .+ * .- .| .+"; 11];
    let mut game = Game::new(&level(&rows, json!({})), 3);
    let wave = first_wave(&mut game, "hammer:a1");
    let origins: CellSet =
        wave.fired[1..].iter().map(|(cell, _)| cell.parse::<Cell>().unwrap()).collect();
    assert!(wave.removed.len() > 80);
    assert_eq!((origins, wave.fired.len() - 1), (wave.removed, wave.removed.len()));
}

#[test]
fn points_double_each_wave_up_to_480() {
    let level = level(&RANDOM, json!({"colors": 4}));
    let long_cascade = (0..200)
        .map(|seed| waves(&mut Game::new(&level, seed), "frost:7"))
        .find(|waves| waves.len() >= 6)
        .unwrap();
    let each: Vec<_> =
        long_cascade.iter().map(|wave| wave.points / wave.removed.len() as u32).collect();
    assert_eq!(each[..6], [60, 120, 240, 480, 480, 480]);
}
