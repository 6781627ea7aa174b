//! A try at a car level, with what it costs and what it pays.

use serde::{Deserialize, Serialize};

use super::economy::{Booster, HINT_PRICE, extension_price};
use super::profile::{LevelRecord, Profile, Reward};
use super::results::{GameResult, Origin};
use super::{InPlay, Progress, Stake};
use crate::any_level::GameId;
use crate::car::{Event, Game, Level, Move, Outcome, Refused, Step, SundayDrive, Tool};
use crate::level_file::LevelError;
use crate::notation::{join, parse_moves};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SavedCarAttempt", into = "SavedCarAttempt")]
pub struct CarAttempt {
    level: Level,
    pub(super) origin: Origin,
    game: Game,
    /// Bought, and good until the next move.
    hint: Option<Move>,
    /// Its first step is an Eighth Slot that cost nothing.
    has_gift: bool,
    reward: Option<Reward>,
}

impl CarAttempt {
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

    /// The price of more moves or of a rescue, if either is on offer. One that is known not to be enough is not.
    pub fn extension_price(&self) -> Option<u32> {
        let bought = self.game.steps().iter().filter(|&&step| step == Step::PlayOn).count();
        self.game.is_worth_playing_on().then(|| extension_price(bought as u32))
    }

    /// Whether there is anything to come back to.
    pub(super) fn is_open(&self) -> bool {
        self.game.outcome() == Outcome::Playing || self.game.can_play_on()
    }

    pub(super) fn stake(&self, coins: u32) -> Option<Stake> {
        let steps = self.game.steps().get(self.has_gift.into()..).unwrap_or_default();
        if self.game.outcome() != Outcome::Playing {
            let can_pay = self.extension_price().is_some_and(|price| price <= coins);
            (can_pay || self.game.offers_undo()).then_some(Stake::Offer)
        } else if self.hint.is_some() || steps.iter().any(|step| !matches!(step, Step::Move(_))) {
            Some(Stake::Spending)
        } else {
            (!steps.is_empty()).then_some(Stake::Moves)
        }
    }

    /// A defeat that could have been played on from is final only now.
    pub(super) fn abandon(mut self, profile: &mut Profile) {
        if self.game.can_play_on() {
            self.finish(profile);
        }
    }

    fn finish(&mut self, profile: &mut Profile) {
        let win = (self.game.outcome() == Outcome::Won).then(|| LevelRecord {
            stars: self.game.stars(),
            best_score: self.game.ledger().total().unsigned_abs().into(),
            fewest_moves: Some(self.game.moves_used()),
        });
        profile.note_ledger(&self.game.ledger());
        let (origin, id) = (self.origin, self.level.id());
        let result = GameResult::Level { game: GameId::Car, origin, id, win };
        self.reward = profile.record_result(result).reward;
    }
}

impl Progress {
    pub fn car_attempt(&self) -> Option<&CarAttempt> {
        if let Some(InPlay::Car(attempt)) = &self.in_play { Some(attempt) } else { None }
    }

    /// Leaves any game and begins this one.
    pub fn start_car_level(&mut self, level: Level, origin: Origin) {
        // The try that is left may be the defeat that brings the gift.
        self.leave();
        let mut game = Game::new(&level);
        let has_gift =
            self.profile.is_slot_due(&level, origin) && game.use_tool(Tool::Slot).is_ok();
        let attempt = CarAttempt { game, level, origin, hint: None, has_gift, reward: None };
        self.enter(InPlay::Car(Box::new(attempt)));
    }

    /// Plays a move, and pays out at once if it wins.
    pub fn drive(&mut self, chosen: Move, sink: &mut impl FnMut(Event)) -> Result<(), Refused> {
        let Some(InPlay::Car(attempt)) = &mut self.in_play else { return Err(Refused) };
        if chosen == Move::Undo && !attempt.game.offers_undo() {
            return Err(Refused);
        }
        attempt.game.play(chosen, sink)?;
        attempt.hint = None;
        if !attempt.is_open() {
            attempt.finish(&mut self.profile);
        }
        Ok(())
    }

    /// The lot that is being played alone, in a level or on a Sunday Drive.
    pub fn solo_car_game(&self) -> Option<&Game> {
        self.car_attempt().map(CarAttempt::game).or(self.sunday_drive().map(SundayDrive::game))
    }

    pub fn hint_price(&self) -> u32 {
        if self.sunday_drive().is_some() { 0 } else { HINT_PRICE }
    }

    /// Pays for a move that a search has found, and keeps it to be shown. A free one need not be kept.
    pub fn buy_hint(&mut self, found: Move) -> Result<(), Refused> {
        if self.hint_price() == 0 {
            return Ok(());
        }
        let Some(InPlay::Car(attempt)) = &mut self.in_play else { return Err(Refused) };
        self.profile.pay(HINT_PRICE).map_err(|_| Refused)?;
        attempt.hint = Some(found);
        Ok(())
    }

    /// Takes a tool from stock, or with none there buys it. One that cannot be used costs nothing.
    pub fn use_tool(&mut self, booster: Booster) -> Result<(), Refused> {
        let Some(InPlay::Car(attempt)) = &mut self.in_play else { return Err(Refused) };
        let tool = booster.tool().filter(|&tool| attempt.game.can_use(tool)).ok_or(Refused)?;
        if !self.profile.take(booster) {
            self.profile.pay(booster.price()).map_err(|_| Refused)?;
        }
        attempt.game.use_tool(tool)
    }

    /// Buys more moves or a rescue after a defeat.
    pub fn extend_car_level(&mut self, sink: &mut impl FnMut(Event)) -> Result<(), Refused> {
        let Some(InPlay::Car(attempt)) = &mut self.in_play else { return Err(Refused) };
        self.profile.pay(attempt.extension_price().ok_or(Refused)?).map_err(|_| Refused)?;
        attempt.game.play_on(sink)
    }
}

/// The steps are kept rather than the position, so that undo survives a restart.
#[derive(Serialize, Deserialize)]
struct SavedCarAttempt {
    level: Level,
    #[serde(default)]
    origin: Origin,
    steps: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    has_gift: bool,
}

impl From<CarAttempt> for SavedCarAttempt {
    fn from(attempt: CarAttempt) -> Self {
        let hint = attempt.hint.map(|hint| hint.to_string());
        Self {
            steps: join(attempt.game.steps()),
            hint,
            has_gift: attempt.has_gift,
            level: attempt.level,
            origin: attempt.origin,
        }
    }
}

impl TryFrom<SavedCarAttempt> for CarAttempt {
    type Error = LevelError;

    fn try_from(
        SavedCarAttempt { level, origin, steps, hint, has_gift }: SavedCarAttempt,
    ) -> Result<Self, LevelError> {
        let steps = parse_moves(&steps).map_err(|error| LevelError::new("steps", error))?;
        let game = Game::replay(&level, &steps).map_err(|error| LevelError::new("steps", error))?;
        let hint = hint.and_then(|hint| hint.parse().ok());
        Ok(Self { level, origin, game, hint, has_gift, reward: None })
    }
}
