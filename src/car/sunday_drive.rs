//! Sunday Drive: one small, easy lot after another, with no limit and free undo.

use serde::{Deserialize, Serialize};

use super::blueprint::Blueprint;
use super::event::Event;
use super::game::{Game, Outcome, Refused};
use super::generator::{Recipe, deal};
use super::level::Level;
use super::mechanics::Mechanic;
use super::moves::Move;
use crate::level_file::LevelError;
use crate::notation::{join, parse_moves};
use crate::random::{Random, Stream};

const KINDS: usize = 5;

/// An undo takes a move off the game's list, so the level's limit is never reached.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SavedDrive", into = "SavedDrive")]
pub struct SundayDrive {
    level: Level,
    game: Game,
    earlier_lots: u64,
}

impl SundayDrive {
    /// The lot that follows so many others. Every second one has one of `mechanics`.
    pub fn deal(codex: &[Blueprint], mechanics: &[Mechanic], earlier_lots: u64) -> Self {
        let mut choices: Vec<&Blueprint> =
            codex.iter().filter(|it| it.is_flat() && (16..=36).contains(&it.capacity())).collect();
        // One order for good, so that no blueprint comes twice running.
        Random::new(0, Stream::Rules).shuffle(&mut choices);
        let blueprint = choices[(earlier_lots % choices.len() as u64) as usize];
        let mechanics = if earlier_lots % 2 == 1 { mechanics } else { &[] };
        let level = deal(blueprint, KINDS, mechanics, earlier_lots, |filling| Recipe {
            hold: 3,
            cargo: 0,
            greedy_wins: Some(80..=100),
            ..filling
        });
        Self { game: Game::new(&level), level, earlier_lots }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// With this one, once it is empty.
    pub fn cleared(&self) -> u64 {
        self.earlier_lots.saturating_add((self.game.outcome() == Outcome::Won).into())
    }

    pub fn can_undo(&self) -> bool {
        self.game.outcome() != Outcome::Won && self.game.has_move_to_undo()
    }

    pub fn play(&mut self, chosen: Move, sink: &mut impl FnMut(Event)) -> Result<(), Refused> {
        if chosen != Move::Undo {
            return self.game.play(chosen, sink);
        }
        let (_, earlier) =
            self.game.steps().split_last().filter(|_| self.can_undo()).ok_or(Refused)?;
        self.game = Game::replay(&self.level, earlier)?;
        sink(Event::Undone);
        Ok(())
    }

    pub fn restart(&mut self) {
        if self.can_undo() {
            self.game = Game::new(&self.level);
        }
    }
}

#[derive(Serialize, Deserialize)]
struct SavedDrive {
    earlier_lots: u64,
    level: Level,
    steps: String,
}

impl From<SundayDrive> for SavedDrive {
    fn from(SundayDrive { level, game, earlier_lots }: SundayDrive) -> Self {
        Self { earlier_lots, level, steps: join(game.steps()) }
    }
}

impl TryFrom<SavedDrive> for SundayDrive {
    type Error = LevelError;

    fn try_from(SavedDrive { earlier_lots, level, steps }: SavedDrive) -> Result<Self, LevelError> {
        let mut drive = Self { game: Game::new(&level), level, earlier_lots };
        for chosen in parse_moves(&steps).map_err(|error| LevelError::new("steps", error))? {
            drive.play(chosen, &mut |_| {}).map_err(|error| LevelError::new("steps", error))?;
        }
        Ok(drive)
    }
}
