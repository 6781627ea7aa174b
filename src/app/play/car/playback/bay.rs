//! Arriving at the bay, and sliding along it.

use super::{Playback, SLIDE_TIME};
use crate::app::drawing::effects::GOLD;
use crate::app::drawing::motion::Ease;
use crate::app::play::car::looks::bearing;
use crate::app::play::car::roads;
use crate::app::services::audio::Sound;
use crate::car::{Class, Heading, Lot, Model, VehicleId};

impl Playback {
    pub(super) fn drive_in(
        &mut self,
        lot: &Lot,
        id: VehicleId,
        heading: Heading,
        slot: Option<usize>,
    ) {
        let (mut track, model) =
            (self.unpark(lot, id, 0.15), lot.ground().washed(lot.vehicle(id), heading));
        track.look = model;
        let stall = track.last_pose();
        if lot.vehicle(id).is_one_way {
            self.sounds.add(self.now, Sound::OneWay);
        }
        if model == Model::Ambulance {
            return self.rush_off(id, track, heading);
        }
        let end = slot.map_or(self.roads.dock(), |slot| self.roads.slot(slot, model));
        let route = self.roads.to_bay(self.roads.on_ring(stall, heading), end);
        let unhurried = self.now + (0.5 + 0.03 * roads::length(stall, &route)).min(1.3);
        let arrival = unhurried.max(self.bay_ready + SLIDE_TIME);
        let track = roads::drive(track, &route, 0.45 * model.length() as f32, arrival - self.now);
        self.wash(lot, id, heading, &track);
        let exhaust = stall.flung(bearing(heading).to_radians(), -0.4 * model.length() as f32);
        self.effects(self.now).puff(exhaust);
        let engine = match model {
            Model::Hypercar => Sound::EngineHyper,
            Model::Tow | Model::Ambulance | Model::Kind(_, Class::Suv | Class::Van) => {
                Sound::EngineHeavy
            }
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
}
