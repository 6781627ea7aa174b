//! Presenting each yard.

use slint::ComponentHandle;
use tinsel_traffic_ui::{
    self as ui, AppWindow, Driver, Floater, LotShape, Roadblock, SpriteView, YardLayers, YardView,
};

use super::looks::{driver, model_view, stall_view};
use super::roads::stall_pose;
use super::yard::Yard;
use super::{paving, shapes};
use crate::app::effects::{effect_views, floater_views};
use crate::app::state::State;
use crate::app::views::{int, revised, synced};
use crate::car::{BAY_SLOTS, Closure, Heading, Sight};

pub fn present(window: &AppWindow, state: &State) {
    let (view, Some(lots)) = (window.global::<ui::Lot>(), state.place.lots()) else { return };
    view.set_margin(paving::MARGIN);
    view.set_slots(int(BAY_SLOTS));
    view.set_yards(revised(view.get_yards(), lots.yards(), still_parts));
    view.set_layers(revised(view.get_layers(), lots.yards(), stalls));
}

/// The parts that can change from one frame to the next.
pub fn present_motion(window: &AppWindow, state: &State) {
    let (view, Some(lots)) = (window.global::<ui::Lot>(), state.place.lots()) else { return };
    view.set_layers(revised(view.get_layers(), lots.yards(), moving_parts));
    view.set_yards(revised(view.get_yards(), lots.yards(), |yard, old| YardView {
        combo: int(yard.scene.readings().combo),
        remark: yard.remark(),
        ..old
    }));
}

fn stalls(yard: &Yard, old: YardLayers) -> YardLayers {
    let (position, parked) = (&yard.position, yard.position.traffic().parked());
    let handles = parked.iter().filter_map(|id| position.lot().handle(id, parked));
    YardLayers { stalls: synced(old.stalls, handles.map(|spot| stall_view(position, spot))), ..old }
}

fn still_parts(yard: &Yard, old: YardView) -> YardView {
    let position = &yard.position;
    let (lot, parked, dashboard) =
        (position.lot(), position.traffic().parked(), position.dashboard());
    let pressed = (yard.pressed().last())
        .map(|id| driver(lot.model(id), lot.sight(id, parked), stall_pose(lot.vehicle(id))));
    let bay = dashboard.bay.slots().iter().map(|&(_, model)| model_view(model, Sight::Plain));
    YardView {
        columns: int(lot.ground().columns()),
        rows: int(lot.ground().rows()),
        ground: yard.paving.clone(),
        cursor: stall_view(position, yard.cursor),
        is_steered: yard.is_steered,
        pressed_vehicle: yard.flip().sprite(pressed.unwrap_or_default().sprite),
        roadblock: yard.closure.map(|closure| roadblock(yard, closure)).unwrap_or_default(),
        bay: synced(old.bay, bay),
        tow_trucks: int(dashboard.tow_trucks),
        is_towing: yard.is_towing,
        ..old
    }
}

fn roadblock(yard: &Yard, Closure { side, lane, millis_left }: Closure) -> Roadblock {
    const BEYOND_KERB: f32 = 0.35;
    let (roads, along) = (&yard.scene.roads, lane as f32 + 0.5);
    let (x, y) = match side {
        Heading::North => (along, -BEYOND_KERB),
        Heading::East => (roads.columns + BEYOND_KERB, along),
        Heading::South => (along, roads.rows + BEYOND_KERB),
        Heading::West => (-BEYOND_KERB, along),
    };
    let (x, y) = yard.flip().place(x, y);
    Roadblock { x, y, closes_column: side.is_vertical(), seconds: int(millis_left.div_ceil(1000)) }
}

fn moving_parts(yard: &Yard, old: YardLayers) -> YardLayers {
    let (scene, flip) = (&yard.scene, yard.flip());
    let shapes = shapes::shapes(yard).into_iter();
    let drivers = scene.drivers.values().chain(&scene.tow_trucks).filter_map(|track| {
        let Driver { sprite, turn } = driver(track.look, Sight::Plain, track.pose_at(scene.now)?);
        // At rest in the bay it is loaded at its exact size, to be sharp.
        let detail = if track.end() <= scene.now {
            sprite.width
        } else {
            sprite.detail.max(sprite.width.round())
        };
        Some(Driver { sprite: flip.sprite(SpriteView { detail, ..sprite }), turn })
    });
    let effects = effect_views(&scene.effects, scene.now).map(|sprite| flip.sprite(sprite));
    let floaters = floater_views(&scene.floaters, scene.now).map(|floater| {
        let (x, y) = flip.place(floater.x, floater.y);
        Floater { x, y, ..floater }
    });
    YardLayers {
        shapes: synced(
            old.shapes,
            shapes.map(|it| LotShape { sprite: flip.sprite(it.sprite), ..it }),
        ),
        drivers: synced(old.drivers, drivers),
        effects: synced(old.effects, effects),
        floaters: synced(old.floaters, floaters),
        ..old
    }
}
