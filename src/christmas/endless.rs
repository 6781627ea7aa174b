//! Games with no goals on a plain rectangle, which Zen and Countdown Chaos are played on.

use serde_json::json;

use super::budget::Limit;
use super::game::Game;
use super::goal::Tally;
use super::level::Level;
use super::snapshot::Snapshot;
use crate::level_file::{LevelError, VERSION};

pub(super) struct Endless {
    pub columns: usize,
    pub rows: usize,
    pub colors: usize,
    pub limit: Limit,
}

impl Endless {
    pub fn deal(&self, seed: u64) -> Result<Game, LevelError> {
        Ok(without_goals(Game::new(&self.level()?, seed)))
    }

    pub fn restore(&self, snapshot: Snapshot) -> Result<Game, LevelError> {
        snapshot.restore(&self.level()?).map(without_goals)
    }

    /// A level must have a goal, so this one has one for `without_goals` to take away.
    fn level(&self) -> Result<Level, LevelError> {
        let file = json!({
            "version": VERSION, "game": "christmas", "name": "Endless", "colors": self.colors,
            "moves": 1, "goals": {"score": 1}, "stars": [0, 0, 0],
            "board": vec![". ".repeat(self.columns); self.rows],
        });
        Level::parse(&file.to_string())?.with_limit(self.limit)
    }
}

fn without_goals(game: Game) -> Game {
    Game { goals: Tally::default(), ..game }
}
