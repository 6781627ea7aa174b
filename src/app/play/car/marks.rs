//! What points things out on a lot: the vehicle that is pressed or hinted, its route, and its blocker.

use tinsel_traffic_ui::{LotShape, ShapeKind};

use super::fixtures::kerb_pose;
use super::lot_view::LotView;
use super::roads::stall_pose;
use super::shapes::{Decks, Layer};
use crate::app::drawing::views::sprite_view;
use crate::car::{DECKS, Obstruction, Position, Vehicle, VehicleId};

pub fn draw(view: &LotView, decks: &mut Decks) {
    let (position, playback) = (&view.position, &view.playback);
    let (lot, parked) = (position.lot(), position.traffic().parked());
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
        decks[vehicle.deck].shapes.push((Layer::Mark, footprint(kind, vehicle, opacity)));
    }
    for id in pointed().chain(view.hinted).filter(|_| !view.is_towing) {
        if let Some(route) = route(position, id) {
            decks[lot.vehicle(id).deck].shapes.push((Layer::Mark, route));
        }
    }
    // Over every deck.
    if let Some(id) = view.hinted {
        decks[DECKS].shapes.push((Layer::Mark, footprint(ShapeKind::Hinted, lot.vehicle(id), 1.0)));
    }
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
    let (lot, vehicle) = (position.lot(), position.lot().vehicle(id));
    let (from, side) = (stall_pose(vehicle), lot.way_out(id, position.traffic().parked())?);
    let kerb = kerb_pose(lot.ground(), side, vehicle.corner.lane(side), BEYOND_KERB);
    // Level with the vehicle, which an upper deck lifts off the middle of its row.
    let to = if side.is_vertical() { kerb } else { kerb.moved(0.0, from.y - kerb.y) };
    let [width, height] = [to.x - from.x, to.y - from.y].map(|it| it.abs().max(BREADTH));
    let sprite = sprite_view("", from.toward(to, 0.5).stretched(width, height));
    Some(LotShape { kind: ShapeKind::Route, sprite, number: 0 })
}

/// A rectangle over a vehicle's cells. An outline is narrow, to show the axis.
pub fn footprint(kind: ShapeKind, vehicle: Vehicle, opacity: f32) -> LotShape {
    let (inset, across) = if kind == ShapeKind::Outline {
        (0.1, 0.62)
    } else if kind == ShapeKind::Carrier {
        (0.02, 0.98)
    } else if kind == ShapeKind::Hinted {
        (-0.26, 1.26)
    } else {
        (-0.06, 1.06)
    };
    let along = vehicle.model.length() as f32 - inset;
    let (width, height) =
        if vehicle.facing.is_vertical() { (across, along) } else { (along, across) };
    let pose = stall_pose(vehicle).stretched(width, height).faded(opacity);
    LotShape { kind, sprite: sprite_view("", pose), number: 0 }
}
