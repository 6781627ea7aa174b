//! Arriving at the bay, sliding along it, and leaving it.

use super::{Playback, SLIDE_TIME};
use crate::app::drawing::effects::GOLD;
use crate::app::drawing::motion::{Ease, Pose};
use crate::app::play::car::looks::bearing;
use crate::app::play::car::roads;
use crate::app::services::audio::Sound;
use crate::car::{Class, Heading, Lot, Model, Outcome, Position, VehicleId};

const CONVOY_TIME: f32 = 0.8;

impl Playback {
    pub(super) fn drive_in(
        &mut self,
        lot: &Lot,
        id: VehicleId,
        heading: Heading,
        slot: Option<usize>,
    ) {
        let (track, model) = (self.unpark(lot, id, 0.15), lot.model(id));
        let stall = track.last_pose();
        let end = slot.map_or(self.roads.dock(), |slot| self.roads.slot(slot, model));
        let route = self.roads.to_bay(self.roads.on_ring(stall, heading), end);
        let unhurried = self.now + (0.5 + 0.03 * roads::length(stall, &route)).min(1.3);
        let arrival = unhurried.max(self.bay_ready + SLIDE_TIME);
        let track = roads::drive(track, &route, 0.45 * model.length() as f32, arrival - self.now);
        let exhaust = stall.flung(bearing(heading).to_radians(), -0.4 * model.length() as f32);
        self.effects(self.now).puff(exhaust);
        let engine = match model {
            Model::Hypercar => Sound::EngineHyper,
            Model::Tow | Model::Kind(_, Class::Suv | Class::Van) => Sound::EngineHeavy,
            Model::Kind(_, Class::Compact | Class::Sedan) => Sound::EngineLight,
        };
        self.sounds.add(self.now, engine);
        self.sounds.add(arrival, Sound::BayClunk);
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
    pub(super) fn close_ranks(&mut self, time: f32) {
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

    pub(super) fn dispatch(&mut self, vehicles: [VehicleId; 3]) {
        const HOP_TIME: f32 = 0.16;
        let time = self.bay_ready;
        for id in vehicles {
            let Some(place) = self.leave_bay(id, time, HOP_TIME) else { continue };
            self.effects(time).burst(place, GOLD, 5);
            if id == vehicles[1] {
                self.payout = (place, time);
            }
        }
        self.sounds.add(time + HOP_TIME, Sound::Convoy);
        self.bay_ready += HOP_TIME;
    }

    pub(super) fn release(&mut self, id: VehicleId, position: &Position) {
        // A rescue is no Last Call, and the last vehicles of a cleared lot need no explaining.
        if position.outcome() == Outcome::Playing
            && !position.lot().of_model(position.lot().model(id)).meets(position.traffic().parked())
        {
            self.last_calls.push(self.bay_ready);
            self.sounds.add(self.bay_ready, Sound::LastCall);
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
}
