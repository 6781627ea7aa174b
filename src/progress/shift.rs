//! A try at a car level, with what it costs and what it pays.

use serde::{Deserialize, Serialize};

use super::economy::{HINT_PRICE, extension_price};
use super::profile::{LevelRecord, Reward};
use super::{InPlay, Progress};
use crate::any_level::GameId;
use crate::car::{Event, Game, Level, Move, Outcome, Refused, Step};
use crate::level_file::LevelError;
use crate::notation::{join, parse_moves};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SavedShift", into = "SavedShift")]
pub struct Shift {
    level: Level,
    game: Game,
    /// Bought, and good until the next step.
    hint: Option<Move>,
    reward: Option<Reward>,
}

impl Shift {
    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn hint(&self) -> Option<Move> {
        self.hint
    }

    pub(super) fn reward(&self) -> Option<Reward> {
        self.reward
    }

    /// The price of more moves or of a rescue, if either is on offer.
    pub fn extension_price(&self) -> Option<u32> {
        let bought = self.game.steps().iter().filter(|&&step| step == Step::PlayOn).count();
        self.game.can_play_on().then(|| extension_price(bought as u32))
    }

    /// Whether there is anything to come back to.
    pub(super) fn is_open(&self) -> bool {
        self.game.outcome() == Outcome::Playing || self.game.can_play_on()
    }
}

impl Progress {
    pub fn shift(&self) -> Option<&Shift> {
        if let Some(InPlay::Car(shift)) = &self.in_play { Some(shift) } else { None }
    }

    /// Leaves any game and begins this one.
    pub fn start_shift(&mut self, level: Level) {
        let shift = Shift { game: Game::new(&level), level, hint: None, reward: None };
        self.enter(InPlay::Car(Box::new(shift)));
    }

    /// Plays a move, and pays out at once if it wins.
    pub fn drive(&mut self, chosen: Move, sink: &mut impl FnMut(Event)) -> Result<(), Refused> {
        let Some(InPlay::Car(shift)) = &mut self.in_play else { return Err(Refused) };
        let Shift { level, game, hint, reward } = &mut **shift;
        game.play(chosen, sink)?;
        *hint = None;
        if game.outcome() == Outcome::Won {
            let best_score = game.ledger().total().unsigned_abs().into();
            let win = LevelRecord {
                stars: game.stars(),
                best_score,
                fewest_moves: Some(game.moves_used()),
            };
            *reward = Some(self.profile.reward(GameId::Car, level.id(), win));
        }
        Ok(())
    }

    /// Pays for a move that a search has found, and keeps it to be shown.
    pub fn buy_hint(&mut self, found: Move) -> Result<(), Refused> {
        let Some(InPlay::Car(shift)) = &mut self.in_play else { return Err(Refused) };
        self.profile.pay(HINT_PRICE).map_err(|_| Refused)?;
        shift.hint = Some(found);
        Ok(())
    }

    /// Buys more moves or a rescue after a defeat.
    pub fn extend_shift(&mut self, sink: &mut impl FnMut(Event)) -> Result<(), Refused> {
        let Some(InPlay::Car(shift)) = &mut self.in_play else { return Err(Refused) };
        self.profile.pay(shift.extension_price().ok_or(Refused)?).map_err(|_| Refused)?;
        shift.game.play_on(sink)
    }
}

/// The steps are kept rather than the position, so that undo survives a restart.
#[derive(Serialize, Deserialize)]
struct SavedShift {
    level: Level,
    steps: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<String>,
}

impl From<Shift> for SavedShift {
    fn from(shift: Shift) -> Self {
        let hint = shift.hint.map(|hint| hint.to_string());
        Self { steps: join(shift.game.steps()), hint, level: shift.level }
    }
}

impl TryFrom<SavedShift> for Shift {
    type Error = LevelError;

    fn try_from(SavedShift { level, steps, hint }: SavedShift) -> Result<Self, LevelError> {
        let steps = parse_moves(&steps).map_err(|error| LevelError::new("steps", error))?;
        let game = Game::replay(&level, &steps).map_err(|error| LevelError::new("steps", error))?;
        let hint = hint.and_then(|hint| hint.parse().ok());
        Ok(Self { level, game, hint, reward: None })
    }
}
