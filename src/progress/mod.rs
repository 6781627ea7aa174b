//! Everything the player has earned or is in the middle of, and how it is kept.
//!
//! [`Progress`] is a lasting [`Profile`] and at most one game: an [`Attempt`] at a Christmas level
//! or a [`Shift`] on a car lot. Each of its methods is one whole step, such as paying and getting
//! the goods, and a [`Store`] writes it all together, so a save never holds half a step.

mod attempt;
mod award;
mod campaign;
mod codex;
mod economy;
mod profile;
mod save_file;
mod shift;
mod store;

pub use attempt::Attempt;
pub use award::{Award, Feat};
pub use campaign::{Campaign, Chapter};
pub use codex::{CodexEntry, codex};
pub use economy::{Booster, HINT_PRICE, Prize, TooFewCoins};
pub use profile::{LevelRecord, Profile, Reward, Settings};
pub use shift::Shift;
pub use store::{Recovery, Restored, Store};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub profile: Profile,
    attempt: Option<Attempt>,
    shift: Option<Shift>,
}

impl Progress {
    /// Gives up whatever game is in progress.
    pub fn leave(&mut self) {
        self.shift = None;
        if let Some(attempt) = self.attempt.take() {
            attempt.abandon(&mut self.profile);
        }
    }

    /// What the game in progress has won, if it has. It is already in the profile.
    pub fn reward(&self) -> Option<Reward> {
        self.attempt().and_then(Attempt::reward).or_else(|| self.shift()?.reward())
    }
}
