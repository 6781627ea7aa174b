//! Zen and Countdown Chaos.

use serde_json::json;
use tinsel_traffic::christmas::{
    Cell, Chaos, Event, GROWTH_A_TREE, Limit, Move, Outcome, Silent, Swap, Zen, ZenBoard,
    best_visible_swap,
};

use crate::support::{notation, tokens};

fn swap(text: &str) -> Swap {
    let Move::Swap(swap) = notation(text) else { panic!("{text} is no swap") };
    swap
}

/// A run on a background with no match, and `millis_won` already won.
fn chaos(changes: &str, seed: u64, millis_won: u32) -> Chaos {
    let row = |row: usize| {
        (0..8).map(|column| ["C", "T", "L", "G", "S"][(column + 2 * row) % 5]).collect()
    };
    let mut grid: Vec<Vec<&str>> = (0..9).map(row).collect();
    for (name, token) in changes.split_whitespace().map(|it| it.split_once('=').unwrap()) {
        let cell: Cell = name.parse().unwrap();
        grid[cell.row()][cell.column()] = token;
    }
    let mut saved = serde_json::to_value(Chaos::new(seed)).unwrap();
    saved["game"]["board"] = grid.iter().map(|row| row.join(" ")).collect();
    saved["millis_won"] = millis_won.into();
    serde_json::from_value(saved).unwrap()
}

/// What the swap wins, on the first seed whose refills give just so many waves and specials.
fn millis_for(changes: &str, drag: &str, shape: (usize, usize), millis_won: u32) -> u32 {
    let played = (0..2000).find_map(|seed| {
        let (mut run, mut events) = (chaos(changes, seed, millis_won), Vec::new());
        run.play(swap(drag), &mut events).unwrap();
        let waves = events.iter().filter(|it| matches!(it, Event::WaveBegan { .. })).count();
        let made = events.iter().filter(|it| matches!(it, Event::Created { .. })).count();
        ((waves, made) == shape).then_some(run)
    });
    played.unwrap().millis_won() - millis_won
}

const THREE: &str = "a1=B b1=B c2=B";
const FOUR: &str = "b1=B b3=B b4=B c2=B";

#[test]
fn big_matches_pairs_and_long_cascades_win_time() {
    assert_eq!(millis_for(THREE, "c2-c1", (2, 0), 0), 0);
    assert_eq!(millis_for(THREE, "c2-c1", (3, 0), 0), 1000);
    assert_eq!(millis_for(FOUR, "c2-b2", (1, 1), 0), 1000);
    assert_eq!(millis_for("a2=B b2=B c1=B c3=B c4=B", "c1-c2", (1, 1), 0), 2000);
    assert_eq!(millis_for("a2=B b2=B d2=B e2=B c1=B", "c1-c2", (1, 1), 0), 2000);
    assert_eq!(millis_for("a1=B- b1=B|", "b1-a1", (1, 0), 0), 3000);
}

#[test]
fn bonuses_taper_to_nothing_so_that_even_a_hundred_swaps_a_second_end() {
    let worth = [19_000, 20_000, 35_000, 45_000].map(|won| millis_for(FOUR, "c2-b2", (1, 1), won));
    assert_eq!(worth, [1000, 500, 200, 0]);
    let (mut run, mut millis) = (Chaos::new(1), 0);
    assert_eq!(run.game().budget().left(), Limit::Seconds(60));
    while !run.is_over() {
        run.play(run.game().board().legal_swaps().iter().next().unwrap(), &mut Silent).unwrap();
        run.pass_time(10);
        millis += 10;
    }
    assert_eq!(millis, 105_000);
}

fn play_on(zen: &mut Zen, swaps: u64) {
    for _ in 0..swaps {
        zen.play(best_visible_swap(zen.game()).unwrap(), &mut Silent).unwrap();
    }
}

#[test]
fn zen_never_ends_and_never_allocates_on_any_board() {
    for (short_side, long_side) in ZenBoard::SIZES {
        for colors in ZenBoard::COLORS {
            let mut zen = Zen::new(ZenBoard { short_side, long_side, colors }, 5).unwrap();
            assert_eq!(allocation_counter::measure(|| play_on(&mut zen, 300)).count_total, 0);
            assert_eq!(zen.game().outcome(), Outcome::Playing);
        }
    }
}

#[test]
fn the_score_stops_at_its_largest_and_play_goes_on() {
    let mut saved = serde_json::to_value(Zen::new(ZenBoard::default(), 1).unwrap()).unwrap();
    saved["game"]["tally"] = json!({"score": u64::MAX - 100});
    saved["swaps"] = u64::MAX.into();
    let mut zen: Zen = serde_json::from_value(saved).unwrap();
    play_on(&mut zen, 3);
    assert_eq!((zen.game().score(), zen.game().outcome()), (u64::MAX, Outcome::Playing));
}

#[test]
fn every_tile_that_is_cleared_feeds_the_tree() {
    let mut zen = Zen::new(ZenBoard::default(), 1).unwrap();
    for _ in 0..50 {
        let (before, tally, mut events) = (zen.growth(), *zen.game().tally(), Vec::new());
        zen.play(best_visible_swap(zen.game()).unwrap(), &mut events).unwrap();
        let tiles = events
            .iter()
            .filter(|it| matches!(it, Event::Removed { tile, .. } if tile.color().is_some()));
        assert_eq!(
            (zen.growth() - before, zen.growth_at(&tally)),
            (8 * tiles.count() as u64, before)
        );
    }
}

#[test]
fn a_tree_takes_about_as_many_swaps_with_any_number_of_colours() {
    let swaps = [4, 5, 6].map(|colors| {
        let mut zen = Zen::new(ZenBoard { colors, ..ZenBoard::default() }, 1).unwrap();
        play_on(&mut zen, 1000);
        1000 * GROWTH_A_TREE / zen.growth()
    });
    assert!(swaps.iter().all(|it| (40..=100).contains(it)), "{swaps:?}");
}

#[test]
fn turning_the_screen_turns_the_board_with_its_stripes_and_turning_back_restores_it() {
    let mut zen = Zen::new(ZenBoard::default(), 2).unwrap();
    while !zen.game().board().to_rows().concat().contains('-') {
        play_on(&mut zen, 1);
    }
    let upright = zen.clone();
    assert!(!zen.lay(false) && zen.lay(true));
    let [tall, wide] = [&upright, &zen].map(|it| tokens(&it.game().board().to_rows()));
    assert_eq!((wide.len(), wide[0].len()), (8, 11));
    for (row, column) in (0..11).flat_map(|row| (0..8).map(move |column| (row, column))) {
        let turned = tall[row][column].replace('-', "!").replace('|', "-").replace('!', "|");
        assert_eq!(wide[column][row], turned);
    }
    assert_eq!(serde_json::from_value::<Zen>(json!(zen)).unwrap(), zen);
    assert!(zen.lay(false) && zen == upright);
}

#[test]
fn another_board_keeps_the_score_and_the_tree_and_one_not_on_offer_is_refused() {
    let mut zen = Zen::new(ZenBoard::default(), 1).unwrap();
    play_on(&mut zen, 9);
    let (score, growth) = (zen.game().score(), zen.growth());
    zen.change_board(ZenBoard { short_side: 7, long_side: 9, colors: 4 }, 2).unwrap();
    assert_eq!(
        (zen.game().board().cells().len(), zen.game().score(), zen.growth()),
        (63, score, growth)
    );
    assert!(zen.change_board(ZenBoard { short_side: 7, long_side: 99, colors: 4 }, 2).is_err());
    assert!(zen.change_board(ZenBoard { colors: 9, ..ZenBoard::default() }, 2).is_err());
}
