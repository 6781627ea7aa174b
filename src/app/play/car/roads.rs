//! Where things are, and the way from one to another: out of the lot, round the ring road, down
//! the slip road, along the bay's lane and into a slot. A pose's width is the vehicle's scale.

use tinsel_traffic_ui::BayPlace;

use super::looks::bearing;
use crate::app::drawing::motion::{Ease, Pose, Track};
use crate::car::{Ground, Heading, Model, Position, Spot, Vehicle, VehicleId};

/// From the stalls to the middle of the ring road, in cells.
const RING: f32 = 0.56;
const ROAD_SCALE: f32 = 0.86;
/// How much higher on the screen each deck stands.
pub const DECK_RISE: f32 = 0.15;
/// Cars stand small and side by side in a garage, this far apart.
const GARAGE_PITCH: f32 = 0.45;
const GARAGE_SCALE: f32 = 0.68;

pub fn stall_pose(vehicle: Vehicle) -> Pose {
    let far = vehicle.spots().last().unwrap_or(vehicle.corner);
    let middle = |near: usize, far: usize| (near + far) as f32 / 2.0 + 0.5;
    let place =
        Pose::at(middle(vehicle.corner.column, far.column), middle(vehicle.corner.row, far.row));
    place.moved(0.0, -DECK_RISE * vehicle.deck as f32).facing(bearing(vehicle.facing))
}

pub fn cell_pose(spot: Spot) -> Pose {
    Pose::at(spot.column as f32 + 0.5, spot.row as f32 + 0.5)
}

/// Its stall, or its place in a garage.
pub fn parked_pose(position: &Position, id: VehicleId) -> Pose {
    let stall = stall_pose(position.lot().vehicle(id));
    match position.lot().place_in_garage(id, position.traffic().parked()) {
        0 => stall,
        place => stall
            .flung(stall.bearing.to_radians(), -0.4 - GARAGE_PITCH * place as f32)
            .facing(stall.bearing + 90.0)
            .sized(GARAGE_SCALE),
    }
}

pub struct Roads {
    pub columns: f32,
    pub rows: f32,
    pub bay: BayPlace,
}

impl Roads {
    pub fn new(ground: &Ground, bay: BayPlace) -> Self {
        Self { columns: ground.columns() as f32, rows: ground.rows() as f32, bay }
    }

    /// A place so far along the bay from its first slot, and so far back toward the lot.
    fn in_bay(&self, along: f32, back: f32) -> Pose {
        let first = Pose::at(self.bay.x, self.bay.y);
        if self.bay.is_beside {
            first.moved(-back, along)
        } else {
            first.moved(along, -back).facing(90.0)
        }
    }

    fn bay_scale(&self, model: Model) -> f32 {
        let by_width = self.bay.pitch * if model.length() == 1 { 1.25 } else { 1.05 };
        by_width.min(self.bay.depth * 0.95 / model.length() as f32)
    }

    pub fn slot(&self, slot: usize, model: Model) -> Pose {
        self.in_bay(slot as f32 * self.bay.pitch, 0.0).sized(self.bay_scale(model))
    }

    pub fn dock(&self) -> Pose {
        self.in_bay(-self.bay.dock, 0.0).sized(self.bay_scale(Model::Tow))
    }

    /// The point of the bay's lane that is level with `place`.
    fn on_lane(&self, place: Pose) -> Pose {
        let along = if self.bay.is_beside { place.y - self.bay.y } else { place.x - self.bay.x };
        self.in_bay(along, self.bay.lane).sized(ROAD_SCALE.min(self.bay.pitch))
    }

    /// Where the slip road leaves the ring.
    fn gate(&self) -> Pose {
        let middle = Pose::at(self.columns / 2.0, self.rows / 2.0);
        self.on_ring(middle, if self.bay.is_beside { Heading::East } else { Heading::South })
    }

    /// The ring road's right and bottom sides. Where the bay stands close, its lane is that side.
    fn far_sides(&self) -> (f32, f32) {
        let beyond = |edge: f32, slots: f32| edge + (slots - self.bay.lane - edge).clamp(0.0, RING);
        if self.bay.is_beside {
            (beyond(self.columns, self.bay.x), self.rows + RING)
        } else {
            (self.columns + RING, beyond(self.rows, self.bay.y))
        }
    }

    /// Where driving straight from `place` meets the ring road.
    pub fn on_ring(&self, place: Pose, heading: Heading) -> Pose {
        let (right, bottom) = self.far_sides();
        let pose = match heading {
            Heading::North => Pose::at(place.x, -RING),
            Heading::East => Pose::at(right, place.y),
            Heading::South => Pose::at(place.x, bottom),
            Heading::West => Pose::at(-RING, place.y),
        };
        pose.sized(ROAD_SCALE)
    }

    /// From a point of the ring road to `end` in the bay.
    pub fn to_bay(&self, start: Pose, end: Pose) -> Vec<Pose> {
        [self.to_lane(start), vec![self.on_lane(end), end]].concat()
    }

    /// From a point of the ring road, the shorter way round, to the bay's lane.
    pub fn to_lane(&self, start: Pose) -> Vec<Pose> {
        let gate = self.gate();
        let (right, bottom) = self.far_sides();
        let corners = [(-RING, -RING), (right, -RING), (right, bottom), (-RING, bottom)];
        // A point's bearing from the middle of the lot orders it round the ring.
        let middle = Pose::at(self.columns / 2.0, self.rows / 2.0);
        let clockwise =
            |to: Pose| (middle.bearing_to(to) - middle.bearing_to(start)).rem_euclid(360.0);
        let way =
            |to: Pose| if clockwise(gate) <= 180.0 { clockwise(to) } else { 360.0 - clockwise(to) };
        let corners = corners.map(|(x, y)| Pose::at(x, y).sized(ROAD_SCALE));
        let mut route: Vec<Pose> =
            corners.into_iter().filter(|&corner| way(corner) < way(gate)).collect();
        route.sort_by(|&a, &b| way(a).total_cmp(&way(b)));
        route.insert(0, start);
        route.extend([gate, self.on_lane(gate)]);
        route
    }

    /// Which way along the bay a convoy leaves from `place`: that with more of the screen to cross.
    pub fn way_off(&self, place: Pose) -> f32 {
        let along = if self.bay.is_beside { place.y - self.bay.y } else { place.x - self.bay.x };
        if along > 3.5 * self.bay.pitch { -1.0 } else { 1.0 }
    }

    /// Into the lane, and along it until the window ends. `way` is 1 or -1.
    pub fn away(&self, from: Pose, way: f32) -> Vec<Pose> {
        let (lane, distance) = (self.on_lane(from).sized(from.width * 0.9), way * self.bay.run);
        let end =
            if self.bay.is_beside { lane.moved(0.0, distance) } else { lane.moved(distance, 0.0) };
        vec![lane, end]
    }
}

pub fn length(from: Pose, route: &[Pose]) -> f32 {
    route.iter().fold((from, 0.0), |(last, sum), &next| (next, sum + last.distance(next))).1
}

/// Drives a track along `route` in `duration`, gathering speed and slowing, and turning at each
/// corner within `radius`. It keeps its bearing as far as the first corner, so it may back out.
pub fn drive<Look>(track: Track<Look>, route: &[Pose], radius: f32, duration: f32) -> Track<Look> {
    let start = track.last_pose();
    let path = rounded(start, route, radius);
    let total = length(start, &path).max(f32::EPSILON);
    // The time at which a smooth step has covered a share of the way, eased only in part.
    let time_at = |share: f32| {
        duration * (0.45 * share + 0.55 * (0.5 - ((1.0 - 2.0 * share).asin() / 3.0).sin()))
    };
    let mut covered = 0.0_f32;
    path.into_iter().fold(track, |track, next| {
        let before = covered;
        covered = (covered + track.last_pose().distance(next) / total).min(1.0);
        track.then((time_at(covered) - time_at(before)).max(0.0), Ease::Linear, next)
    })
}

/// Close-set poses along `route`, each facing the way it goes, with the corners cut.
fn rounded(start: Pose, route: &[Pose], radius: f32) -> Vec<Pose> {
    const STEPS: usize = 5;
    let mut stops = [&[start], route].concat();
    stops.dedup_by(|next, last| last.distance(*next) < 0.05);
    let bearing_of =
        |leg: usize| if leg == 0 { start.bearing } else { stops[leg].bearing_to(stops[leg + 1]) };
    let cut = |corner: usize, neighbor: usize| {
        stops[corner]
            .toward(stops[neighbor], (radius / stops[corner].distance(stops[neighbor])).min(0.5))
    };
    let shares = || (1..=STEPS).map(|step| step as f32 / STEPS as f32);
    let (mut path, mut here) = (Vec::new(), start);
    for stop in 1..stops.len() {
        let is_last = stop == stops.len() - 1;
        let entry =
            if is_last { stops[stop] } else { cut(stop, stop - 1) }.facing(bearing_of(stop - 1));
        path.extend(shares().map(|share| here.toward(entry, share)));
        if !is_last {
            here = cut(stop, stop + 1).facing(bearing_of(stop));
            path.extend(shares().map(|share| {
                let on_curve =
                    entry.toward(stops[stop], share).toward(stops[stop].toward(here, share), share);
                on_curve.facing(entry.toward(here, share).bearing)
            }));
        }
    }
    path
}

#[cfg(test)]
mod tests {
    use super::*;

    fn roads(is_beside: bool) -> Roads {
        let (x, y) = if is_beside { (9.0, 0.0) } else { (0.0, 7.0) };
        Roads {
            columns: 6.0,
            rows: 4.0,
            bay: BayPlace {
                is_beside,
                x,
                y,
                pitch: 1.0,
                depth: 2.0,
                lane: 1.2,
                dock: 1.0,
                run: 12.0,
            },
        }
    }

    #[test]
    fn a_vehicle_never_turns_back_for_the_lane_of_a_bay_that_stands_on_the_ring_road() {
        let mut roads = roads(false);
        (roads.bay.y, roads.bay.lane) = (4.8, 0.6);
        let start = roads.on_ring(Pose::at(0.5, 0.5), Heading::West);
        let route = roads.to_bay(start, roads.slot(5, Model::Hypercar));
        assert!(route.is_sorted_by(|a, b| a.y <= b.y + 1e-4), "{route:?}");
    }

    #[test]
    fn from_any_exit_the_route_keeps_to_the_roads_and_ends_in_the_slot_facing_in() {
        for (roads, heading) in [false, true]
            .into_iter()
            .flat_map(|it| Heading::ALL.map(|heading| (roads(it), heading)))
        {
            for place in [Pose::at(0.5, 0.5), Pose::at(3.0, 2.0), Pose::at(5.5, 3.5)] {
                let slot = roads.slot(5, Model::Hypercar);
                let route = roads.to_bay(roads.on_ring(place, heading), slot);
                for leg in route.windows(2) {
                    let (middle, is_square) = (
                        leg[0].toward(leg[1], 0.5),
                        (leg[0].x - leg[1].x).abs().min((leg[0].y - leg[1].y).abs()) < 1e-4,
                    );
                    let crosses_the_lot =
                        (0.0..6.0).contains(&middle.x) && (0.0..4.0).contains(&middle.y);
                    assert!(is_square && !crosses_the_lot, "{heading:?}: {leg:?}");
                }
                let track = drive(Track::new((), 0.0, place), &route, 0.5, 1.0);
                let end = track.last_pose();
                assert!(end.distance(slot) < 1e-4 && (track.end() - 1.0).abs() < 0.01);
                assert!((end.bearing - slot.bearing).to_radians().cos() > 0.999);
            }
        }
    }
}
