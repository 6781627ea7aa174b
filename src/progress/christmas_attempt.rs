//! A try at a Christmas level, with what it costs and what it pays.

use serde::{Deserialize, Serialize};

use super::economy::{Booster, extension_price};
use super::profile::{LevelRecord, Profile, Reward};
use super::results::{GameResult, Origin};
use super::statistics::Statistic;
use super::{InPlay, Progress, Stake};
use crate::any_level::GameId;
use crate::christmas::{
    Defeat, Game, HeadStart, Level, Limit, Move, Outcome, Refused, Sink, Snapshot, Victory,
};
use crate::difficulty::Difficulty;
use crate::level_file::LevelError;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SavedChristmasAttempt", into = "SavedChristmasAttempt")]
pub struct ChristmasAttempt {
    level: Level,
    pub(super) origin: Origin,
    game: Game,
    outlay: Outlay,
    reward: Option<Reward>,
}

/// What the player has put into an attempt, so that it can be given back.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Outlay {
    boosters: Vec<Booster>,
    coins: u32,
    extensions: u32,
    has_moved: bool,
    /// It began with a gift, or a free booster.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    had_help: bool,
    /// The vault booster that this try has one of for nothing, until it is used.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    free: Option<Booster>,
}

impl ChristmasAttempt {
    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn free_booster(&self) -> Option<Booster> {
        self.outlay.free
    }

    /// Already paid into the profile.
    pub fn reward(&self) -> Option<Reward> {
        self.reward
    }

    /// The price of playing on, if that is on offer.
    pub fn extension_price(&self) -> Option<u32> {
        let is_on_offer = self.game.outcome() == Outcome::Lost(Defeat::LimitReached);
        is_on_offer.then(|| extension_price(self.outlay.extensions))
    }

    /// Whether there is anything to come back to.
    pub(super) fn is_open(&self) -> bool {
        self.game.outcome() == Outcome::Playing || self.extension_price().is_some()
    }

    pub(super) fn stake(&self, coins: u32) -> Option<Stake> {
        if let Some(price) = self.extension_price() {
            return (price <= coins).then_some(Stake::Offer);
        }
        let has_spent = self.outlay.coins > 0 || !self.outlay.boosters.is_empty();
        let stake = if has_spent { Stake::Spending } else { Stake::Moves };
        (self.is_open() && self.outlay.has_moved).then_some(stake)
    }

    pub(super) fn pass_time(&mut self, millis: u32) {
        self.game.pass_time(millis);
    }

    /// Pays out a win at once, so that quitting during the fireworks loses nothing.
    fn settle_up(&mut self, profile: &mut Profile, sink: &mut impl Sink) {
        if let Some(Victory { score, stars }) = self.game.victory(sink) {
            let win = LevelRecord { stars, best_score: score, fewest_moves: None };
            self.reward = profile.record_result(self.result(Some(win))).reward;
            let is_unaided =
                self.outlay.boosters.is_empty() && self.outlay.coins == 0 && !self.outlay.had_help;
            let is_hard = self.level.difficulty() == Difficulty::Hard;
            profile.note(Statistic::UnaidedHardWins, (is_hard && is_unaided).into());
            profile.note(
                Statistic::LastMoveWins,
                (self.game.budget().left() == Limit::Moves(0)).into(),
            );
        } else if self.game.outcome() == Outcome::Lost(Defeat::NoSwaps) {
            // No fault of the player's, so the try counts for nothing.
            self.refund(profile);
        }
    }

    fn result(&self, win: Option<LevelRecord>) -> GameResult<'_> {
        GameResult::Level { game: GameId::Christmas, origin: self.origin, id: self.level.id(), win }
    }

    /// A defeat is final only now. Boosters equipped for an attempt that never saw a move go
    /// back to the inventory.
    pub(super) fn abandon(mut self, profile: &mut Profile) {
        if self.extension_price().is_some() {
            profile.record_result(self.result(None));
        }
        if !self.outlay.has_moved {
            self.refund(profile);
        }
    }

    fn refund(&mut self, profile: &mut Profile) {
        self.outlay.boosters.drain(..).for_each(|booster| profile.add(booster));
        profile.earn(std::mem::take(&mut self.outlay.coins));
    }
}

impl Progress {
    pub fn christmas_attempt(&self) -> Option<&ChristmasAttempt> {
        if let Some(InPlay::Christmas(attempt)) = &self.in_play { Some(attempt) } else { None }
    }

    /// Whether the game in play has one of a vault booster to use.
    pub fn has_to_hand(&self, booster: Booster) -> bool {
        self.profile.stock(booster) > 0
            || self.christmas_attempt().is_some_and(|it| it.free_booster() == Some(booster))
    }

    /// Leaves any game and begins this one, with those of the `wanted` boosters that are owned.
    /// Where a gift is due, it has them all for nothing.
    pub fn start_christmas_level(
        &mut self,
        level: Level,
        origin: Origin,
        seed: u64,
        wanted: HeadStart,
    ) {
        self.leave();
        let mut outlay = Outlay::default();
        let is_gift = self.profile.is_gift_due(&level, origin);
        outlay.free = self.profile.free_booster(&level, origin);
        outlay.had_help = is_gift || outlay.free.is_some();
        let mut equip = |is_wanted: bool, booster: Booster| {
            let is_free = outlay.free.take_if(|it| *it == booster).is_some() || is_gift;
            let is_taken = is_wanted && !is_free && self.profile.take(booster);
            outlay.boosters.extend(is_taken.then_some(booster));
            is_taken || is_free
        };
        let head_start = HeadStart {
            rainbow: equip(wanted.rainbow, Booster::Rainbow),
            extra_moves: equip(wanted.extra_moves, Booster::ExtraMoves),
        };
        let game = Game::with_head_start(&level, seed, head_start);
        self.enter(InPlay::Christmas(Box::new(ChristmasAttempt {
            level,
            origin,
            game,
            outlay,
            reward: None,
        })));
    }

    /// Plays a move, and the Bonus Blast too if it wins. A refused booster is not spent.
    pub(super) fn play_level(&mut self, chosen: Move, sink: &mut impl Sink) -> Result<(), Refused> {
        let Some(InPlay::Christmas(attempt)) = &mut self.in_play else { return Err(Refused) };
        let booster = Booster::used_by(chosen);
        let mut game =
            if booster.is_some() { attempt.game.for_booster() } else { attempt.game.clone() };
        let paid_for = booster.filter(|&it| Some(it) != attempt.outlay.free);
        if !game.allows(chosen) || paid_for.is_some_and(|used| !self.profile.take(used)) {
            return Err(Refused);
        }
        game.play(chosen, sink)?;
        attempt.game = game;
        attempt.outlay.free.take_if(|it| Some(*it) == booster);
        attempt.outlay.boosters.extend(paid_for);
        attempt.outlay.has_moved = true;
        attempt.settle_up(&mut self.profile, sink);
        Ok(())
    }

    /// Buys more moves or time after a defeat.
    pub fn extend(&mut self, sink: &mut impl Sink) -> Result<(), Refused> {
        let Some(InPlay::Christmas(attempt)) = &mut self.in_play else { return Err(Refused) };
        let price = attempt.extension_price().ok_or(Refused)?;
        self.profile.pay(price).map_err(|_| Refused)?;
        attempt.outlay.coins = attempt.outlay.coins.saturating_add(price);
        attempt.outlay.extensions = attempt.outlay.extensions.saturating_add(1);
        attempt.game.extend(sink)?;
        attempt.settle_up(&mut self.profile, sink);
        Ok(())
    }
}

/// It carries its level, so that retuning a shipped level cannot break a game in progress.
#[derive(Serialize, Deserialize)]
struct SavedChristmasAttempt {
    level: Level,
    #[serde(default)]
    origin: Origin,
    game: Snapshot,
    outlay: Outlay,
}

impl From<ChristmasAttempt> for SavedChristmasAttempt {
    fn from(attempt: ChristmasAttempt) -> Self {
        Self {
            game: Snapshot::of(&attempt.game),
            level: attempt.level,
            origin: attempt.origin,
            outlay: attempt.outlay,
        }
    }
}

impl TryFrom<SavedChristmasAttempt> for ChristmasAttempt {
    type Error = LevelError;

    fn try_from(saved: SavedChristmasAttempt) -> Result<Self, LevelError> {
        let game = saved.game.restore(&saved.level)?;
        Ok(Self {
            level: saved.level,
            origin: saved.origin,
            game,
            outlay: saved.outlay,
            reward: None,
        })
    }
}
