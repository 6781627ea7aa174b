//! A Battle with its computer player, as it is kept from one launch to the next.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Battle, BattleBot};
use crate::car::level::Level;
use crate::car::moves::Move;
use crate::car::skill::Skill;
use crate::level_file::LevelError;
use crate::notation::{join, parse_moves};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SavedBattle", into = "SavedBattle")]
pub struct BattleMatch {
    pub battle: Battle,
    computer: Option<BattleBot>,
}

impl BattleMatch {
    /// The side that the computer takes, if it plays.
    pub const FAR_SIDE: usize = 1;

    /// Against the computer, or with `None` against another person.
    pub fn new(battle: Battle, rival: Option<Skill>, seed: u64) -> Self {
        Self { battle, computer: rival.map(|skill| BattleBot::new(Self::FAR_SIDE, skill, seed)) }
    }

    pub fn rival(&self) -> Option<Skill> {
        self.computer.as_ref().map(BattleBot::skill)
    }

    pub fn is_person(&self, side: usize) -> bool {
        side == 0 || side == Self::FAR_SIDE && self.computer.is_none()
    }

    /// Returns a move of the computer's that has come due, which the caller is to make.
    pub fn pass_time(&mut self, millis: u32) -> Option<Move> {
        self.battle.pass_time(millis);
        self.computer.as_mut()?.think(&mut self.battle, millis)
    }
}

/// What one side did and when, written `4200:0:c1` or `5100:1:block`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Action {
    pub millis: u32,
    pub side: usize,
    /// `None` for sending a Traffic Block.
    pub chosen: Option<Move>,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:", self.millis, self.side)?;
        match self.chosen {
            Some(chosen) => chosen.fmt(f),
            None => f.write_str("block"),
        }
    }
}

impl FromStr for Action {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        let read = || {
            let (millis, rest) = text.split_once(':')?;
            let (side, what) = rest.split_once(':')?;
            Some(Self {
                millis: millis.parse().ok()?,
                side: side.parse().ok().filter(|&side| side < 2)?,
                chosen: if what == "block" { None } else { Some(what.parse().ok()?) },
            })
        };
        read().ok_or_else(|| LevelError::new("actions", format!("{text:?} is not an action")))
    }
}

/// The actions are kept rather than the position, so that no save can hold an impossible one.
#[derive(Serialize, Deserialize)]
struct SavedBattle {
    level: Level,
    actions: String,
    millis: u32,
    computer: Option<BattleBot>,
}

impl From<BattleMatch> for SavedBattle {
    fn from(BattleMatch { battle, computer }: BattleMatch) -> Self {
        Self {
            actions: join(&battle.actions),
            millis: battle.millis,
            level: battle.level,
            computer,
        }
    }
}

impl TryFrom<SavedBattle> for BattleMatch {
    type Error = LevelError;

    fn try_from(saved: SavedBattle) -> Result<Self, LevelError> {
        let SavedBattle { level, actions, millis, computer } = saved;
        if computer.as_ref().is_some_and(|bot| bot.side() != Self::FAR_SIDE) {
            return Err(LevelError::new("computer", "is on the wrong side"));
        }
        let mut battle = Battle::new(level);
        for Action { millis, side, chosen } in parse_moves(&actions)? {
            battle.pass_time(millis.saturating_sub(battle.millis));
            let done = match chosen {
                Some(chosen) => battle.play(side, chosen, &mut |_| {}),
                None => battle.send_block(side),
            };
            done.map_err(|error| LevelError::new("actions", error))?;
        }
        battle.pass_time(millis.saturating_sub(battle.millis));
        Ok(Self { battle, computer })
    }
}
