//! Battle's computer players, who differ in pace, in care, and in how soon they send a block.

use serde::{Deserialize, Serialize};

use super::Battle;
use crate::car::bay::BAY_SLOTS;
use crate::car::bot::Bot;
use crate::car::game::SOLO;
use crate::car::moves::Move;
use crate::car::seat::Skill;
use crate::random::{Random, Stream};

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
        let (forgetfulness, slots_held_in_reserve) = match self.skill {
            Skill::Easy => (6, 3),
            Skill::Normal => (2, 5),
            Skill::Hard => (1, BAY_SLOTS),
        };
        if self.random.one_in(forgetfulness) {
            battle.send_block(self.side).ok();
        }
        let position = battle.position(self.side);
        let is_careful =
            position.dashboard().bay.slots().len() + slots_held_in_reserve >= BAY_SLOTS;
        let bot = if is_careful { Bot::Planner } else { Bot::Greedy };
        bot.pick(position.lot(), position.traffic(), SOLO, &mut self.random)
    }

    /// Mostly brisk, with now and then a longer look.
    fn pause(&mut self) -> u32 {
        let usual = match self.skill {
            Skill::Easy => 1700,
            Skill::Normal => 1150,
            Skill::Hard => 700,
        };
        let long_look = if self.random.one_in(6) { usual } else { 0 };
        (usual * 2 / 3 + self.random.below(usual * 2 / 3) + long_look) as u32
    }
}
