//! What is drawn on the lot, from the ground up.

use tinsel_traffic_ui::{LotShape, ShapeKind};

use super::looks::{SPRITE_MARGIN, driver};
use super::lot_view::LotView;
use super::mechanic_looks::tag_look;
use super::roads::stall_pose;
use crate::app::drawing::motion::Pose;
use crate::app::drawing::views::{int, sprite_view};
use crate::car::{Sight, Vehicle, VehicleId};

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
        let sprite = driver(vehicle.model, sight, pose).sprite;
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
    let steady = |kind: ShapeKind, id: Option<VehicleId>| id.map(|id| (kind, id, 1.0));
    let marks = blockers
        .chain(steady(ShapeKind::Hinted, view.hinted))
        .chain(view.pressed().map(|id| (ShapeKind::Pressed, id, 1.0)));
    for (kind, id, opacity) in marks.filter(|&(_, id, _)| parked.contains(id)) {
        let vehicle = lot.vehicle(id);
        shapes.push((
            vehicle.deck,
            Layer::Mark,
            footprint(kind, vehicle, stall_pose(vehicle).faded(opacity)),
        ));
    }

    shapes.sort_by(|a, b| (a.0, a.1).cmp(&(b.0, b.1)).then(a.2.sprite.y.total_cmp(&b.2.sprite.y)));
    shapes.into_iter().map(|(_, _, shape)| shape).collect()
}

/// A rectangle over a vehicle's cells. An outline is narrow, to show the axis.
fn footprint(kind: ShapeKind, vehicle: Vehicle, pose: Pose) -> LotShape {
    let (inset, across) = match kind {
        ShapeKind::Outline => (0.1, 0.62),
        ShapeKind::Deck => (0.04, 0.96),
        ShapeKind::Sprite | ShapeKind::Pressed | ShapeKind::Hinted | ShapeKind::Blocker => {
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
