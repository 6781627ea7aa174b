//! Everything the player has earned or is in the middle of.
//!
//! [`Progress`] is a lasting [`Profile`] and at most one game in play: an [`Attempt`] at a
//! Christmas level, a [`Shift`] on a car lot, a [`Run`] of Countdown Chaos, a Battle, the Zen board
//! or a Sprint. Each of its methods is one whole step, such as paying and getting the goods, and it
//! is saved all together, so a save never holds half a step.

mod attempt;
mod award;
mod campaign;
mod chapters;
mod codex;
mod daily;
mod economy;
mod merge;
mod modes;
mod profile;
mod settings;
mod shift;
mod unknown_fields;

pub use attempt::Attempt;
pub use award::{Award, Feat};
pub use campaign::{Campaign, Chapter, STARS_A_LEVEL};
pub use codex::{CodexEntry, blueprint_name, blueprints, codex};
pub use daily::{daily_level, daily_seed, is_daily};
pub use economy::{Booster, HINT_PRICE, Prize, TooFewCoins};
pub use merge::Gains;
pub use modes::{ChaosScore, Run};
pub use profile::{LevelRecord, Profile, Reward};
pub use settings::{FULL_VOLUME, Pace, Settings};
pub use shift::Shift;
pub(crate) use unknown_fields::{Unknown, UnknownFields};

use crate::car::{BattleMatch, Sprint};
use crate::christmas::Zen;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub profile: Profile,
    pub(crate) in_play: Option<InPlay>,
    /// These two wait while other games are played.
    pub(crate) zen: Option<Zen>,
    pub(crate) sprint: Option<Sprint>,
    pub(crate) unknown: Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InPlay {
    Christmas(Box<Attempt>),
    Car(Box<Shift>),
    Chaos(Box<Run>),
    Battle(Box<BattleMatch>),
    Zen,
    Sprint,
}

impl InPlay {
    /// Whether there is anything to come back to. A match's result is in no profile, so it waits
    /// to be seen.
    pub(crate) fn is_resumable(&self) -> bool {
        match self {
            Self::Christmas(attempt) => attempt.is_open(),
            Self::Car(shift) => shift.is_open(),
            Self::Chaos(run) => !run.chaos.is_over(),
            Self::Battle(_) | Self::Zen | Self::Sprint => true,
        }
    }
}

impl Progress {
    pub fn in_play(&self) -> Option<&InPlay> {
        self.in_play.as_ref()
    }

    /// Gives up whatever game is in progress, but for Zen or a Sprint, which wait.
    pub fn leave(&mut self) {
        self.unknown.in_play = UnknownFields::default();
        if let Some(InPlay::Christmas(attempt)) = self.in_play.take() {
            attempt.abandon(&mut self.profile);
        }
    }

    fn enter(&mut self, game: InPlay) {
        self.leave();
        self.in_play = Some(game);
    }

    /// What the game in progress has won, if it has. It is already in the profile.
    pub fn reward(&self) -> Option<Reward> {
        self.attempt().and_then(Attempt::reward).or_else(|| self.shift()?.reward())
    }
}
