//! What a lot's fixtures do as vehicles leave: barriers lift, garages move up, washes spray.

use super::Playback;
use crate::app::drawing::effects::{GLOW, GOLD, WHITE, white};
use crate::app::drawing::motion::{Ease, Track};
use crate::app::play::car::looks::SPRITE_MARGIN;
use crate::app::play::car::mechanic_looks::{KeyLook, key_look};
use crate::app::play::car::roads::{cell_pose, parked_pose, stall_pose};
use crate::app::services::audio::Sound;
use crate::car::{Heading, Key, Lot, Model, Position, VehicleId};

const KEY_TIME: f32 = 0.3;
const ROLL_TIME: f32 = 0.32;

impl Playback {
    pub(super) fn follow_fixtures(&mut self, before: &Position, after: &Position) {
        let (lot, was, is) = (after.lot(), before.traffic().parked(), after.traffic().parked());
        for id in was.iter().filter(|&id| !is.contains(id)) {
            if let Some(key) = lot.vehicle(id).key {
                self.lift_barriers(lot, id, key);
            }
            if lot.ground().has_lights() {
                self.sounds.add(self.now, Sound::Lights);
            }
        }
        for id in was.common(is).iter().filter(|&id| lot.vehicle(id).queue > 0) {
            let (from, to) = (parked_pose(before, id), parked_pose(after, id));
            if from != to {
                let waiting = Track::new((), self.now, from).until(self.now + 0.15);
                self.jolts.insert(id, waiting.then(ROLL_TIME, Ease::InOut, to));
                self.sounds.add(self.now + 0.1, Sound::Garage);
            }
        }
    }

    /// The lot has them open at once. These copies stand until the key has flown to them.
    fn lift_barriers(&mut self, lot: &Lot, carrier: VehicleId, key: Key) {
        const SIZE: f32 = 1.0 + SPRITE_MARGIN;
        let (KeyLook { sprite: key_sprite, barrier, .. }, now) = (key_look(key), self.now);
        let from = stall_pose(lot.vehicle(carrier)).sized(0.8);
        for place in lot.ground().barriers(key).map(|spot| cell_pose(spot).sized(SIZE)) {
            let standing = Track::new(white(barrier, SIZE), now, place).until(now + KEY_TIME);
            let lifted = place.moved(0.0, -0.5).sized(1.3 * SIZE).faded(0.0);
            self.effects.push(standing.then(0.3, Ease::In, lifted));
            self.effects(now).tween(
                white(key_sprite, 0.8),
                from,
                KEY_TIME,
                Ease::Thrown(0.6),
                place.sized(0.8),
            );
            self.effects(now + KEY_TIME).shimmer(place, GOLD);
        }
        self.sounds.add(now + KEY_TIME / 2.0, Sound::Barrier);
    }

    /// `trip` has the vehicle's new colour, which it gets only as it reaches the wash.
    pub(super) fn wash(&mut self, lot: &Lot, id: VehicleId, heading: Heading, trip: &Track<Model>) {
        let Some((spot, _)) = lot.ground().wash_on_way(lot.vehicle(id), heading) else { return };
        let place = cell_pose(spot);
        let moments = (0..).map(|step| self.now + 0.02 * step as f32);
        let distances = moments.map_while(|time| Some((time, trip.pose_at(time)?.distance(place))));
        let time = distances.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(self.now, |(time, _)| time);
        self.unwashed.insert(id, (time, lot.model(id)));
        self.effects(time).burst(place, WHITE, 6);
        self.effects(time).scatter(GLOW, place, 6, 0.6, 0.8);
        self.sounds.add(time, Sound::Wash);
    }
}
