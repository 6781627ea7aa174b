//! The shipped levels.

use std::collections::HashSet;

use tinsel_traffic::christmas::{Bot, Defeat, Game, Goal, Level, Limit, Obstacle, Outcome};

use crate::support::christmas_levels;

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
fn the_first_twenty_levels_meet_every_goal_hazard_and_limit() {
    let levels = &christmas_levels()[..20];
    for goal in Goal::all().filter(|goal| !matches!(goal, Goal::Collect(_))) {
        assert!(levels.iter().any(|level| level.goals()[goal] > 0), "{goal:?}");
    }
    let boards: Vec<_> = levels.iter().map(|level| Game::new(level, 0).board().clone()).collect();
    for obstacle in [Obstacle::Gingerbread, Obstacle::Chocolate, Obstacle::Snow] {
        assert!(
            boards.iter().any(|board| board
                .cells()
                .iter()
                .any(|cell| board.obstacle(cell) == Some(obstacle)))
        );
    }
    assert!(levels.iter().any(|level| level.limit().is_timed()));
    assert!(
        levels
            .iter()
            .any(|level| level.goals()[Goal::Ice] == 20 && level.limit() == Limit::Moves(22))
    );
    assert_eq!(levels[11].name(), "Gingerbread Bakery");
}

#[test]
fn every_level_can_be_passed_and_none_runs_out_of_swaps() {
    for level in &christmas_levels() {
        let outcomes = |bot: Bot| -> Vec<Outcome> {
            let finish = |seed| {
                let mut game = Game::new(level, seed);
                bot.finish(&mut game, seed);
                game.outcome()
            };
            (5000..5060).map(finish).collect()
        };
        let (greedy, random) = (outcomes(Bot::Greedy), outcomes(Bot::Random));
        let wins =
            |outcomes: &[Outcome]| outcomes.iter().filter(|&&end| end == Outcome::Won).count();
        assert!(wins(&greedy) >= 24 && wins(&greedy) > wins(&random), "{}", level.name());
        assert!(
            ![greedy, random].concat().contains(&Outcome::Lost(Defeat::NoSwaps)),
            "{}",
            level.name()
        );
    }
}

#[test]
fn the_expert_wins_more_often_than_the_greedy_bot() {
    let levels = christmas_levels();
    let wins = |bot: Bot| {
        let games = levels[11..20].iter().flat_map(|level| (0..6).map(move |seed| (level, seed)));
        let is_won = |&(level, seed): &(&Level, u64)| {
            let mut game = Game::new(level, seed);
            bot.finish(&mut game, seed);
            game.outcome() == Outcome::Won
        };
        games.filter(is_won).count()
    };
    assert!(wins(Bot::Expert) >= wins(Bot::Greedy) + 5);
}
