//! Sprint's computer players. They think on a guess at the lot, so they know nothing hidden.
//!
//! Easy grabs what matches and sometimes anything at all. Normal weighs one move. Hard weighs its
//! whole turn, tows included, and what that leaves within the next player's reach.

use std::sync::Arc;

use super::round::{Play, Round};
use crate::car::bay::BAY_SLOTS;
use crate::car::bot::Bot;
use crate::car::hint::guess;
use crate::car::ledger::{PERFECT_POINTS, SPARE_TRUCK_POINTS, set_points};
use crate::car::model::Model;
use crate::car::moves::Move;
use crate::car::seat::Skill;
use crate::random::Random;

/// What a bay with so many vehicles in it costs in risk.
const CROWDING: [i32; BAY_SLOTS + 1] = [0, 0, 20, 70, 200, 550, 1600, 2000];
/// How many of its best moves Hard follows up, at each move of its turn.
const BREADTHS: [usize; 4] = [8, 3, 1, 1];
/// Plays this close in worth are chosen between by luck.
const WHIM: usize = 25;

pub fn choose(round: &Round, skill: Skill, random: &mut Random) -> Option<Play> {
    if round.is_over() {
        return None;
    }
    let mut seen = round.clone();
    seen.lot = Arc::new(guess(&round.lot, round.traffic.parked()));
    if skill == Skill::Easy {
        return impulse(&seen, random);
    }
    let breadths: &[usize] = if skill == Skill::Hard { &BREADTHS } else { &[] };
    let thinker = Thinker { seat: seen.turn(), is_hard: skill == Skill::Hard };
    let options = thinker.options(&seen, breadths).into_iter();
    options.max_by_key(|&(_, worth)| worth + random.below(WHIM) as i32).map(|(play, _)| play)
}

fn impulse(round: &Round, random: &mut Random) -> Option<Play> {
    if round.can_end_turn() && random.one_in(2) {
        return Some(Play::EndTurn);
    }
    let bot = if random.one_in(4) { Bot::Random } else { Bot::Greedy };
    bot.pick(&round.lot, &round.traffic, round.turn(), random).map(Play::Move)
}

struct Thinker {
    seat: usize,
    is_hard: bool,
}

impl Thinker {
    /// Each play with the worth of the best turn that it begins.
    fn options(&self, round: &Round, breadths: &[usize]) -> Vec<(Play, i32)> {
        let mut options: Vec<(Play, Round, i32)> = (self.plays(round).into_iter())
            .filter_map(|play| {
                let mut after = round.clone();
                after.play(play, &mut |_| {}).ok()?;
                let worth = self.worth(&after);
                Some((play, after, worth))
            })
            .collect();
        if let Some((&breadth, deeper)) = breadths.split_first() {
            options.sort_by_key(|&(_, _, worth)| -worth);
            let goes_on = |it: &Round| it.turns_ended() == round.turns_ended() && !it.is_over();
            for (_, after, worth) in options.iter_mut().filter(|it| goes_on(&it.1)).take(breadth) {
                let onward = self.options(after, deeper).into_iter().map(|(_, worth)| worth);
                *worth = onward.max().unwrap_or(*worth);
            }
        }
        options.into_iter().map(|(play, _, worth)| (play, worth)).collect()
    }

    fn plays(&self, round: &Round) -> Vec<Play> {
        let (lot, parked, own) =
            (&round.lot, round.traffic.parked(), round.traffic.seat(self.seat));
        // A tow is worth its truck only to get out of a tight spot.
        let may_tow = self.is_hard && own.tow_trucks > 0 && own.bay.slots().len() >= BAY_SLOTS - 2;
        let moves = parked.iter().filter_map(|id| match lot.is_free(id, parked) {
            true => lot.handle(id, parked).map(Move::Point),
            false if may_tow => lot.handle(id, parked).map(Move::Tow),
            false => None,
        });
        moves.map(Play::Move).chain([Play::EndTurn]).collect()
    }

    fn worth(&self, round: &Round) -> i32 {
        let (lot, parked, own) =
            (&round.lot, round.traffic.parked(), round.traffic.seat(self.seat));
        let prospect = |(model, _, count): (Model, usize, usize)| match (model, count) {
            (Model::Hypercar, _) => 700 * count as i32,
            (_, 1) => set_points(model) / 8,
            _ => set_points(model) / 2 + 150,
        };
        let prospects = own.bay.runs().map(prospect).sum::<i32>() - CROWDING[own.bay.slots().len()];
        let to_come = own.tow_trucks as i32 * SPARE_TRUCK_POINTS
            + if own.has_gridlocked { 0 } else { PERFECT_POINTS };
        let banked = round.ledger(self.seat).total() + if parked.is_empty() { 0 } else { to_come };
        let rival = (self.seat + 1) % round.traffic.seats().len();
        if !self.is_hard || rival == self.seat {
            return banked + prospects;
        }
        let pairs = round.traffic.seat(rival).bay.runs().filter(|&(_, _, count)| count == 2);
        let within_reach = pairs.filter(|&(model, ..)| lot.free_as(model, parked).next().is_some());
        banked + prospects
            - within_reach.map(|(model, ..)| set_points(model) / 2 + 100).sum::<i32>()
    }
}
