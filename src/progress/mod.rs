//! Everything the player has earned or is in the middle of.
//!
//! [`Progress`] is a lasting [`Profile`] and at most one game in play: see [`InPlay`]. Each of its
//! methods is one whole step, such as paying and getting the goods, and it is saved all together, so
//! a save never holds half a step. Every game that ends reaches the profile through `results`.

mod achievements;
mod award;
mod calm;
mod campaign;
mod car_attempt;
mod chapters;
mod christmas_attempt;
mod codex;
mod daily;
mod economy;
mod endless;
mod introductions;
mod ladder;
mod language;
mod merge;
mod modes;
mod paints;
mod profile;
mod results;
mod setback;
mod settings;
mod stake;
mod statistics;
mod streak;
mod unknown_fields;
mod world;

pub use achievements::{ACHIEVEMENTS, Achievement, Measure};
pub use award::{Award, Feat};
pub use campaign::{Campaign, Chapter, STARS_A_LEVEL};
pub use car_attempt::CarAttempt;
pub use christmas_attempt::ChristmasAttempt;
pub use codex::{CodexEntry, blueprint_name, blueprints, codex, district_of};
pub use daily::{daily_day, daily_level};
pub use economy::{Booster, Prize, TooFewCoins, rival_prize, streak_prize};
pub use endless::{endless_level, endless_number};
pub use ladder::Ladder;
pub use language::Language;
pub use merge::Gains;
pub use modes::{ChaosRun, ChaosScore};
pub use paints::{PAINTS, Paint};
pub use profile::{LevelRecord, Profile, Reward};
pub use results::{GameCounts, Origin};
pub use settings::{FULL_VOLUME, Pace, Settings};
pub use stake::Stake;
pub use statistics::Statistic;
pub use streak::{PRIZE_DAYS, PRIZE_ROUND};
pub(crate) use unknown_fields::{Unknown, UnknownFields};
pub use world::{Place, Step, World, world};

use crate::any_level::AnyLevel;
use crate::car::{BattleMatch, Sprint, SundayDrive};
use crate::christmas::Zen;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub profile: Profile,
    pub(crate) in_play: Option<InPlay>,
    /// These three wait while other games are played.
    pub(crate) zen: Option<Zen>,
    pub(crate) sprint: Option<Sprint>,
    pub(crate) drive: Option<SundayDrive>,
    pub(crate) unknown: Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InPlay {
    Christmas(Box<ChristmasAttempt>),
    Car(Box<CarAttempt>),
    Chaos(Box<ChaosRun>),
    Battle(Box<BattleMatch>),
    Zen,
    Sprint,
    Drive,
}

impl InPlay {
    /// Whether there is anything to come back to. A match's result is in no profile, so it waits
    /// to be seen.
    pub(crate) fn is_resumable(&self) -> bool {
        match self {
            Self::Christmas(attempt) => attempt.is_open(),
            Self::Car(attempt) => attempt.is_open(),
            Self::Chaos(run) => !run.chaos.is_over(),
            Self::Battle(_) | Self::Zen | Self::Sprint | Self::Drive => true,
        }
    }
}

impl Progress {
    pub fn in_play(&self) -> Option<&InPlay> {
        self.in_play.as_ref()
    }

    /// Gives up whatever game is in progress, but for those that wait.
    pub fn leave(&mut self) {
        self.unknown.in_play = UnknownFields::default();
        match self.in_play.take() {
            Some(InPlay::Christmas(attempt)) => attempt.abandon(&mut self.profile),
            Some(InPlay::Car(attempt)) => attempt.abandon(&mut self.profile),
            Some(
                InPlay::Chaos(_) | InPlay::Battle(_) | InPlay::Zen | InPlay::Sprint | InPlay::Drive,
            )
            | None => {}
        }
    }

    /// The purse and the stock as the next try would find them, with whatever this one gives back.
    pub fn profile_after_leaving(&self) -> Profile {
        let mut progress = self.clone();
        progress.leave();
        progress.profile
    }

    fn enter(&mut self, game: InPlay) {
        self.leave();
        self.in_play = Some(game);
    }

    /// The level being played, in a mode that has levels.
    pub fn level(&self) -> Option<(AnyLevel, Origin)> {
        match self.in_play.as_ref()? {
            InPlay::Christmas(attempt) => Some((attempt.level().clone().into(), attempt.origin)),
            InPlay::Car(attempt) => Some((attempt.level().clone().into(), attempt.origin)),
            InPlay::Chaos(_) | InPlay::Battle(_) | InPlay::Zen | InPlay::Sprint | InPlay::Drive => {
                None
            }
        }
    }

    /// What the game in progress has won, if it has. It is already in the profile.
    pub fn reward(&self) -> Option<Reward> {
        self.christmas_attempt()
            .and_then(ChristmasAttempt::reward)
            .or_else(|| self.car_attempt()?.reward())
    }
}
