//! Playback: a track for each vehicle that is moving or in the bay.
//!
//! Vehicles leave the lot the moment they are sent, but the bay takes them strictly in turn, each
//! after the last one's set has left. A trip is slowed as much as that needs.

mod bay;
mod convoy;
mod mechanics;
mod rival;
mod stalls;

use std::collections::BTreeMap;

use tinsel_traffic_ui::BayPlace;

use super::mechanic_looks::tag_look;
use super::roads::{Roads, stall_pose};
use crate::app::drawing::effects::{Effect, Effects, GOLD, floater};
use crate::app::drawing::motion::{Ease, Pose, Track};
use crate::app::services::audio::{Sound, Soundtrack};
use crate::car::{Event, Item, Lot, Model, Outcome, Position, VehicleId};
use crate::random::{Random, Stream};

const SLIDE_TIME: f32 = 0.18;
/// How long a convoy takes to clear its slots.
const PULL_OUT_TIME: f32 = 0.3;
const LONGEST_WAIT: f32 = 1.6;
const REMARK_TIME: f32 = 1.6;
/// About two frames.
const NEW_MOVE_TIME: f32 = 0.03;

/// The figures on the dashboard, which wait for the vehicle that changes them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Readings {
    pub score: i32,
    pub combo: u32,
}

pub struct Playback {
    pub now: f32,
    pub roads: Roads,
    /// Vehicles off the lot. Those in the bay stay, and the rest end.
    pub drivers: BTreeMap<VehicleId, Track<Model>>,
    pub tow_trucks: Vec<Track<Model>>,
    /// Parked vehicles that are bumping, or coming back.
    pub jolts: BTreeMap<VehicleId, Track<()>>,
    /// Decks that fade after their vehicle has gone, and marks on blockers.
    pub bare_decks: Vec<Track<VehicleId>>,
    pub blockers: Vec<Track<VehicleId>>,
    /// A jolt, a bare deck or a blocker was playing when this frame began. Nothing else moves the decks.
    pub were_decks_moving: bool,
    pub effects: Vec<Track<Effect>>,
    pub floaters: Vec<Track<i64>>,
    /// One for each dispatch, with its place in the combo.
    pub call_outs: Vec<Track<u32>>,
    pub sounds: Soundtrack,
    /// When each vehicle of a convoy turns its lights on.
    convoy: BTreeMap<VehicleId, f32>,
    /// When each vehicle on its way to a wash gets there, and what it is until then.
    unwashed: BTreeMap<VehicleId, (f32, Model)>,
    /// Never empty, and in order of time.
    readings: Vec<(f32, Readings)>,
    last_calls: Vec<f32>,
    /// The bay as it will be at `bay_ready`, when all that has been sent has been dealt with.
    bay: Vec<VehicleId>,
    bay_ready: f32,
    /// Where and when the points of the event in hand are shown.
    payout: (Pose, f32),
    /// Unlike `now`, it is never hurried.
    since_move: f32,
    busy_until: f32,
    random: Random,
}

fn readings(position: &Position) -> Readings {
    Readings { score: position.dashboard().ledger.total(), combo: position.dashboard().combo }
}

impl Playback {
    /// The game as it stands, with nothing moving.
    pub fn new(position: &Position, bay_place: BayPlace) -> Self {
        let roads = Roads::new(position.lot().ground(), bay_place);
        let slots = position.dashboard().bay.slots();
        let parked =
            |(slot, &(id, model))| (id, Track::new(model, 0.0, roads.slot(slot, model)).staying());
        Self {
            now: 0.0,
            drivers: slots.iter().enumerate().map(parked).collect(),
            roads,
            tow_trucks: Vec::new(),
            jolts: BTreeMap::new(),
            bare_decks: Vec::new(),
            blockers: Vec::new(),
            were_decks_moving: false,
            effects: Vec::new(),
            floaters: Vec::new(),
            call_outs: Vec::new(),
            sounds: Soundtrack::default(),
            convoy: BTreeMap::new(),
            unwashed: BTreeMap::new(),
            readings: vec![(0.0, readings(position))],
            last_calls: Vec::new(),
            bay: slots.iter().map(|&(id, _)| id).collect(),
            bay_ready: 0.0,
            payout: (Pose::at(0.0, 0.0), 0.0),
            since_move: f32::INFINITY,
            busy_until: 0.0,
            random: Random::new(position.traffic().parked().len() as u64, Stream::Cosmetic),
        }
    }

    /// Changes to another player's bay, and lets the sparks and points in the air finish.
    pub fn hand_over(&mut self, position: &Position) {
        let Self { now, effects, floaters, .. } =
            std::mem::replace(self, Self::new(position, self.roads.bay.clone()));
        (self.now, self.effects, self.floaters) = (now, effects, floaters);
        self.sounds.add(now, Sound::Turn);
        for track in self.drivers.values_mut() {
            let slot = track.last_pose();
            let arriving = Track::new(track.look, now, slot.sized(0.0));
            *track = arriving.then(0.25, Ease::Overshoot, slot).staying();
        }
    }

    /// Starts to show the events that led from `before` to `after`.
    pub fn perform(&mut self, before: &Position, after: &Position, events: &[Event]) {
        if !self.is_moving() {
            *self = Self::new(before, self.roads.bay.clone());
        }
        let lot = after.lot();
        self.since_move = 0.0;
        self.bay_ready = self.bay_ready.max(self.now);
        for &event in events {
            match event {
                Event::Drove { vehicle, heading, slot, .. } => {
                    self.drive_in(lot, vehicle, heading, slot)
                }
                Event::Bumped { vehicle, obstruction } => self.bump(lot, vehicle, obstruction),
                Event::Towed { vehicle, .. } => self.tow(lot, vehicle),
                Event::Dispatched { vehicles, combo, .. } => self.dispatch(vehicles, combo),
                Event::Released { vehicle, .. } => self.release(vehicle, after),
                Event::Scored { item, points, .. } => self.pay(item, points),
                Event::Undone => self.undo(before, after),
            }
        }
        self.follow_fixtures(before, after);
        self.readings.push((self.bay_ready, readings(after)));
        if events
            .iter()
            .any(|event| matches!(event, Event::Dispatched { .. } | Event::Released { .. }))
        {
            self.bay_ready += PULL_OUT_TIME;
            self.close_ranks(self.bay_ready);
            self.bay_ready += SLIDE_TIME;
        }
        self.busy_until = self.busy_until.max(self.bay_ready);
        if after.dashboard().bay.is_full() && !before.dashboard().bay.is_full() {
            self.sounds.add(self.bay_ready, Sound::Gridlock);
        }
        if after.outcome() != Outcome::Playing {
            self.finish(after.outcome());
        }
    }

    fn effects(&mut self, time: f32) -> Effects<'_> {
        Effects { tracks: &mut self.effects, random: &mut self.random, time }
    }

    /// Starts a vehicle's track from its stall.
    fn unpark(&mut self, lot: &Lot, id: VehicleId, deck_stays: f32) -> Track<Model> {
        let stall = stall_pose(lot.vehicle(id));
        self.jolts.remove(&id);
        if lot.vehicle(id).deck > 0 {
            let deck = Track::new(id, self.now, stall).until(self.now + deck_stays);
            self.bare_decks.push(deck.then(0.2, Ease::Linear, stall.faded(0.0)));
        }
        self.payout = (stall, self.now + deck_stays);
        Track::new(lot.model(id), self.now, stall)
    }

    fn pay(&mut self, item: Item, points: i32) {
        let (place, time) = self.payout;
        // A combo's points follow its set's, and those for leaving may follow a tow's.
        let delay =
            if matches!(item, Item::Combos | Item::Tag(_) | Item::Ambulances) { 0.35 } else { 0.0 };
        self.floaters.push(floater(
            points.into(),
            time + delay,
            Pose::at(place.x, place.y),
            self.roads.bay.pitch * 1.4,
        ));
        if item == Item::Combos {
            self.sounds.add(time + delay, Sound::Combo);
        }
        if let Item::Tag(tag) = item {
            self.sounds.add(time + delay, tag_look(tag).sound);
            self.effects(time).burst(place, GOLD, 8);
        }
    }

    /// Gives the player a moment to see how the game ended.
    fn finish(&mut self, outcome: Outcome) {
        if outcome == Outcome::Won {
            let (columns, rows) = (self.roads.columns, self.roads.rows);
            self.effects(self.bay_ready - PULL_OUT_TIME).fireworks(columns, rows);
            self.sounds.add(self.bay_ready - PULL_OUT_TIME, Sound::Firework);
        }
        self.busy_until += 0.5;
    }

    /// Hurries when a quick player has left a queue for the bay.
    pub fn advance(&mut self, seconds: f32) {
        self.now += seconds * ((self.bay_ready - self.now) / LONGEST_WAIT).clamp(1.0, 2.0).powi(2);
        self.since_move += seconds;
        self.were_decks_moving = self.jolts.len() + self.bare_decks.len() + self.blockers.len() > 0;
        let now = self.now;
        self.drivers.retain(|id, track| track.end() > now || self.bay.contains(id));
        self.convoy.retain(|id, _| self.drivers.contains_key(id));
        self.unwashed.retain(|_, &mut (time, _)| time > now);
        self.call_outs.retain(|track| track.end() > now);
        self.jolts.retain(|_, track| track.end() > now);
        self.tow_trucks.retain(|track| track.end() > now);
        self.bare_decks.retain(|track| track.end() > now);
        self.blockers.retain(|track| track.end() > now);
        self.effects.retain(|track| track.end() > now);
        self.floaters.retain(|track| track.end() > now);
        self.last_calls.retain(|&time| time + REMARK_TIME > now);
    }

    /// The first frames of a move, in which most of the lot is drawn again.
    pub fn is_move_new(&self) -> bool {
        self.since_move < NEW_MOVE_TIME && self.is_moving()
    }

    /// The result waits for this; moves do not.
    pub fn is_busy(&self) -> bool {
        self.now < self.busy_until
    }

    pub fn is_moving(&self) -> bool {
        let flourishes =
            self.jolts.len() + self.blockers.len() + self.effects.len() + self.floaters.len();
        self.is_busy()
            || flourishes + self.last_calls.len() > 0
            || !self.call_outs.is_empty()
            || self.drivers.values().any(|track| track.end() > self.now)
    }

    /// Each vehicle that is off the lot, as it looks now.
    pub fn on_the_road(&self) -> impl Iterator<Item = (Model, &Track<Model>)> {
        let drivers = (self.drivers.iter())
            .map(|(id, track)| (self.unwashed.get(id).map_or(track.look, |it| it.1), track));
        drivers.chain(self.tow_trucks.iter().map(|track| (track.look, track)))
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        self.sounds.take_due(self.now).collect()
    }

    pub fn readings(&self) -> Readings {
        let due = self.readings.partition_point(|&(time, _)| time <= self.now);
        self.readings[due.saturating_sub(1)].1
    }

    pub fn shows_last_call(&self) -> bool {
        self.last_calls.iter().any(|&time| time <= self.now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::any_level::{AnyLevel, GameId};
    use crate::car::{Game, Move};
    use crate::progress::Campaign;

    #[test]
    fn however_fast_the_player_playback_ends_on_the_games_own_bay() {
        let bay = BayPlace {
            is_beside: false,
            x: 0.0,
            y: 15.0,
            pitch: 1.5,
            depth: 3.0,
            lane: 2.0,
            dock: 1.6,
            run: 14.0,
        };
        for level in Campaign::of(GameId::Car).levels().iter().filter_map(AnyLevel::as_car) {
            let solution = level.solution().unwrap();
            let moves = [&solution[..solution.len() * 2 / 3], &[Move::Undo]].concat();
            for (pause, count) in
                [(0.0, moves.len() - 1), (0.3, moves.len() - 1), (0.1, moves.len())]
            {
                let mut game = Game::new(level);
                let mut playback = Playback::new(&game.position(), bay.clone());
                for &chosen in &moves[..count] {
                    let (before, mut events) = (game.position(), Vec::new());
                    game.play(chosen, &mut |event| events.push(event)).unwrap();
                    playback.perform(&before, &game.position(), &events);
                    playback.advance(pause);
                }
                while playback.is_moving() {
                    playback.advance(0.1);
                }
                let still = Playback::new(&game.position(), bay.clone());
                assert!(
                    playback.drivers.keys().eq(still.drivers.keys())
                        && playback.readings() == still.readings()
                );
                for (id, track) in &playback.drivers {
                    assert!(
                        track
                            .pose_at(playback.now)
                            .unwrap()
                            .distance(still.drivers[id].last_pose())
                            < 0.01
                    );
                }
            }
        }
    }
}
