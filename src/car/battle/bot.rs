//! Battle's computer players, who differ in pace, in care, and in when they send a block.

use serde::{Deserialize, Serialize};

use super::{Battle, MAX_BLOCKS};
use crate::car::bay::BAY_SLOTS;
use crate::car::bot::{Bot, favourite};
use crate::car::game::SOLO;
use crate::car::moves::Move;
use crate::car::skill::Skill;
use crate::random::{Random, Stream};

struct Style {
    /// Between two moves, in milliseconds.
    usual_pause: usize,
    /// Before one move in so many it stops for as long again, times `nap`.
    naps_once_in: usize,
    nap: usize,
    /// With this many in its bay it plans its next set.
    plans_from: usize,
    blocking: Blocking,
}

#[derive(Clone, Copy)]
enum Blocking {
    Never,
    OnceIn(usize),
    /// When it can hold no more.
    Hoards,
    /// When the other bay has this many in it.
    Pounces(usize),
}

fn style(skill: Skill) -> Style {
    use Blocking::{Hoards, Never, OnceIn, Pounces};

    let (usual_pause, naps_once_in, nap, plans_from, blocking) = match skill {
        Skill::Learner => (2100, 6, 2, BAY_SLOTS - 3, Never),
        Skill::Easy => (1800, 6, 1, BAY_SLOTS - 3, OnceIn(6)),
        Skill::Steady => (1480, 6, 1, 2, OnceIn(4)),
        Skill::Normal => (1450, 1, 0, 0, OnceIn(2)),
        Skill::Brisk => (420, 5, 9, 2, OnceIn(2)),
        Skill::Sharp => (830, 6, 1, 0, Hoards),
        Skill::Hard => (700, 6, 1, 0, OnceIn(1)),
        Skill::Champion => (640, 1, 0, 0, Pounces(3)),
    };
    Style { usual_pause, naps_once_in, nap, plans_from, blocking }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BattleBot {
    side: usize,
    skill: Skill,
    random: Random,
    millis_to_move: u32,
}

impl BattleBot {
    pub fn new(side: usize, skill: Skill, seed: u64) -> Self {
        let random = Random::new(seed.wrapping_mul(2).wrapping_add(side as u64), Stream::Bot);
        let mut bot = Self { side, skill, random, millis_to_move: 0 };
        // It looks the lot over first, as a person would.
        bot.millis_to_move = bot.pause() + 800;
        bot
    }

    pub fn side(&self) -> usize {
        self.side
    }

    pub fn skill(&self) -> Skill {
        self.skill
    }

    /// Lets time pass. It may send a block, and returns a move when one is due.
    pub fn think(&mut self, battle: &mut Battle, millis: u32) -> Option<Move> {
        if !battle.can_act(self.side) {
            return None;
        }
        self.millis_to_move = self.millis_to_move.saturating_sub(millis);
        if self.millis_to_move > 0 {
            return None;
        }
        self.millis_to_move = self.pause();
        if self.wants_to_block(battle) {
            battle.send_block(self.side).ok();
        }
        let position = battle.position(self.side);
        let (lot, traffic) = (position.lot(), position.traffic());
        let is_careful = position.dashboard().bay.slots().len() >= style(self.skill).plans_from;
        let bot = if is_careful { Bot::Planner } else { Bot::Greedy };
        favourite(self.skill, lot, traffic, SOLO)
            .or_else(|| bot.pick(lot, traffic, SOLO, &mut self.random))
    }

    fn wants_to_block(&mut self, battle: &Battle) -> bool {
        match style(self.skill).blocking {
            Blocking::Never => false,
            Blocking::OnceIn(moves) => self.random.one_in(moves),
            Blocking::Hoards => battle.blocks(self.side) == MAX_BLOCKS,
            Blocking::Pounces(count) => {
                battle.position(1 - self.side).dashboard().bay.slots().len() >= count
            }
        }
    }

    fn pause(&mut self) -> u32 {
        let Style { usual_pause: usual, naps_once_in, nap, .. } = style(self.skill);
        let nap = if self.random.one_in(naps_once_in) { nap * usual } else { 0 };
        (usual * 2 / 3 + self.random.below(usual * 2 / 3) + nap) as u32
    }
}
