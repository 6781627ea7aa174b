//! Everything the player has earned or is in the middle of, and how it is kept.
//!
//! [`Progress`] is a lasting [`Profile`] and, at most, one [`Attempt`] at a level. Each of its
//! methods is one whole step, such as paying and getting the goods, and a [`Store`] writes the
//! two together, so a save never holds half a step.

mod attempt;
mod campaign;
mod economy;
mod profile;
mod save_file;
mod store;

pub use attempt::{Attempt, Reward};
pub use campaign::Campaign;
pub use economy::{Booster, TooFewCoins};
pub use profile::{LevelRecord, Profile, Settings};
pub use store::{Recovery, Restored, Store};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub profile: Profile,
    attempt: Option<Attempt>,
}
