//! Playback: a track for each vehicle that is moving or in the bay.
//!
//! Vehicles leave the lot the moment they are sent, but the bay takes them strictly in turn, each
//! after the last one's set has left. A trip is slowed as much as that needs.

use std::collections::BTreeMap;

use tinsel_traffic_ui::BayPlace;

use super::looks::bearing;
use super::roads::{self, Roads, stall_pose};
use crate::app::effects::{Effect, Effects, GOLD, WHITE, floater};
use crate::app::motion::{Ease, Pose, Track};
use crate::car::{Event, Game, Heading, Item, Lot, Model, Obstruction, Outcome, VehicleId};
use crate::random::{Random, Stream};

const SLIDE_TIME: f32 = 0.18;
const CONVOY_TIME: f32 = 0.8;
/// How long a convoy takes to clear its slots.
const PULL_OUT_TIME: f32 = 0.3;
const LONGEST_WAIT: f32 = 1.6;
const REMARK_TIME: f32 = 1.6;

/// The figures on the dashboard, which wait for the vehicle that changes them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Readings {
    pub score: i32,
    pub combo: u32,
}

pub struct Scene {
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
    pub effects: Vec<Track<Effect>>,
    pub floaters: Vec<Track<i64>>,
    /// Never empty, and in order of time.
    readings: Vec<(f32, Readings)>,
    last_calls: Vec<f32>,
    /// The bay as it will be at `bay_ready`, when all that has been sent has been dealt with.
    bay: Vec<VehicleId>,
    bay_ready: f32,
    /// Where and when the points of the event in hand are shown.
    payout: (Pose, f32),
    busy_until: f32,
    random: Random,
}

fn readings(game: &Game) -> Readings {
    Readings { score: game.dashboard().ledger.total(), combo: game.dashboard().combo }
}

impl Scene {
    /// The game as it stands, with nothing moving.
    pub fn new(game: &Game, bay_place: BayPlace) -> Self {
        let roads = Roads::new(game.lot().ground(), bay_place);
        let slots = game.dashboard().bay.slots();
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
            effects: Vec::new(),
            floaters: Vec::new(),
            readings: vec![(0.0, readings(game))],
            last_calls: Vec::new(),
            bay: slots.iter().map(|&(id, _)| id).collect(),
            bay_ready: 0.0,
            payout: (Pose::at(0.0, 0.0), 0.0),
            busy_until: 0.0,
            random: Random::new(game.steps().len() as u64, Stream::Cosmetic),
        }
    }

    /// Starts to show the events that led from `before` to `after`.
    pub fn perform(&mut self, before: &Game, after: &Game, events: &[Event]) {
        if !self.is_moving() {
            *self = Self::new(before, self.roads.bay.clone());
        }
        let lot = after.lot();
        self.bay_ready = self.bay_ready.max(self.now);
        for &event in events {
            match event {
                Event::Drove { vehicle, heading, slot, .. } => {
                    self.drive_in(lot, vehicle, heading, slot)
                }
                Event::Bumped { vehicle, obstruction } => self.bump(lot, vehicle, obstruction),
                Event::Towed { vehicle, .. } => self.tow(lot, vehicle),
                Event::Dispatched { vehicles, .. } => self.dispatch(vehicles),
                Event::Released { vehicle, .. } => self.release(vehicle, after),
                Event::Scored { item, points, .. } => self.pay(item, points),
                Event::Undone => self.undo(before, after),
            }
        }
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

    fn drive_in(&mut self, lot: &Lot, id: VehicleId, heading: Heading, slot: Option<usize>) {
        let (track, model) = (self.unpark(lot, id, 0.15), lot.model(id));
        let stall = track.last_pose();
        let end = slot.map_or(self.roads.dock(), |slot| self.roads.slot(slot, model));
        let route = self.roads.to_bay(self.roads.on_ring(stall, heading), end);
        let unhurried = self.now + (0.5 + 0.03 * roads::length(stall, &route)).min(1.3);
        let arrival = unhurried.max(self.bay_ready + SLIDE_TIME);
        let track = roads::drive(track, &route, 0.45 * model.length() as f32, arrival - self.now);
        let exhaust = stall.flung(bearing(heading).to_radians(), -0.4 * model.length() as f32);
        self.effects(self.now).puff(exhaust);
        match slot {
            Some(slot) => {
                self.bay.insert(slot, id);
                self.close_ranks((arrival - 0.35).max(self.bay_ready));
                self.drivers.insert(id, track.staying());
            }
            None => {
                self.drivers.insert(id, track.then(0.15, Ease::In, end.sized(0.0)));
                self.effects(arrival).shimmer(end, GOLD);
            }
        }
        self.bay_ready = arrival;
    }

    /// Slides each vehicle in the bay to its slot.
    fn close_ranks(&mut self, time: f32) {
        for (slot, id) in self.bay.iter().enumerate() {
            let Some(track) = self.drivers.remove(id) else { continue };
            let place = self.roads.slot(slot, track.look);
            let is_there = track.last_pose().distance(place) < 0.01;
            let track = if is_there {
                track
            } else {
                track.until(time).then(SLIDE_TIME, Ease::InOut, place)
            };
            self.drivers.insert(*id, track);
        }
    }

    fn dispatch(&mut self, vehicles: [VehicleId; 3]) {
        const HOP_TIME: f32 = 0.16;
        let time = self.bay_ready;
        for id in vehicles {
            let Some(place) = self.leave_bay(id, time, HOP_TIME) else { continue };
            self.effects(time).burst(place, GOLD, 5);
            if id == vehicles[1] {
                self.payout = (place, time);
            }
        }
        self.bay_ready += HOP_TIME;
    }

    fn release(&mut self, id: VehicleId, game: &Game) {
        // A rescue is no Last Call, and the last vehicles of a cleared lot need no explaining.
        if game.outcome() == Outcome::Playing
            && !game.lot().of_model(game.lot().model(id)).meets(game.traffic().parked())
        {
            self.last_calls.push(self.bay_ready);
        }
        self.leave_bay(id, self.bay_ready, 0.1);
    }

    /// Hops, backs out and drives off. Returns where it stood.
    fn leave_bay(&mut self, id: VehicleId, time: f32, hop_time: f32) -> Option<Pose> {
        self.bay.retain(|&other| other != id);
        let track = self.drivers.remove(&id)?.until(time);
        let place = track.last_pose();
        let hopped = track.then(hop_time / 2.0, Ease::Out, place.sized(place.width * 1.18)).then(
            hop_time / 2.0,
            Ease::In,
            place,
        );
        let track =
            roads::drive(hopped, &self.roads.away(place), self.roads.bay.pitch * 0.6, CONVOY_TIME);
        self.busy_until = self.busy_until.max(track.end() - 0.2);
        self.drivers.insert(id, track.leaving());
        Some(place)
    }

    /// A truck drives round to the nearest kerb, hoists the vehicle out, and takes it away.
    fn tow(&mut self, lot: &Lot, id: VehicleId) {
        const TRIP_TIME: f32 = 0.8;
        const HOIST_TIME: f32 = 0.45;
        let hoist_at = self.now + TRIP_TIME;
        let load = self.unpark(lot, id, TRIP_TIME);
        let (stall, dock) = (load.last_pose(), self.roads.dock());
        let kerbs = Heading::ALL.map(|side| self.roads.on_ring(stall, side));
        let kerb = kerbs
            .into_iter()
            .min_by(|a, b| a.distance(stall).total_cmp(&b.distance(stall)))
            .unwrap_or(stall);
        let home = self.roads.to_bay(kerb, dock);
        let out: Vec<Pose> = home.iter().rev().copied().collect();

        let truck = roads::drive(
            Track::new(Model::Tow, self.now, dock.facing(dock.bearing + 180.0)),
            &out,
            0.45,
            TRIP_TIME,
        );
        let onward = kerb.facing(truck.last_pose().bearing + 180.0);
        let truck = truck.then(HOIST_TIME - 0.1, Ease::InOut, onward);
        self.tow_trucks.push(roads::drive(truck, &home, 0.45, TRIP_TIME * 1.2).then(
            0.1,
            Ease::In,
            dock.sized(0.0),
        ));

        let lifted = stall.toward(onward, 0.4).sized(1.45);
        let load = load.until(hoist_at).then(HOIST_TIME / 2.0, Ease::Out, lifted).then(
            HOIST_TIME / 2.0,
            Ease::In,
            onward,
        );
        let load =
            roads::drive(load, &home, 0.45, TRIP_TIME * 1.2).then(0.1, Ease::In, dock.sized(0.0));
        self.busy_until = self.busy_until.max(load.end());
        self.drivers.insert(id, load);
        self.effects(self.now).shimmer(stall, GOLD);
        self.effects(hoist_at).burst(stall, WHITE, 6);
        self.bay_ready = self.bay_ready.max(hoist_at);
    }

    fn bump(&mut self, lot: &Lot, id: VehicleId, obstruction: Obstruction) {
        let (heading, gap, blocker) = match obstruction {
            Obstruction::Above(cover) => (lot.vehicle(id).facing, 0, Some(cover)),
            Obstruction::Ahead { heading, gap, blocker } => (heading, gap, blocker),
        };
        let (stall, way, reach) =
            (stall_pose(lot.vehicle(id)), bearing(heading).to_radians(), gap as f32 + 0.14);
        let roll_time = 0.09 + 0.05 * gap as f32;
        let roll = Track::new((), self.now, stall)
            .then(roll_time, Ease::In, stall.flung(way, reach))
            .then(roll_time + 0.2, Ease::Out, stall);
        self.busy_until = self.busy_until.max(roll.end());
        self.jolts.insert(id, roll);
        let impact = self.now + roll_time;
        self.effects(impact).burst(
            stall.flung(way, reach + lot.model(id).length() as f32 / 2.0),
            WHITE,
            3,
        );
        if let Some(blocker) = blocker {
            let place = stall_pose(lot.vehicle(blocker));
            let shaken =
                Track::new((), impact, place).then(0.05, Ease::Out, place.flung(way, 0.09));
            self.jolts.insert(blocker, shaken.then(0.2, Ease::Overshoot, place));
            let marked = Track::new(blocker, impact, place).until(impact + 0.6);
            self.blockers.push(marked.then(0.3, Ease::Linear, place.faded(0.0)));
        }
    }

    /// Everything goes straight from where it is seen to where it was.
    fn undo(&mut self, before: &Game, after: &Game) {
        const RETURN_TIME: f32 = 0.35;
        let old = std::mem::replace(self, Self::new(after, self.roads.bay.clone()));
        let seen = |id: VehicleId, home: Pose| {
            old.drivers
                .get(&id)
                .and_then(|track| track.pose_at(old.now))
                .unwrap_or(home.sized(1.6).faded(0.0))
        };
        for (&id, track) in &mut self.drivers {
            let home = track.last_pose();
            *track = Track::new(track.look, 0.0, seen(id, home))
                .then(RETURN_TIME, Ease::InOut, home)
                .staying();
        }
        for id in
            after.traffic().parked().iter().filter(|&id| !before.traffic().parked().contains(id))
        {
            let home = stall_pose(after.lot().vehicle(id));
            self.jolts.insert(
                id,
                Track::new((), 0.0, seen(id, home)).then(RETURN_TIME, Ease::InOut, home),
            );
            self.effects(RETURN_TIME).shimmer(home, WHITE);
        }
        self.bay_ready = RETURN_TIME;
    }

    fn pay(&mut self, item: Item, points: i32) {
        let (place, time) = self.payout;
        // A combo's points follow its set's, and a van's cargo may follow its tow.
        let delay = if matches!(item, Item::Combos | Item::Cargo) { 0.35 } else { 0.0 };
        self.floaters.push(floater(
            points.into(),
            time + delay,
            Pose::at(place.x, place.y),
            self.roads.bay.pitch * 1.4,
        ));
        if item == Item::Cargo {
            self.effects(time).burst(place, GOLD, 8);
        }
    }

    /// Gives the player a moment to see how the game ended.
    fn finish(&mut self, outcome: Outcome) {
        if outcome == Outcome::Won {
            let (columns, rows) = (self.roads.columns, self.roads.rows);
            self.effects(self.bay_ready - PULL_OUT_TIME).fireworks(columns, rows);
        }
        self.busy_until += 0.5;
    }

    /// Hurries when a quick player has left a queue for the bay.
    pub fn advance(&mut self, seconds: f32) {
        self.now += seconds * ((self.bay_ready - self.now) / LONGEST_WAIT).clamp(1.0, 2.0).powi(2);
        let now = self.now;
        self.drivers.retain(|id, track| track.end() > now || self.bay.contains(id));
        self.jolts.retain(|_, track| track.end() > now);
        self.tow_trucks.retain(|track| track.end() > now);
        self.bare_decks.retain(|track| track.end() > now);
        self.blockers.retain(|track| track.end() > now);
        self.effects.retain(|track| track.end() > now);
        self.floaters.retain(|track| track.end() > now);
        self.last_calls.retain(|&time| time + REMARK_TIME > now);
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
            || self.drivers.values().any(|track| track.end() > self.now)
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
    use crate::car::Move;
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
        };
        for level in Campaign::of(GameId::Car).levels().iter().filter_map(AnyLevel::as_car) {
            let solution = level.solution().unwrap();
            let moves = [&solution[..solution.len() * 2 / 3], &[Move::Undo]].concat();
            for (pause, count) in
                [(0.0, moves.len() - 1), (0.3, moves.len() - 1), (0.1, moves.len())]
            {
                let mut game = Game::new(level);
                let mut scene = Scene::new(&game, bay.clone());
                for &chosen in &moves[..count] {
                    let (before, mut events) = (game.clone(), Vec::new());
                    game.play(chosen, &mut |event| events.push(event)).unwrap();
                    scene.perform(&before, &game, &events);
                    scene.advance(pause);
                }
                while scene.is_moving() {
                    scene.advance(0.1);
                }
                let still = Scene::new(&game, bay.clone());
                assert!(
                    scene.drivers.keys().eq(still.drivers.keys())
                        && scene.readings() == still.readings()
                );
                for (id, track) in &scene.drivers {
                    assert!(
                        track.pose_at(scene.now).unwrap().distance(still.drivers[id].last_pose())
                            < 0.01
                    );
                }
            }
        }
    }
}
