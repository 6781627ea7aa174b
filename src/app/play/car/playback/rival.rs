//! A rival's move in a Sprint. Its vehicle leaves the lot for its dashboard, and the bay stays as it is.

use super::Playback;
use crate::app::drawing::effects::{GOLD, floater};
use crate::app::drawing::motion::{Ease, Pose};
use crate::app::play::car::roads;
use crate::app::services::audio::Sound;
use crate::car::{Event, Position};

const TRIP_TIME: f32 = 0.8;

impl Playback {
    pub fn perform_for_rival(
        &mut self,
        before: &Position,
        after: &Position,
        events: &[Event],
        dashboard: Pose,
    ) {
        // Last Call empties every bay.
        let is_own =
            |it: &Event| matches!(*it, Event::Released { seat, .. } if seat == after.seat());
        self.perform(before, after, &events.iter().copied().filter(is_own).collect::<Vec<_>>());
        let (lot, arrival, end) = (after.lot(), self.now + TRIP_TIME, dashboard.sized(0.45));
        let mut points_won = 0;
        for &event in events {
            match event {
                Event::Drove { vehicle, heading, .. } => {
                    let track = self.unpark(lot, vehicle, 0.15);
                    let route = [self.roads.on_ring(track.last_pose(), heading), end];
                    let track = roads::drive(track, &route, 0.5, TRIP_TIME);
                    self.wash(lot, vehicle, heading, &track);
                    self.drivers.insert(vehicle, track);
                    self.sounds.add(self.now, Sound::EngineLight);
                }
                Event::Towed { vehicle, .. } => {
                    let track = self.unpark(lot, vehicle, 0.15);
                    let lifted = track.last_pose().sized(1.45);
                    let track = track.then(TRIP_TIME * 0.4, Ease::Out, lifted);
                    self.drivers.insert(
                        vehicle,
                        track.then(TRIP_TIME * 0.6, Ease::In, end.facing(lifted.bearing)),
                    );
                    self.sounds.add(self.now, Sound::Tow);
                }
                Event::Dispatched { .. } => self.sounds.add(arrival, Sound::Convoy),
                Event::Scored { points, .. } => points_won += points,
                Event::Bumped { .. } | Event::Released { .. } | Event::Undone => {}
            }
        }
        if points_won > 0 {
            let (stall, time) = self.payout;
            self.effects(time).burst(stall, GOLD, 5);
            self.floaters.push(floater(points_won.into(), time, Pose::at(stall.x, stall.y), 1.0));
        }
        self.busy_until = self.busy_until.max(arrival);
    }
}
