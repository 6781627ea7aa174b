//! The one way for a finished game to reach the profile, in any mode.

use serde::{Deserialize, Serialize};

use super::economy::coins_for_win;
use super::modes::{BEST_SCORES, ChaosScore};
use super::profile::{LevelRecord, Profile, Reward};
use crate::any_level::GameId;

/// Where a level came from. Its `id` alone proves nothing, since any file may claim any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    #[default]
    Campaign,
    Daily,
    /// After the campaign's end.
    Endless,
    /// A designer's file, which has no record.
    File,
}

pub(super) enum GameResult<'a> {
    /// `win` is `None` for a defeat.
    Level {
        game: GameId,
        origin: Origin,
        id: Option<&'a str>,
        win: Option<LevelRecord>,
    },
    Chaos(ChaosScore),
    /// A match is won if a person is among its winners.
    Sprint {
        is_won: bool,
    },
    Battle {
        is_won: bool,
    },
}

/// What a result brought.
#[derive(Default)]
pub(super) struct Earned {
    pub reward: Option<Reward>,
    /// Among the best scores of Countdown Chaos.
    pub rank: Option<usize>,
}

/// Of one mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameCounts {
    pub finished: u32,
    pub won: u32,
}

impl GameCounts {
    pub(super) fn larger(self, other: Self) -> Self {
        Self { finished: self.finished.max(other.finished), won: self.won.max(other.won) }
    }
}

impl Profile {
    pub(super) fn record_result(&mut self, result: GameResult<'_>) -> Earned {
        let mut earned = Earned::default();
        let (mode, is_won) = match result {
            GameResult::Level { game, origin, id, win } => {
                let id = id.filter(|_| origin != Origin::File);
                earned.reward = win.map(|win| self.pay_for_win(game, id, win));
                if let (Origin::Campaign, Some(id)) = (origin, id) {
                    self.note_try(id, win.is_some());
                }
                (level_mode(game, origin), win.is_some())
            }
            GameResult::Chaos(score) => {
                earned.rank = self.enter_score(score);
                (Some("chaos"), false)
            }
            GameResult::Sprint { is_won } => (Some("sprint"), is_won),
            GameResult::Battle { is_won } => (Some("battle"), is_won),
        };
        if let Some(mode) = mode {
            self.count_game(mode, is_won);
        }
        earned
    }

    pub(super) fn count_game(&mut self, mode: &str, is_won: bool) {
        let counts = self.games.entry(mode.to_owned()).or_default();
        counts.finished = counts.finished.saturating_add(1);
        counts.won = counts.won.saturating_add(is_won.into());
    }

    /// By the mode's name in saves, such as `battle` or `car-daily`.
    pub fn games(&self, mode: &str) -> GameCounts {
        self.games.get(mode).copied().unwrap_or_default()
    }

    fn pay_for_win(&mut self, game: GameId, id: Option<&str>, win: LevelRecord) -> Reward {
        let records = match game {
            GameId::Christmas => &mut self.christmas,
            GameId::Car => &mut self.car,
        };
        let previous = id.and_then(|id| records.get(id)).copied().unwrap_or_default();
        records.extend(id.map(|id| (id.to_owned(), previous.best(win))));
        let coins = coins_for_win(previous.stars, win.stars);
        self.earn(coins);
        Reward { win, coins, previous }
    }

    fn enter_score(&mut self, entry: ChaosScore) -> Option<usize> {
        let rank = self.chaos_scores.partition_point(|it| it.score >= entry.score);
        if entry.score == 0 || rank >= BEST_SCORES {
            return None;
        }
        self.chaos_scores.insert(rank, entry);
        self.chaos_scores.truncate(BEST_SCORES);
        Some(rank)
    }
}

fn level_mode(game: GameId, origin: Origin) -> Option<&'static str> {
    match (game, origin) {
        (GameId::Christmas, Origin::Campaign) => Some("christmas-campaign"),
        (GameId::Christmas, Origin::Daily) => Some("christmas-daily"),
        (GameId::Car, Origin::Campaign) => Some("car-campaign"),
        (GameId::Car, Origin::Daily) => Some("car-daily"),
        (GameId::Christmas, Origin::Endless) => Some("christmas-endless"),
        (GameId::Car, Origin::Endless) => Some("car-endless"),
        (_, Origin::File) => None,
    }
}
