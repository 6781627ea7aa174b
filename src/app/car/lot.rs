//! The lot screen.

use slint::ComponentHandle;
use tinsel_traffic_ui::{self as ui, AppWindow, Driver, SpriteView};

use super::looks::{driver, goal_view_at, model_view, stall_view};
use super::roads::stall_pose;
use super::yard::Yard;
use super::{paving, shapes};
use crate::app::effects::{effect_views, floater_views};
use crate::app::state::{Place, Shared, State, handler};
use crate::app::views::{int, synced};
use crate::car::{BAY_SLOTS, Game, Goal, Heading, Move, Outcome, Sight, Spot};
use crate::progress::{HINT_PRICE, Progress};

pub fn connect(window: &AppWindow, shared: &Shared) {
    let view = window.global::<ui::Lot>();
    view.on_bay_placed(handler!(shared.update, |state, place| {
        state.at_lot(|yard, game| yard.place_bay(game, place));
    }));
    view.on_pressed(handler!(shared.update, |state, x, y| {
        state.at_lot(|yard, game| yard.press(game, x, y));
    }));
    view.on_slid(handler!(shared.update, |state, x, y| {
        state.at_lot(|yard, game| yard.slide(game, x, y));
    }));
    view.on_cancelled(handler!(shared.update, |state| state.at_lot(|yard, _| yard.let_go())));
    view.on_toggle_tow(handler!(shared.update, |state| {
        state.at_lot(|yard, _| yard.is_towing ^= true);
    }));
    view.on_steered(handler!(shared.update, |state, heading| {
        state.at_lot(|yard, game| yard.steer(game, heading_of(heading)));
    }));
    view.on_released(handler!(shared.update, |state| state.in_yard(Yard::release)));
    view.on_hint(handler!(shared.update, |state| state.in_yard(Yard::ask_for_hint)));
    view.on_undo(handler!(shared.update, |state| {
        state.in_yard(|yard, progress| yard.play(progress, Move::Undo));
    }));
    view.on_cell_chosen(handler!(shared.update, |state, column, row| {
        let spot = Spot { column: column as usize, row: row as usize };
        state.in_yard(|yard, progress| yard.choose(progress, spot));
    }));
}

fn heading_of(heading: ui::Heading) -> Heading {
    match heading {
        ui::Heading::Left => Heading::West,
        ui::Heading::Right => Heading::East,
        ui::Heading::Up => Heading::North,
        ui::Heading::Down => Heading::South,
    }
}

pub fn present(window: &AppWindow, state: &State) {
    let Some((yard, game)) = state.yard() else { return };
    let (view, lot, parked) = (window.global::<ui::Lot>(), game.lot(), game.traffic().parked());
    view.set_columns(int(lot.ground().columns()));
    view.set_rows(int(lot.ground().rows()));
    view.set_ground(yard.paving.clone());
    view.set_margin(paving::MARGIN);
    let handles = parked.iter().filter_map(|id| lot.handle(id, parked));
    view.set_stalls(synced(view.get_stalls(), handles.map(|spot| stall_view(game, spot))));
    view.set_cursor(stall_view(game, yard.cursor));
    let pressed = yard
        .pressed()
        .map(|id| driver(lot.model(id), lot.sight(id, parked), stall_pose(lot.vehicle(id))));
    view.set_pressed_vehicle(pressed.unwrap_or_default().sprite);

    let is_playing = game.outcome() == Outcome::Playing;
    view.set_moves_left(int(game.moves_left()));
    view.set_is_running_low(match game.goal() {
        Goal::Clear => (game.moves_left() as usize) < parked.len(),
        Goal::Score(_) => is_playing && game.moves_left() <= 3,
    });
    let bay =
        game.dashboard().bay.slots().iter().map(|&(_, model)| model_view(model, Sight::Plain));
    view.set_bay(synced(view.get_bay(), bay));
    view.set_slots(int(BAY_SLOTS));
    view.set_tow_trucks(int(game.dashboard().tow_trucks));
    view.set_is_towing(yard.is_towing);
    view.set_can_undo(is_playing && game.can_undo());
    view.set_can_hint(yard.can_hint(&state.progress));
    view.set_hint_price(int(HINT_PRICE));
}

/// The parts that can change from one frame to the next.
pub fn present_motion(window: &AppWindow, state: &State) {
    let Some((yard, game)) = state.yard() else { return };
    let (view, scene) = (window.global::<ui::Lot>(), &yard.scene);
    view.set_shapes(synced(view.get_shapes(), shapes::shapes(game, yard)));
    let drivers = scene.drivers.values().chain(&scene.tow_trucks).filter_map(|track| {
        let Driver { sprite, turn } = driver(track.look, Sight::Plain, track.pose_at(scene.now)?);
        // At rest in the bay it is loaded at its exact size, to be sharp.
        let detail = if track.end() <= scene.now {
            sprite.width
        } else {
            sprite.detail.max(sprite.width.round())
        };
        Some(Driver { sprite: SpriteView { detail, ..sprite }, turn })
    });
    view.set_drivers(synced(view.get_drivers(), drivers));
    view.set_effects(synced(view.get_effects(), effect_views(&scene.effects, scene.now)));
    view.set_floaters(synced(view.get_floaters(), floater_views(&scene.floaters, scene.now)));

    let readings = scene.readings();
    view.set_score(readings.score);
    view.set_combo(int(readings.combo));
    view.set_goal(goal_view_at(game, readings.score));
    view.set_remark(yard.remark(game));
}

impl State {
    fn yard(&self) -> Option<(&Yard, &Game)> {
        let Place::Yard(yard) = &self.place else { return None };
        Some((yard, self.progress.shift()?.game()))
    }

    fn in_yard(&mut self, act: impl FnOnce(&mut Yard, &mut Progress)) {
        if let Place::Yard(yard) = &mut self.place {
            act(yard, &mut self.progress);
        }
    }

    /// For what only looks at the game.
    fn at_lot(&mut self, act: impl FnOnce(&mut Yard, &Game)) {
        self.in_yard(|yard, progress| {
            if let Some(shift) = progress.shift() {
                act(yard, shift.game());
            }
        });
    }
}
