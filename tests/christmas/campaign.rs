//! The shipped levels. How often the bots win them is for `level-tool rate --check`.

use std::collections::{BTreeSet, HashSet};

use serde_json::Value;
use tinsel_traffic::any_level::GameId;
use tinsel_traffic::christmas::{
    Board, Bot, Defeat, Game, Goal, Hazard, Level, Limit, Move, Obstacle, Outcome,
    best_visible_move,
};
use tinsel_traffic::difficulty::Difficulty;
use tinsel_traffic::progress::Campaign;

use crate::support::{christmas_levels, game_with, notation};

fn outcome(level: &Level, bot: Bot, seed: u64) -> Outcome {
    let mut game = Game::new(level, seed);
    bot.finish(&mut game, seed);
    game.outcome()
}

fn board(level: &Level) -> Board {
    Game::new(level, 0).board().clone()
}

#[test]
fn every_level_has_its_own_id_and_name_and_a_three_star_solution() {
    let levels = christmas_levels();
    let mut labels = HashSet::new();
    for level in &levels {
        assert!(labels.insert(level.id().unwrap()) && labels.insert(level.name()));
        assert_eq!(level.solution().unwrap().verify(level), Ok(()), "{}", level.name());
    }
}

#[test]
fn the_campaign_has_the_rulebooks_chapters_and_levels() {
    let (campaign, levels) = (Campaign::of(GameId::Christmas), christmas_levels());
    let names: Vec<_> = campaign.chapters().iter().map(|chapter| chapter.name.as_str()).collect();
    assert_eq!((levels.len(), names.len()), (200, 10));
    assert_eq!(names[..3], ["Elf Village", "Candy Cane Forest", "Santa's Toy Workshop"]);
    assert_eq!((names[9], levels[11].name()), ("Silent Night Summit", "Gingerbread Bakery"));
    assert_eq!(
        (levels[12].goals()[Goal::Hazard(Hazard::Ice)], levels[12].limit()),
        (20, Limit::Moves(22))
    );
}

#[test]
fn every_size_and_goal_comes_up() {
    let levels = christmas_levels();
    for goal in Goal::all() {
        assert!(levels.iter().any(|level| level.goals()[goal] > 0), "{goal:?}");
    }
    let squares = levels.iter().map(board).filter(|board| board.width() == board.height());
    assert_eq!(BTreeSet::from_iter(squares.map(|board| board.width())), (7..=11).collect());
    assert!(levels.iter().filter(|level| level.limit().is_timed()).count() >= 10);
}

#[test]
fn each_hazard_is_first_met_alone() {
    let hazards = |level: &Level| {
        let board = board(level);
        let has = |kind| board.cells().iter().any(|cell| board.obstacle(cell) == Some(kind));
        [
            has(Obstacle::Gingerbread),
            has(Obstacle::Chocolate),
            has(Obstacle::Snow),
            !board.iced().is_empty(),
            !board.ribbons().is_empty(),
            !board.presents().is_empty(),
        ]
    };
    let each: Vec<_> = christmas_levels().iter().map(hazards).collect();
    for hazard in 0..6 {
        let first = each.iter().find(|hazards| hazards[hazard]).unwrap();
        assert_eq!(first.iter().filter(|&&is_there| is_there).count(), 1, "hazard {hazard}");
    }
}

#[test]
fn about_one_level_in_five_is_hard_and_a_breather_follows_each() {
    let marks: Vec<_> = christmas_levels().iter().map(Level::difficulty).collect();
    assert_eq!(marks[..10], [Difficulty::Opening; 10]);
    assert!((35..=45).contains(&marks.iter().filter(|&&mark| mark == Difficulty::Hard).count()));
    for (index, pair) in marks.windows(2).enumerate() {
        let is_after_hard = pair[0] == Difficulty::Hard;
        assert_eq!(pair[1] == Difficulty::Breather, is_after_hard, "level {}", index + 2);
    }
}

#[test]
fn no_two_boards_are_nearly_alike() {
    let tokens = |level: &Level| -> HashSet<(usize, usize, String)> {
        let file = serde_json::to_value(level).unwrap();
        let rows = file["board"].as_array().unwrap().iter().filter_map(Value::as_str);
        let cells = rows.enumerate().flat_map(|(row, text)| {
            text.split_whitespace()
                .enumerate()
                .map(move |(column, it)| (row, column, it.to_owned()))
        });
        cells.collect()
    };
    let boards: Vec<_> = christmas_levels().iter().map(tokens).collect();
    for (later, board) in boards.iter().enumerate() {
        for (earlier, other) in boards[..later].iter().enumerate() {
            let differences = board.difference(other).count().max(other.difference(board).count());
            assert!(differences >= 10, "levels {} and {}", earlier + 1, later + 1);
        }
    }
}

#[test]
fn no_level_runs_out_of_swaps() {
    for level in &christmas_levels() {
        for (bot, seed) in (5000..5010).flat_map(|seed| [(Bot::Greedy, seed), (Bot::Random, seed)])
        {
            let is_stuck = outcome(level, bot, seed) == Outcome::Lost(Defeat::NoSwaps);
            assert!(!is_stuck, "{}, {bot:?}, seed {seed}", level.name());
        }
    }
}

#[test]
fn the_expert_wins_more_often_than_the_greedy_bot() {
    let levels = christmas_levels();
    let wins = |bot: Bot| {
        let games = levels[11..20].iter().flat_map(|level| (0..6).map(move |seed| (level, seed)));
        games.filter(|&(level, seed)| outcome(level, bot, seed) == Outcome::Won).count()
    };
    assert!(wins(Bot::Expert) >= wins(Bot::Greedy) + 5);
}

#[test]
fn the_best_booster_is_the_one_that_does_most_for_the_goals() {
    let game = game_with("b2=G1 d5=T1 e5=L1", serde_json::json!({"goals": {"ice": 3}}));
    let rows = (0..11).map(|row| Move::Frost { row });
    assert_eq!(best_visible_move(&game, rows), Some(notation("frost:5")));
}
