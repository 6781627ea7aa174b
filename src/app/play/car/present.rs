//! Presenting each lot.

use slint::{ComponentHandle, ModelRc};
use tinsel_traffic_ui::{
    self as ui, AppWindow, BayState, CallOut, DeckView, Driver, Floater, LotLayers, LotPlan,
    LotShape, LotState, Roadblock, SpriteView,
};

use super::fixtures::{self, kerb_pose};
use super::looks::{driver, model_view};
use super::lot_view::LotView;
use super::roads::stall_pose;
use super::{paving, shapes, surroundings};
use crate::app::drawing::effects::{effect_views, floater_views};
use crate::app::drawing::views::{int, revised, synced, synced_by_key, synced_in_place};
use crate::car::{Closure, Sight};

pub fn present(window: &AppWindow, lots: &[LotView], district: &str) {
    let global = window.global::<ui::Lot>();
    global.set_margin(paving::MARGIN);
    global.set_district(district.into());
    global.set_slots(int(lots[0].position.dashboard().bay.size()));
    global.set_plans(synced(global.get_plans(), lots.iter().map(plan)));
    global.set_lots(revised(global.get_lots(), lots, still_parts));
    global.set_bays(revised(global.get_bays(), lots, bay));
    global.set_layers(revised(global.get_layers(), lots, |view, old| {
        still_layers(view, district, old)
    }));
}

/// The parts that can change from one frame to the next.
pub fn present_motion(window: &AppWindow, lots: &[LotView]) {
    let global = window.global::<ui::Lot>();
    global.set_layers(revised(global.get_layers(), lots, moving_parts));
    global.set_lots(revised(global.get_lots(), lots, |view, old| LotState {
        remark: view.remark(),
        ..old
    }));
    global.set_bays(revised(global.get_bays(), lots, |view, old| BayState {
        combo: int(view.playback.readings().combo),
        ..old
    }));
}

fn plan(view: &LotView) -> LotPlan {
    let ground = view.position.lot().ground();
    LotPlan {
        columns: int(ground.columns()),
        rows: int(ground.rows()),
        ground: view.paving.clone(),
    }
}

fn still_layers(view: &LotView, district: &str, old: LotLayers) -> LotLayers {
    let (position, parked) = (&view.unturned, view.position.traffic().parked());
    let handles = parked.iter().filter_map(|id| position.lot().handle(id, parked));
    let stalls = handles.map(|spot| view.stall(spot)).collect();
    let props = surroundings::props(view.position.lot().ground(), &view.placement, district);
    let fixtures = fixtures::on_the_ground(view, district).into_iter();
    let scenery = props.into_iter().chain(fixtures.map(|it| view.flip().sprite(it)));
    LotLayers {
        scenery: synced(old.scenery, scenery),
        decks: decks(view, old.decks),
        stalls: synced_by_key(old.stalls, stalls, |it| (it.column, it.row)),
        ..old
    }
}

fn decks(view: &LotView, old: ModelRc<DeckView>) -> ModelRc<DeckView> {
    let flip = view.flip();
    revised(old, shapes::draw(view), |deck, old| {
        let sprites = deck.sprites.into_iter().map(|(_, it)| flip.sprite(it));
        let shapes = (deck.shapes.into_iter())
            .map(|(_, it)| LotShape { sprite: flip.sprite(it.sprite), ..it });
        DeckView {
            shapes: synced_in_place(old.shapes, shapes.collect()),
            sprites: synced_in_place(old.sprites, sprites.collect()),
        }
    })
}

fn still_parts(view: &LotView, old: LotState) -> LotState {
    let position = &view.position;
    let (lot, parked) = (position.lot(), position.traffic().parked());
    let pressed = (view.pressed().last())
        .map(|id| driver(lot.model(id), position.sight(id), stall_pose(lot.vehicle(id))));
    LotState {
        cursor: view.stall(view.unturn(view.cursor)),
        is_steered: view.is_steered,
        pressed_vehicle: view.flip().sprite(pressed.unwrap_or_default().sprite),
        pressed_stall: (view.pressed().last().and_then(|id| lot.handle(id, parked)))
            .map(|spot| view.stall(view.unturn(spot)))
            .unwrap_or_default(),
        roadblock: view.closure.map(|closure| roadblock(view, closure)).unwrap_or_default(),
        ..old
    }
}

fn bay(view: &LotView, old: BayState) -> BayState {
    let dashboard = view.position.dashboard();
    let vehicles = dashboard.bay.slots().iter().map(|&(_, model)| model_view(model, Sight::Plain));
    BayState {
        vehicles: synced(old.vehicles, vehicles),
        tow_trucks: int(dashboard.tow_trucks),
        is_towing: view.is_towing,
        ..old
    }
}

fn roadblock(view: &LotView, Closure { side, lane, millis_left }: Closure) -> Roadblock {
    const BEYOND_KERB: f32 = 0.35;
    let kerb = kerb_pose(view.position.lot().ground(), side, lane, BEYOND_KERB);
    let (x, y) = view.flip().place(kerb.x, kerb.y);
    Roadblock { x, y, closes_column: side.is_vertical(), seconds: int(millis_left.div_ceil(1000)) }
}

fn moving_parts(view: &LotView, old: LotLayers) -> LotLayers {
    let (playback, flip) = (&view.playback, view.flip());
    let drivers = playback.on_the_road().filter_map(|(model, track)| {
        let Driver { sprite, turn } = driver(model, Sight::Plain, track.pose_at(playback.now)?);
        // At rest in the bay it is loaded at its exact size, to be sharp.
        let detail = if track.end() <= playback.now {
            sprite.width
        } else {
            sprite.detail.max(sprite.width.round())
        };
        Some(Driver { sprite: flip.sprite(SpriteView { detail, ..sprite }), turn })
    });
    let effects = effect_views(&playback.effects, playback.now).chain(playback.convoy_lights());
    let effects = effects.map(|sprite| flip.sprite(sprite));
    let call_outs = playback.call_outs.iter().filter_map(|track| {
        let pose = track.pose_at(playback.now)?;
        Some(CallOut { combo: int(track.look), zoom: pose.width, opacity: pose.opacity })
    });
    let floaters = floater_views(&playback.floaters, playback.now).map(|floater| {
        let (x, y) = flip.place(floater.x, floater.y);
        Floater { x, y, ..floater }
    });
    LotLayers {
        decks: if playback.were_decks_moving { decks(view, old.decks) } else { old.decks },
        drivers: synced(old.drivers, drivers),
        effects: synced(old.effects, effects),
        call_outs: synced(old.call_outs, call_outs),
        floaters: synced(old.floaters, floaters),
        ..old
    }
}
