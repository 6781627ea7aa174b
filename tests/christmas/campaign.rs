//! The shipped levels. How often the bots win them is for `level-tool rate --check`.

use std::collections::{BTreeSet, HashSet};

use serde_json::Value;
use tinsel_traffic::any_level::GameId;
use tinsel_traffic::christmas::{
    Board, Bot, Defeat, Game, Goal, Hazard, Level, Limit, Move, Obstacle, Outcome, Silent,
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

/// A present that came to rest on a post box would take coin after coin for more moves.
#[test]
fn no_level_strands_its_presents() {
    for level in
        christmas_levels().iter().filter(|it| it.goals()[Goal::Hazard(Hazard::Presents)] > 0)
    {
        let mut file = serde_json::to_value(level).unwrap();
        let fields = file.as_object_mut().unwrap();
        fields.retain(|name, _| !name.starts_with("solution") && name != "seconds");
        fields.insert("moves".into(), 99.into());
        let patient = Level::parse(&file.to_string()).unwrap();
        for seed in 1..=12 {
            assert_eq!(
                outcome(&patient, Bot::Greedy, seed),
                Outcome::Won,
                "{} from {seed}",
                level.name()
            );
        }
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

/// What a level has that the player must be taught, the chapters' eight mechanics first.
fn mechanics(level: &Level) -> [bool; 14] {
    let board = board(level);
    let has = |kind| board.cells().iter().any(|cell| board.obstacle(cell) == Some(kind));
    let has_any = |hazard| !board.cells_with(hazard).is_empty();
    [
        has_any(Hazard::Men),
        !board.conveyors().is_empty(),
        has_any(Hazard::Birdhouses),
        has_any(Hazard::Stockings),
        board.fixtures().iter().any(|cell| board.fireplace_of(cell).is_some()),
        has_any(Hazard::PostBoxes),
        has_any(Hazard::Lights),
        has_any(Hazard::Sleighs),
        has(Obstacle::Gingerbread),
        has(Obstacle::Chocolate),
        has_any(Hazard::Snow),
        has_any(Hazard::Ice),
        has_any(Hazard::Ribbons),
        has_any(Hazard::Presents),
    ]
}

#[test]
fn each_mechanic_comes_in_on_an_easy_level_of_its_own_and_no_25_levels_pass_without_one() {
    let levels = christmas_levels();
    let each: Vec<_> = levels.iter().map(mechanics).collect();
    let mut firsts = BTreeSet::from([levels.len()]);
    for mechanic in 0..14 {
        let first = each.iter().position(|it| it[mechanic]).unwrap();
        // A conveyor, a robin and a chimney each need something to work on.
        let most = if matches!(mechanic, 1 | 2 | 4) { 2 } else { 1 };
        assert!(each[first].iter().filter(|&&it| it).count() <= most, "level {}", first + 1);
        assert!(matches!(
            levels[first].difficulty(),
            Difficulty::Opening | Difficulty::Introduction
        ));
        assert!(firsts.insert(first) && each.iter().filter(|it| it[mechanic]).count() >= 10);
    }
    assert!(firsts.iter().zip(firsts.iter().skip(1)).all(|(a, b)| b - a <= 25), "{firsts:?}");
}

#[test]
fn four_boards_in_five_are_narrow_enough_for_a_thumb() {
    let widths: Vec<usize> = christmas_levels().iter().map(|it| it.drawn_board().width()).collect();
    assert!(5 * widths.iter().filter(|&&it| it <= 9).count() >= 4 * widths.len());
}

#[test]
fn every_level_has_the_id_and_place_that_it_had_in_the_first_release() {
    let released = include_str!("../fixtures/christmas-ids.txt");
    assert!(christmas_levels().iter().map(|it| it.id().unwrap()).eq(released.lines()));
}

#[test]
fn level_one_won_with_half_its_moves_left_earns_three_stars() {
    let level = &christmas_levels()[0];
    let stars = (0..200).filter_map(|seed| {
        let mut game = Game::new(level, seed);
        let swaps = Bot::Random.finish(&mut game, seed).len() as u32;
        game.victory(&mut Silent).filter(|_| 2 * swaps <= level.limit().amount()).map(|it| it.stars)
    });
    let stars: Vec<u8> = stars.collect();
    assert!(stars.len() > 20 && stars.iter().all(|&it| it == 3), "{stars:?}");
}

#[test]
fn about_one_level_in_five_is_hard_and_a_breather_follows_each() {
    let marks: Vec<_> = christmas_levels().iter().map(Level::difficulty).collect();
    assert_eq!(marks[..10], [Difficulty::Opening; 10]);
    assert!((35..=45).contains(&marks.iter().filter(|&&mark| mark == Difficulty::Hard).count()));
    for (index, pair) in marks.windows(2).enumerate() {
        let is_after_hard = pair[0] == Difficulty::Hard;
        let is_breather = pair[1] == Difficulty::Breather;
        let is_right = is_breather == is_after_hard || pair[1] == Difficulty::Introduction;
        assert!(is_right, "level {}", index + 2);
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
        let floor = level.drawn_board();
        let floor = floor.icing() | floor.unlit_bulbs() | floor.conveyors() | floor.tracks_ahead();
        cells.chain(floor.iter().map(|it| (it.row(), it.column(), "floor".to_owned()))).collect()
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
