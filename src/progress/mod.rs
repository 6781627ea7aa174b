//! Everything the player has earned or is in the middle of, and how it is kept.
//!
//! [`Progress`] is a lasting [`Profile`] and at most one game in play: an [`Attempt`] at a
//! Christmas level, a [`Shift`] on a car lot, a [`Run`] of Countdown Chaos, the Zen board or a
//! Sprint. Each of its methods is one whole step, such as paying and getting the goods, and a
//! [`Store`] writes it all together, so a save never holds half a step.

mod attempt;
mod award;
mod campaign;
mod codex;
mod daily;
mod economy;
mod modes;
mod profile;
mod save_file;
mod saver;
mod settings;
mod shift;
mod store;

pub use attempt::Attempt;
pub use award::{Award, Feat};
pub use campaign::{Campaign, Chapter, STARS_A_LEVEL};
pub use codex::{CodexEntry, blueprints, codex};
pub use daily::{daily_level, daily_seed, is_daily};
pub use economy::{Booster, HINT_PRICE, Prize, TooFewCoins};
pub use modes::{ChaosScore, Run};
pub use profile::{LevelRecord, Profile, Reward};
pub use saver::Saver;
pub use settings::{FULL_VOLUME, Pace, Settings};
pub use shift::Shift;
pub use store::{Recovery, Restored, Store};

use crate::car::Sprint;
use crate::christmas::Zen;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub profile: Profile,
    attempt: Option<Attempt>,
    shift: Option<Shift>,
    run: Option<Run>,
    zen: Option<Zen>,
    sprint: Option<Sprint>,
    /// Which of those two is being played.
    open: Option<modes::Lasting>,
}

impl Progress {
    /// Gives up whatever game is in progress, but for Zen or a Sprint, which wait.
    pub fn leave(&mut self) {
        (self.shift, self.run, self.open) = (None, None, None);
        if let Some(attempt) = self.attempt.take() {
            attempt.abandon(&mut self.profile);
        }
    }

    /// A file may claim several, but a move and the screen must mean the same game.
    fn with_one_game_in_play(mut self) -> Self {
        self.shift = self.shift.filter(|_| self.attempt.is_none());
        self.run = self.run.filter(|_| self.attempt.is_none() && self.shift.is_none());
        let is_taken = self.attempt.is_some() || self.shift.is_some() || self.run.is_some();
        self.open = self.open.filter(|_| !is_taken);
        self
    }

    /// What the game in progress has won, if it has. It is already in the profile.
    pub fn reward(&self) -> Option<Reward> {
        self.attempt().and_then(Attempt::reward).or_else(|| self.shift()?.reward())
    }
}
