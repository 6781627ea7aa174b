//! What the shell asks of a screen.

use std::any::Any;

use slint::LogicalPosition;
use tinsel_traffic_ui::{self as ui, AppWindow, Coaching};

use super::app_context::Context;
use super::next::Next;
use crate::app::services::audio::{Music, Sound};
use crate::platform::Touch;
use crate::progress::Progress;

pub trait Screen: Any {
    /// Which `.slint` screen shows it.
    fn kind(&self) -> ui::Screen;

    fn music(&self, context: &Context) -> Music;

    fn present(&self, window: &AppWindow, context: &Context, has_dialog: bool);

    /// Asked only while no dialog is open, as is `proceed`.
    fn back(&mut self, context: &mut Context) -> Next;

    /// Does whatever has come due, after every change.
    fn proceed(&mut self, _: &mut Context) -> Next {
        Next::Stay
    }

    /// `Some` for a screen with a game in it.
    fn session(&self) -> Option<&dyn Session> {
        None
    }

    fn session_mut(&mut self) -> Option<&mut dyn Session> {
        None
    }
}

/// A game as it is shown and handled.
pub trait Session {
    /// The parts that can change from one frame to the next.
    fn present_motion(&self, window: &AppWindow, context: &Context);

    fn is_moving(&self) -> bool;

    /// Moves playback on, and says whether that calls for a full update.
    fn advance(&mut self, seconds: f32) -> bool;

    /// The effects that have come due since it was last asked.
    fn take_sounds(&mut self) -> Vec<Sound>;

    /// Drops whatever the player was in the middle of.
    fn cancel_input(&mut self);

    /// Whether a finger that lies still may be taking aim, and not resting.
    fn is_aiming(&self) -> bool;

    fn retry(&self, context: &mut Context) -> Next;

    /// Buys a way on after a defeat, and says whether that worked.
    fn play_on(&mut self, progress: &mut Progress) -> bool;

    /// Whether time costs the player anything, so that leaving must pause the game.
    fn is_timed(&self, progress: &Progress) -> bool;

    fn wants_clock(&self, progress: &Progress) -> bool;

    /// Runs the clock, and says whether that calls for a full update.
    fn tick(&mut self, millis: u32, progress: &mut Progress) -> bool;

    /// The move to show a player who has never won this level of the campaign.
    fn coaching(&self, progress: &Progress, level_index: usize) -> Option<Coaching>;

    /// Whether several fingers may play at once, each on the lot that it lands on.
    fn takes_every_finger(&self) -> bool {
        false
    }

    fn lot_under(&self, _: LogicalPosition) -> Option<usize> {
        None
    }

    fn touch_lot(&mut self, _side: usize, _: Touch, _: &mut Progress) {}
}
