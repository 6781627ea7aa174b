//! Leaving the screen: a set as a convoy with its lights on, an ambulance, and Last Call.

use slint::Color;
use tinsel_traffic_ui::SpriteView;

use super::Playback;
use crate::app::drawing::effects::GOLD;
use crate::app::drawing::motion::{Ease, Pose, Track};
use crate::app::drawing::views::sprite_view;
use crate::app::play::car::looks::letter;
use crate::app::play::car::roads;
use crate::app::services::audio::Sound;
use crate::car::{Heading, Model, Outcome, Position, VehicleId};

const HOP_TIME: f32 = 0.16;
const CONVOY_TIME: f32 = 1.25;
/// By then a convoy is well on its way, and a result or the next turn need not wait.
const WATCHED_TIME: f32 = 0.6;
/// Between two vehicles of a convoy, for each cell of their length.
const HEADWAY: f32 = 0.05;
const BEAM: Color = Color::from_rgb_u8(255, 243, 184);
const BEACONS: [Color; 2] = [Color::from_rgb_u8(255, 176, 32), Color::from_rgb_u8(64, 168, 255)];
const FLASHES_A_SECOND: f32 = 2.5;

impl Playback {
    pub(super) fn dispatch(&mut self, mut vehicles: [VehicleId; 3], combo: u32) {
        let time = self.bay_ready;
        vehicles.sort_by_key(|id| self.bay.iter().position(|other| other == id));
        let Some(middle) = self.drivers.get(&vehicles[1]).map(Track::last_pose) else { return };
        let way = self.roads.way_off(middle);
        if way > 0.0 {
            vehicles.reverse();
        }
        let mut wait = HOP_TIME;
        for id in vehicles {
            let Some((place, model)) = self.leave_bay(id, time, wait, way) else { continue };
            self.effects(time).burst(place, GOLD, 3 + 2 * combo.min(3) as usize);
            self.convoy.insert(id, time + HOP_TIME);
            wait += HEADWAY * model.length() as f32;
        }
        self.payout = (middle, time);
        let earlier = self.call_outs.pop().map(|it| {
            let end = it.end().min(time);
            it.until(end)
        });
        self.call_outs.extend(earlier.into_iter().chain([call_out(combo, time)]));
        self.sounds.add(time + HOP_TIME, Sound::Convoy);
        self.bay_ready += HOP_TIME;
    }

    pub(super) fn release(&mut self, id: VehicleId, position: &Position) {
        let Some(model) = self.drivers.get(&id).map(|track| track.look) else { return };
        // A rescue is no Last Call, and the last vehicles of a cleared lot need no explaining.
        if position.outcome() == Outcome::Playing
            && !position.lot().sources(model).meets(position.traffic().parked())
        {
            self.last_calls.push(self.bay_ready);
            self.sounds.add(self.bay_ready, Sound::LastCall);
        }
        self.leave_bay(id, self.bay_ready, HOP_TIME, 1.0);
    }

    /// Hops, waits until `wait` has passed, backs out and drives off. Returns where it stood, and what it is.
    fn leave_bay(
        &mut self,
        id: VehicleId,
        time: f32,
        wait: f32,
        way: f32,
    ) -> Option<(Pose, Model)> {
        self.bay.retain(|&other| other != id);
        let track = self.drivers.remove(&id)?.until(time);
        let (place, model) = (track.last_pose(), track.look);
        let hopped = (track.then(HOP_TIME / 2.0, Ease::Out, place.sized(place.width * 1.18)))
            .then(HOP_TIME / 2.0, Ease::In, place)
            .until(time + wait);
        let route = self.roads.away(place, way);
        let track = roads::drive(hopped, &route, self.roads.bay.pitch * 0.6, CONVOY_TIME);
        self.busy_until = self.busy_until.max(time + HOP_TIME + WATCHED_TIME);
        self.drivers.insert(id, track.leaving());
        Some((place, model))
    }

    /// An ambulance stops for nothing: down the slip road, and off along the bay's lane.
    pub(super) fn rush_off(&mut self, id: VehicleId, track: Track<Model>, heading: Heading) {
        let mut route = self.roads.to_lane(self.roads.on_ring(track.last_pose(), heading));
        route.extend(self.roads.away(route[route.len() - 1], 1.0));
        self.drivers.insert(id, roads::drive(track, &route, 0.9, 1.5 * CONVOY_TIME));
        self.convoy.insert(id, self.now);
        self.sounds.add(self.now, Sound::Ambulance);
        self.busy_until = self.busy_until.max(self.now + WATCHED_TIME);
    }

    /// Headlights and two beacons for each vehicle that has its lights on.
    pub fn convoy_lights(&self) -> impl Iterator<Item = SpriteView> {
        let lit = self.convoy.iter().filter(|&(_, &time)| time <= self.now);
        let seen = lit.filter_map(|(id, _)| {
            let track = self.drivers.get(id)?;
            Some((track.pose_at(self.now)?, track.look.length() as f32))
        });
        seen.flat_map(|(pose, length)| {
            let (way, scale) = (pose.bearing.to_radians(), pose.width);
            let ahead =
                pose.flung(way, (length / 2.0 + 0.55) * scale).sized(1.2 * scale).faded(0.8);
            let beams =
                sprite_view(slint::format!("effects/headlights-{}", letter(pose.bearing)), ahead);
            let [left, right] = [(-1.0_f32, BEACONS[0]), (1.0, BEACONS[1])].map(|(side, tint)| {
                let flash = side * (self.now * FLASHES_A_SECOND * std::f32::consts::TAU).sin();
                let place = pose.flung(way + side * 90_f32.to_radians(), 0.33 * scale);
                let glow = place.sized(0.7 * scale).faded(0.6 + 0.4 * flash);
                SpriteView { tint, detail: 1.0, ..sprite_view("effects/glow", glow) }
            });
            [SpriteView { tint: BEAM, detail: 1.5, ..beams }, left, right]
        })
    }
}

/// It pops up, and stays longer for a longer combo. Its width is its zoom.
fn call_out(combo: u32, time: f32) -> Track<u32> {
    let full = Pose::at(0.0, 0.0);
    Track::new(combo, time, full.sized(0.5))
        .then(0.18, Ease::Overshoot, full)
        .then(0.25 + 0.2 * combo.min(4) as f32, Ease::Linear, full)
        .then(0.2, Ease::Linear, full.faded(0.0))
}
