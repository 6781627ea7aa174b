//! Sprint's computer players. They think on a guess at the lot, so they know nothing hidden.

use std::ops::Range;
use std::sync::Arc;

use super::round::{Play, Round};
use crate::car::bay::BAY_SLOTS;
use crate::car::bot::{Bot, favourite};
use crate::car::hint::guess;
use crate::car::ledger::{PERFECT_POINTS, SPARE_TRUCK_POINTS, set_points};
use crate::car::model::Model;
use crate::car::moves::Move;
use crate::car::skill::Skill;
use crate::random::Random;

/// What a bay with so many vehicles in it costs in risk.
const CROWDING: [i32; BAY_SLOTS + 1] = [0, 0, 20, 70, 200, 550, 1600, 2000];
/// Plays this close in worth are chosen between by luck.
const WHIM: usize = 25;

struct Style {
    /// How many of its best moves it follows up, at each move of its turn.
    breadths: &'static [usize],
    /// The percentage of its plays that are made on impulse.
    lapses: usize,
    /// What it thinks of one more move, beyond what that is worth.
    eagerness: i32,
    /// What it thinks of a vehicle that it is fond of, likewise.
    fondness: i32,
    tows: bool,
    /// It takes what the next player needs.
    spoils: bool,
    /// It imagines the next player's turn.
    foresees: bool,
    /// In milliseconds, before each play.
    pause: Range<u32>,
}

const PLAIN: Style = Style {
    breadths: &[],
    lapses: 0,
    eagerness: 0,
    fondness: 0,
    tows: false,
    spoils: false,
    foresees: false,
    pause: 300..800,
};
const WHOLE_TURN: Style = Style { breadths: &[8, 3, 1, 1], tows: true, ..PLAIN };

fn style(skill: Skill) -> Style {
    match skill {
        Skill::Learner => Style { lapses: 100, pause: 900..1500, ..PLAIN },
        Skill::Easy => Style { lapses: 100, ..PLAIN },
        Skill::Steady => Style { lapses: 60, fondness: 400, ..PLAIN },
        Skill::Normal => Style { lapses: 15, eagerness: -60, pause: 600..1000, ..PLAIN },
        Skill::Brisk => Style { breadths: &[3], lapses: 6, eagerness: 60, pause: 50..150, ..PLAIN },
        Skill::Sharp => Style { lapses: 3, fondness: 100, ..WHOLE_TURN },
        Skill::Hard => Style { spoils: true, ..WHOLE_TURN },
        Skill::Champion => Style { foresees: true, pause: 600..1100, ..WHOLE_TURN },
    }
}

pub fn pause(skill: Skill, random: &mut Random) -> u32 {
    let range = style(skill).pause;
    range.start + random.below(range.len()) as u32
}

pub fn choose(round: &Round, skill: Skill, random: &mut Random) -> Option<Play> {
    if round.is_over() {
        return None;
    }
    let mut seen = round.clone();
    seen.lot = Arc::new(guess(&round.lot, round.traffic.parked()));
    let thinker = Thinker { seat: seen.turn(), skill, style: style(skill) };
    if random.below(100) < thinker.style.lapses {
        return impulse(&seen, skill, random);
    }
    let options = thinker.options(&seen, thinker.style.breadths).into_iter();
    let appeal = |(play, worth): (Play, i32)| {
        (play, worth + thinker.bias(&seen, play) + random.below(WHIM) as i32)
    };
    options.map(appeal).max_by_key(|&(_, appeal)| appeal).map(|(play, _)| play)
}

/// What matches, and now and then anything at all.
fn impulse(round: &Round, skill: Skill, random: &mut Random) -> Option<Play> {
    let is_learner = skill == Skill::Learner;
    if let Some(chosen) = favourite(skill, &round.lot, &round.traffic, round.turn()) {
        return Some(Play::Move(chosen));
    }
    if round.can_end_turn() && (is_learner || random.one_in(2)) {
        return Some(Play::EndTurn);
    }
    let bot = if random.one_in(if is_learner { 2 } else { 5 }) { Bot::Random } else { Bot::Greedy };
    bot.pick(&round.lot, &round.traffic, round.turn(), random).map(Play::Move)
}

struct Thinker {
    seat: usize,
    skill: Skill,
    style: Style,
}

impl Thinker {
    /// What its habits add to a play's worth.
    fn bias(&self, round: &Round, play: Play) -> i32 {
        let (Play::Move(Move::Point(spot)), parked) = (play, round.traffic.parked()) else {
            return 0;
        };
        let model = round.lot.topmost(spot, parked).and_then(|id| round.lot.arrives_as(id, parked));
        let is_fond = model.is_some_and(|it| self.skill.is_fond_of(it));
        self.style.eagerness + if is_fond { self.style.fondness } else { 0 }
    }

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
        let may_tow =
            self.style.tows && own.tow_trucks > 0 && own.bay.slots().len() >= BAY_SLOTS - 2;
        let moves = parked.iter().filter_map(|id| match lot.is_free(id, parked) {
            true => lot.handle(id, parked).map(Move::Point),
            false if may_tow => lot.handle(id, parked).map(Move::Tow),
            false => None,
        });
        moves.map(Play::Move).chain([Play::EndTurn]).collect()
    }

    fn worth(&self, round: &Round) -> i32 {
        let rival = (self.seat + 1) % round.traffic.seats().len();
        let is_rivals_turn = rival != self.seat && round.turn() == rival;
        if self.style.foresees && rival != self.seat {
            let after = if is_rivals_turn { likely_turn(round) } else { round.clone() };
            return standing(&after, self.seat) - standing(&after, rival);
        }
        let own = standing(round, self.seat);
        if !self.style.spoils || rival == self.seat {
            return own;
        }
        let (lot, parked) = (&round.lot, round.traffic.parked());
        let pairs = round.traffic.seat(rival).bay.runs().filter(|&(_, _, count)| count == 2);
        let within_reach = pairs.filter(|&(model, ..)| lot.free_as(model, parked).next().is_some());
        own - within_reach.map(|(model, ..)| set_points(model) / 2 + 100).sum::<i32>()
    }
}

/// The round after its player has made the best of each move in turn.
fn likely_turn(round: &Round) -> Round {
    let (thinker, mut after) =
        (Thinker { seat: round.turn(), skill: Skill::Normal, style: PLAIN }, round.clone());
    while after.turns_ended() == round.turns_ended()
        && let Some((play, _)) =
            thinker.options(&after, &[]).into_iter().max_by_key(|&(_, worth)| worth)
        && after.play(play, &mut |_| {}).is_ok()
    {}
    after
}

/// What a seat has banked, and what its bay may bring or cost.
fn standing(round: &Round, seat: usize) -> i32 {
    let own = round.traffic.seat(seat);
    let prospect = |(model, _, count): (Model, usize, usize)| match (model, count) {
        (Model::Hypercar, _) => 700 * count as i32,
        (_, 1) => set_points(model) / 8,
        _ => set_points(model) / 2 + 150,
    };
    let prospects = own.bay.runs().map(prospect).sum::<i32>() - CROWDING[own.bay.slots().len()];
    let to_come = own.tow_trucks as i32 * SPARE_TRUCK_POINTS
        + if own.has_gridlocked { 0 } else { PERFECT_POINTS };
    round.ledger(seat).total()
        + prospects
        + if round.traffic.parked().is_empty() { 0 } else { to_come }
}
