//! What happens at a vehicle's stall other than driving off: a tow, a bump, an undo.

use super::Playback;
use crate::app::drawing::effects::{GOLD, WHITE};
use crate::app::drawing::motion::{Ease, Pose, Track};
use crate::app::play::car::looks::bearing;
use crate::app::play::car::roads::{self, stall_pose};
use crate::app::services::audio::Sound;
use crate::car::{Heading, Lot, Model, Obstruction, Position, VehicleId};

impl Playback {
    /// A truck drives round to the nearest kerb, hoists the vehicle out, and takes it away.
    pub(super) fn tow(&mut self, lot: &Lot, id: VehicleId) {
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
        self.sounds.add(self.now, Sound::Tow);
        self.effects(self.now).shimmer(stall, GOLD);
        self.effects(hoist_at).burst(stall, WHITE, 6);
        self.bay_ready = self.bay_ready.max(hoist_at);
    }

    pub(super) fn bump(&mut self, lot: &Lot, id: VehicleId, obstruction: Obstruction) {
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
        self.sounds.add(impact, Sound::Bump);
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
    pub(super) fn undo(&mut self, before: &Position, after: &Position) {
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
        self.sounds.add(0.0, Sound::Undo);
        self.bay_ready = RETURN_TIME;
    }
}
