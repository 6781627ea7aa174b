//! What is drawn on the lot, from the ground up.

use slint::Color;
use tinsel_traffic_ui::{LotShape, ShapeKind, SpriteView};

use super::looks::{SPRITE_MARGIN, driver};
use super::lot_view::LotView;
use super::mechanic_looks::tag_look;
use super::roads::stall_pose;
use crate::app::drawing::motion::Pose;
use crate::app::drawing::views::{int, sprite_view};
use crate::car::{DECKS, Heading, Obstruction, Position, Sight, Vehicle, VehicleId};

/// Dark enough to stand back, and grey so that every colour keeps its hue.
const BLOCKED_TINT: Color = Color::from_rgb_u8(160, 161, 168);

/// The order of drawing within one deck. What a deck hides is outlined on top of it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Layer {
    Floor,
    Outline,
    Mark,
    Vehicle,
    Badge,
}

pub fn shapes(view: &LotView) -> Vec<LotShape> {
    let position = &view.position;
    let (lot, parked, playback) = (position.lot(), position.traffic().parked(), &view.playback);
    let mut shapes: Vec<(usize, Layer, LotShape)> = Vec::new();
    let picture = |name: &str, pose: Pose| LotShape {
        sprite: sprite_view(name.into(), pose),
        ..LotShape::default()
    };

    for wall in lot.ground().walls() {
        let pose = Pose::at(wall.column as f32 + 0.5, wall.row as f32 + 0.5);
        shapes.push((0, Layer::Floor, picture("car/wall", pose.sized(1.0 + SPRITE_MARGIN))));
    }
    for id in parked.iter() {
        let vehicle = lot.vehicle(id);
        let (stall, sight) = (stall_pose(vehicle), lot.sight(id, parked));
        if vehicle.deck > 0 {
            shapes.push((vehicle.deck, Layer::Floor, footprint(ShapeKind::Deck, vehicle, stall)));
        }
        if sight == Sight::Covered {
            let cover = vehicle
                .spots()
                .filter_map(|spot| lot.topmost(spot, parked))
                .map(|it| lot.vehicle(it).deck)
                .max();
            let outline = footprint(ShapeKind::Outline, vehicle, stall.faded(0.75));
            shapes.push((cover.unwrap_or(vehicle.deck), Layer::Outline, outline));
            continue;
        }
        let pose =
            playback.jolts.get(&id).and_then(|track| track.pose_at(playback.now)).unwrap_or(stall);
        let mut sprite = driver(vehicle.model, sight, pose).sprite;
        // What stands out is what can be picked, and a tow picks a blocked vehicle.
        if lot.is_free(id, parked) == view.is_towing {
            sprite = SpriteView { tint: BLOCKED_TINT, ..sprite };
        }
        shapes.push((vehicle.deck, Layer::Vehicle, LotShape { sprite, ..LotShape::default() }));
        for tag in vehicle.tags() {
            // It peeps out from under the vehicle's rear corner.
            let rear = stall
                .flung(stall.bearing.to_radians(), -0.72)
                .flung(stall.bearing.to_radians() + 1.57, 0.24);
            shapes.push((
                vehicle.deck,
                Layer::Badge,
                picture(tag_look(tag).sprite, rear.sized(0.68)),
            ));
        }
    }
    for track in &playback.bare_decks {
        let vehicle = lot.vehicle(track.look);
        let deck =
            track.pose_at(playback.now).map(|pose| footprint(ShapeKind::Deck, vehicle, pose));
        shapes.extend(deck.map(|deck| (vehicle.deck, Layer::Floor, deck)));
    }

    let blockers = playback.blockers.iter().filter_map(|track| {
        Some((ShapeKind::Blocker, track.look, track.pose_at(playback.now)?.opacity))
    });
    let pointed = || view.pressed().chain(view.hovered).filter(|&id| parked.contains(id));
    let in_the_way = pointed().filter(|_| !view.is_towing).filter_map(|id| blocker(position, id));
    let marks = blockers
        .chain(in_the_way.map(|id| (ShapeKind::Blocker, id, 1.0)))
        .chain(pointed().map(|id| (ShapeKind::Pressed, id, 1.0)));
    for (kind, id, opacity) in marks.filter(|&(_, id, _)| parked.contains(id)) {
        let vehicle = lot.vehicle(id);
        shapes.push((
            vehicle.deck,
            Layer::Mark,
            footprint(kind, vehicle, stall_pose(vehicle).faded(opacity)),
        ));
    }

    for id in pointed().chain(view.hinted).filter(|_| !view.is_towing) {
        shapes.extend(route(position, id).map(|it| (lot.vehicle(id).deck, Layer::Mark, it)));
    }
    // Over every deck.
    if let Some(vehicle) = view.hinted.map(|id| lot.vehicle(id)) {
        shapes.push((
            DECKS,
            Layer::Mark,
            footprint(ShapeKind::Hinted, vehicle, stall_pose(vehicle)),
        ));
    }

    shapes.sort_by(|a, b| (a.0, a.1).cmp(&(b.0, b.1)).then(a.2.sprite.y.total_cmp(&b.2.sprite.y)));
    shapes.into_iter().map(|(_, _, shape)| shape).collect()
}

/// The vehicle that stops this one.
fn blocker(position: &Position, id: VehicleId) -> Option<VehicleId> {
    let (lot, parked) = (position.lot(), position.traffic().parked());
    match (!lot.is_free(id, parked)).then(|| lot.obstruction(id, parked))? {
        Obstruction::Above(cover) => Some(cover),
        Obstruction::Ahead { blocker, .. } => blocker,
    }
}

/// A strip from a free vehicle to the kerb that it would cross.
fn route(position: &Position, id: VehicleId) -> Option<LotShape> {
    const BEYOND_KERB: f32 = 0.3;
    const BREADTH: f32 = 0.42;
    let (lot, ground) = (position.lot(), position.lot().ground());
    let from = stall_pose(lot.vehicle(id));
    let to = match lot.way_out(id, position.traffic().parked())? {
        Heading::North => Pose::at(from.x, -BEYOND_KERB),
        Heading::East => Pose::at(ground.columns() as f32 + BEYOND_KERB, from.y),
        Heading::South => Pose::at(from.x, ground.rows() as f32 + BEYOND_KERB),
        Heading::West => Pose::at(-BEYOND_KERB, from.y),
    };
    let [width, height] = [to.x - from.x, to.y - from.y].map(|it| it.abs().max(BREADTH));
    let sprite = sprite_view("".into(), from.toward(to, 0.5).stretched(width, height));
    Some(LotShape { kind: ShapeKind::Route, sprite, deck: 0 })
}

/// A rectangle over a vehicle's cells. An outline is narrow, to show the axis.
fn footprint(kind: ShapeKind, vehicle: Vehicle, pose: Pose) -> LotShape {
    let (inset, across) = match kind {
        ShapeKind::Outline => (0.1, 0.62),
        ShapeKind::Deck => (0.04, 0.96),
        ShapeKind::Hinted => (-0.26, 1.26),
        ShapeKind::Sprite | ShapeKind::Pressed | ShapeKind::Route | ShapeKind::Blocker => {
            (-0.06, 1.06)
        }
    };
    let along = vehicle.model.length() as f32 - inset;
    let pose = if vehicle.facing.is_vertical() {
        pose.stretched(across, along)
    } else {
        pose.stretched(along, across)
    };
    LotShape { kind, sprite: sprite_view("".into(), pose), deck: int(vehicle.deck) }
}
