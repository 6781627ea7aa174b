//! Taking the pointer and the keys to the right lot.

use slint::ComponentHandle;
use tinsel_traffic_ui::{self as ui, AppWindow};

use super::screen::CarScreen;
use super::topics;
use crate::app::context::{Next, Updater, handler};
use crate::car::{Heading, Spot};
use crate::platform::Phase;

pub fn connect(window: &AppWindow, updater: &impl Updater) {
    let view = window.global::<ui::Lot>();
    view.on_placed(handler!(updater, |screen: CarScreen, context, side, placement| {
        context.lot_placements[side as usize] = placement.clone();
        match screen.lots.get_mut(side as usize).filter(|lot| lot.placement != placement) {
            Some(lot) => {
                lot.place(placement);
                Next::Stay
            }
            None => Next::Unchanged,
        }
    }));
    view.on_pressed(handler!(updater, |screen: CarScreen, context, side, x, y| {
        screen.point(side as usize, None, Phase::Down, (x, y), &mut context.progress);
    }));
    view.on_slid(handler!(updater, |screen: CarScreen, context, side, x, y| {
        screen.point(side as usize, None, Phase::Moved, (x, y), &mut context.progress);
    }));
    view.on_released(handler!(updater, |screen: CarScreen, context, side| {
        screen.choose(side as usize, &mut context.progress, |lot| lot.lift(None));
    }));
    view.on_cancelled(handler!(updater, |screen: CarScreen, context, side| {
        if let Some(lot) = screen.playable_lot(side as usize, &context.progress) {
            lot.lift(None);
        }
    }));
    view.on_hovered(handler!(updater, |screen: CarScreen, context, side, is_over, x, y| {
        let lot = screen.playable_lot(side as usize, &context.progress);
        let has_changed = lot.is_some_and(|lot| lot.hover(is_over.then_some((x, y))));
        if has_changed { Next::Stay } else { Next::Unchanged }
    }));
    view.on_explain(handler!(updater, |screen: CarScreen, context, is_by_key| {
        // In a race a card would be a free pause.
        if screen.mode.is_race() {
            return None;
        }
        topics::card(screen.playable_lot(0, &context.progress)?, is_by_key).map(Next::Explain)
    }));
    view.on_toggle_tow(handler!(updater, |screen: CarScreen, context| {
        if let Some(lot) = screen.playable_lot(0, &context.progress) {
            lot.is_towing ^= true;
        }
    }));
    view.on_steered(handler!(updater, |screen: CarScreen, context, side, heading| {
        if let Some(lot) = screen.playable_lot(side as usize, &context.progress) {
            lot.steer(heading_of(heading));
        }
    }));
    view.on_cell_chosen(handler!(updater, |screen: CarScreen, context, side, column, row| {
        let spot = Spot { column: column as usize, row: row as usize };
        screen.choose(side as usize, &mut context.progress, |_| Some(spot));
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
