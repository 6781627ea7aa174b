//! What is built on a lot: its walls, barriers, washes, garages and traffic lights.

use tinsel_traffic_ui::SpriteView;

use super::looks::{SPRITE_MARGIN, bearing, letter};
use super::lot_view::LotView;
use super::mechanic_looks::key_look;
use super::roads::cell_pose;
use crate::app::drawing::motion::Pose;
use crate::app::drawing::views::sprite_view;
use crate::car::{Fixture, GARAGE_LENGTH, Ground, Heading, Spot};

const WALL_LOOKS: usize = 3;
const CELL: f32 = 1.0 + SPRITE_MARGIN;

/// All that stands on the ground, from the top down.
pub fn on_the_ground(view: &LotView, district: &str) -> Vec<SpriteView> {
    let (lot, parked) = (view.position.lot(), view.position.traffic().parked());
    let (ground, mut sprites) = (lot.ground(), Vec::new());
    for &wall in ground.walls() {
        // By the cell's name, so that it keeps its look when the lot turns.
        let Spot { column, row } = view.unturn(wall);
        let look = 1 + (column * column + column * row + 2 * row) % 5 % WALL_LOOKS;
        let name = format!("districts/{district}-wall-{look}");
        sprites.push(sprite_view(name, cell_pose(wall).sized(CELL)));
    }
    for (spot, fixture) in ground.fixtures() {
        let name = match fixture {
            Fixture::Barrier(key) if lot.is_barred(spot, parked) => {
                key_look(key).barrier.to_owned()
            }
            Fixture::Barrier(_) => "car/barrier-open".to_owned(),
            Fixture::Wash(paint) => format!("car/wash-{}", paint.name()),
            Fixture::Garage(_) => continue,
        };
        sprites.push(sprite_view(name, cell_pose(spot).sized(CELL)));
    }
    sprites.extend(ground.aprons().map(|(apron, door)| garage(apron, door)));
    sprites.sort_by(|a, b| a.y.total_cmp(&b.y));
    sprites
}

pub fn signals(view: &LotView) -> impl Iterator<Item = SpriteView> {
    let (lot, parked) = (view.position.lot(), view.position.traffic().parked());
    let ground = lot.ground();
    Heading::ALL.into_iter().filter(|_| ground.has_lights()).flat_map(move |side| {
        let state = if lot.is_red(side, parked) { "stop" } else { "go" };
        let name = format!("car/signal-{state}-{}", letter(bearing(side)));
        let lanes = (0..ground.lanes(side)).filter(move |&lane| ground.has_light(side, lane));
        lanes.map(move |lane| sprite_view(&name, kerb_pose(ground, side, lane, 0.14).sized(CELL)))
    })
}

fn garage(apron: Spot, door: Heading) -> SpriteView {
    let length = GARAGE_LENGTH as f32;
    let middle = cell_pose(apron).flung(bearing(door).to_radians(), -(length + 1.0) / 2.0);
    let long = length + SPRITE_MARGIN;
    let (width, height) = if door.is_vertical() { (CELL, long) } else { (long, CELL) };
    sprite_view(format!("car/garage-{}", letter(bearing(door))), middle.stretched(width, height))
}

/// So many cells beyond the end of a lane.
pub fn kerb_pose(ground: &Ground, side: Heading, lane: usize, beyond: f32) -> Pose {
    let along = lane as f32 + 0.5;
    match side {
        Heading::North => Pose::at(along, -beyond),
        Heading::East => Pose::at(ground.columns() as f32 + beyond, along),
        Heading::South => Pose::at(along, ground.rows() as f32 + beyond),
        Heading::West => Pose::at(-beyond, along),
    }
}
