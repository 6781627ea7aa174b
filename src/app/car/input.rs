//! Taking the pointer, the keys and raw touches to the right lot.

use slint::{ComponentHandle, LogicalPosition};
use tinsel_traffic_ui::{self as ui, AppWindow};

use super::topics;
use super::yard::{Hand, Yard};
use crate::app::place::Playback;
use crate::app::sound::Sound;
use crate::app::state::{Shared, State, handler};
use crate::car::{Heading, Move, Spot};
use crate::platform::{Phase, Touch};
use crate::progress::Progress;

/// How far outside a lot a touch still counts as on it, in cells.
const REACH: f32 = 0.5;

/// A place with lots in it. A `side` is a lot's number, which only in Battle is not zero.
pub trait Lots {
    fn yards(&self) -> &[Yard];

    fn yards_mut(&mut self) -> &mut [Yard];

    /// Whether it is for a person to move there.
    fn takes_input(&self, side: usize, progress: &Progress) -> bool;

    fn play(&mut self, side: usize, chosen: Move, progress: &mut Progress);
}

impl<T: Lots> Playback for T {
    fn is_moving(&self) -> bool {
        self.yards().iter().any(|yard| yard.scene.is_moving())
    }

    fn advance(&mut self, seconds: f32) -> bool {
        self.yards_mut().iter_mut().fold(false, |any, yard| yard.advance(seconds) | any)
    }

    fn take_sounds(&mut self) -> Vec<Sound> {
        self.yards_mut().iter_mut().flat_map(|yard| yard.scene.take_sounds()).collect()
    }

    fn let_go(&mut self) {
        self.yards_mut().iter_mut().for_each(Yard::let_go);
    }

    fn back(&mut self) -> bool {
        self.yards_mut().iter_mut().any(|yard| std::mem::take(&mut yard.is_towing))
    }
}

pub fn connect(window: &AppWindow, shared: &Shared) {
    let view = window.global::<ui::Lot>();
    view.on_placed(handler!(shared.update, |state, side, placement| {
        state.placements[side as usize] = placement.clone();
        let lots = state.place.lots_mut();
        if let Some(yard) = lots.and_then(|lots| lots.yards_mut().get_mut(side as usize)) {
            yard.place(placement);
        }
    }));
    view.on_pressed(handler!(shared.update, |state, side, x, y| {
        state.point(side as usize, None, Phase::Down, (x, y));
    }));
    view.on_slid(handler!(shared.update, |state, side, x, y| {
        state.point(side as usize, None, Phase::Moved, (x, y));
    }));
    view.on_released(handler!(shared.update, |state, side| {
        state.choose(side as usize, |yard| yard.lift(None));
    }));
    view.on_cancelled(handler!(shared.update, |state, side| {
        state.at_yard(side as usize, |yard| yard.lift(None));
    }));
    view.on_explain(handler!(shared.update, |state, is_by_key| {
        let card = state.at_yard(0, |yard| topics::card(yard, is_by_key));
        state.explain(card.flatten());
    }));
    view.on_toggle_tow(handler!(shared.update, |state| {
        state.at_yard(0, |yard| yard.is_towing ^= true);
    }));
    view.on_steered(handler!(shared.update, |state, side, heading| {
        state.at_yard(side as usize, |yard| yard.steer(heading_of(heading)));
    }));
    view.on_cell_chosen(handler!(shared.update, |state, side, column, row| {
        state.choose(side as usize, |_| Some(Spot { column: column as usize, row: row as usize }));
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

/// From the window's pixels to cells from the lot's top left corner on the screen.
fn in_cells(yard: &Yard, position: LogicalPosition) -> (f32, f32) {
    let ui::Placement { x, y, cell, .. } = yard.placement;
    ((position.x - x) / cell, (position.y - y) / cell)
}

impl State {
    pub fn lot_under(&self, position: LogicalPosition) -> Option<usize> {
        self.place.lots()?.yards().iter().position(|yard| {
            let ((x, y), roads) = (in_cells(yard, position), &yard.scene.roads);
            (-REACH..roads.columns + REACH).contains(&x)
                && (-REACH..roads.rows + REACH).contains(&y)
        })
    }

    pub fn touch_lot(&mut self, side: usize, touch: Touch) {
        if let Some(place) = self.at_yard(side, |yard| in_cells(yard, touch.position)) {
            self.point(side, Some(touch.finger), touch.phase, place);
        }
    }

    fn point(&mut self, side: usize, hand: Hand, phase: Phase, (x, y): (f32, f32)) {
        self.choose(side, |yard| {
            let (x, y) = yard.flip().place(x, y);
            match phase {
                Phase::Down => yard.press(hand, x, y),
                Phase::Moved | Phase::Up => yard.slide(hand, x, y),
                Phase::Cancelled => _ = yard.lift(hand),
            }
            (phase == Phase::Up).then(|| yard.lift(hand))?
        });
    }

    /// Plays the cell that `pick` returns, if it returns one.
    fn choose(&mut self, side: usize, pick: impl FnOnce(&mut Yard) -> Option<Spot>) {
        let chosen = self.at_yard(side, |yard| pick(yard).map(|spot| yard.choose(spot))).flatten();
        if let Some((lots, chosen)) = self.place.lots_mut().zip(chosen) {
            lots.play(side, chosen, &mut self.progress);
        }
    }

    fn at_yard<R>(&mut self, side: usize, act: impl FnOnce(&mut Yard) -> R) -> Option<R> {
        let lots = self.place.lots_mut().filter(|lots| lots.takes_input(side, &self.progress))?;
        lots.yards_mut().get_mut(side).map(act)
    }
}
