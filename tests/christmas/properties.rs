//! What must hold on any board, after any moves.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::json;
use tinsel_traffic::christmas::{
    Cell, Direction, Game, Level, Move, Outcome, Silent, Snapshot, Swap,
};

use crate::naive::Grid;
use crate::support::level_json;

fn any_level() -> impl Strategy<Value = Level> {
    let hazards = [
        "_", "_", "#", "%%", "%", "~", "P", "*", "*&", ".1", ".2", ".3", ".&", ".&1", ".-", ".|",
        ".+", ".+&2",
    ];
    (7..=11usize, 7..=11usize, 1..12u32, 4..=6, 0..4)
        .prop_flat_map(move |(width, height, plainness, colors, presents)| {
            let token = prop_oneof![plainness => Just("."), 2 => select(hazards.to_vec())];
            prop::collection::vec(token, width * height).prop_map(move |tokens| {
                let rows: Vec<_> = tokens.chunks(width).map(|row| row.join(" ")).collect();
                let goals = json!({"score": 900_000_000, "presents": (presents > 0).then_some(presents * 4)});
                level_json(&rows, json!({"colors": colors, "moves": 25, "goals": goals}))
            })
        })
        .prop_filter_map("the board is unplayable", |json| Level::parse(&json.to_string()).ok())
}

/// Turns a throw of the dice into a move on the board as it stands. Most are legal swaps.
fn choose(game: &Game, (kind, index): (u8, Index)) -> Move {
    let board = game.board();
    let cell = board.cells().iter().nth(index.index(board.cells().len())).unwrap();
    let pair = Swap { from: cell, to: cell.neighbor(Direction::Up).unwrap_or(cell) };
    let legal = board.legal_swaps();
    match kind {
        0 => Move::Hammer(cell),
        1 => Move::Sleigh(pair),
        2 => Move::Frost { row: cell.row() },
        _ if kind == 3 || legal.is_empty() => Move::Swap(pair),
        _ => legal.iter().nth(index.index(legal.len())).unwrap().into(),
    }
}

fn dice() -> impl Strategy<Value = Vec<(u8, Index)>> {
    prop::collection::vec((0..12u8, any::<Index>()), 30)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(2512),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_board_always_rests_with_no_match_and_a_legal_swap(level in any_level(), seed: u64, dice in dice()) {
        let mut game = Game::new(&level, seed);
        for throw in dice {
            let grid = Grid::of(game.board());
            prop_assert!(grid.is_at_rest() && !grid.has_match(), "{:?}", game.board());
            if game.outcome() == Outcome::Playing {
                prop_assert!(game.board().legal_swaps().iter().any(|swap| grid.is_legal(swap)));
            }
            game.play(choose(&game, throw), &mut Silent).ok();
        }
    }

    #[test]
    fn a_swap_is_played_if_legal_and_otherwise_changes_nothing(level in any_level(), seed: u64, dice in dice()) {
        let mut game = Game::new(&level, seed);
        for &throw in &dice[..8] {
            game.play(choose(&game, throw), &mut Silent).ok();
        }
        prop_assume!(game.outcome() == Outcome::Playing);
        let grid = Grid::of(game.board());
        for from in game.board().cells() {
            let near = [Direction::Left, Direction::Right, Direction::Up, Direction::Down];
            for to in near.iter().filter_map(|&way| from.neighbor(way)).chain([Cell::new(0, 0)]) {
                let (swap, mut after, mut events) = (Swap { from, to }, game.clone(), Vec::new());
                let is_played = after.play(swap.into(), &mut events).is_ok();
                prop_assert_eq!(is_played, grid.is_legal(swap), "{} on {:?}", swap, game.board());
                prop_assert_eq!(is_played, after != game);
                prop_assert_eq!(is_played, !events.is_empty());
            }
        }
    }

    #[test]
    fn the_same_seed_gives_the_same_game_whoever_listens(level in any_level(), seed: u64, dice in dice()) {
        let (mut watched, mut unwatched) = (Game::new(&level, seed), Game::new(&level, seed));
        for throw in dice {
            let chosen = choose(&watched, throw);
            prop_assert_eq!(watched.play(chosen, &mut Vec::new()), unwatched.play(chosen, &mut Silent));
            prop_assert_eq!(&watched, &unwatched);
        }
        prop_assert_ne!(Game::new(&level, seed).board().clone(), Game::new(&level, !seed).board().clone());
    }

    #[test]
    fn replaying_the_events_on_the_old_board_gives_the_new_one(level in any_level(), seed: u64, dice in dice()) {
        let mut game = Game::new(&level, seed);
        let mut grid = Grid::of(game.board());
        for throw in dice {
            let mut events = Vec::new();
            game.play(choose(&game, throw), &mut events).ok();
            events.into_iter().for_each(|event| grid.replay(event));
            prop_assert_eq!(&grid, &Grid::of(game.board()));
        }
    }

    #[test]
    fn saving_then_loading_changes_nothing(level in any_level(), seed: u64, dice in dice()) {
        let mut game = Game::new(&level, seed);
        for throw in dice {
            game.play(choose(&game, throw), &mut Silent).ok();
            let text = serde_json::to_string(&(&level, Snapshot::of(&game))).unwrap();
            let (loaded_level, snapshot): (Level, Snapshot) = serde_json::from_str(&text).unwrap();
            prop_assert_eq!(&snapshot.restore(&loaded_level).unwrap(), &game);
        }
    }
}
