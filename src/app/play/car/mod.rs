//! The lots of Car Match.
//!
//! A move changes the game at once, so a quick player can have several vehicles on the road.
//! `playback` gives each a track along the `roads`, and a `lot_view` is one lot with its bay and the
//! hands at it. A `screen` has one of those or two, and a mode: `level`, `sunday_drive`, `sprint` or `battle`.

mod advice;
mod aim;
pub mod battle;
mod decks;
mod fixtures;
mod flip;
mod input;
pub mod level;
mod looks;
mod lot_view;
mod marks;
mod mechanic_looks;
mod paving;
mod playback;
mod present;
pub mod rivals;
mod roads;
mod screen;
mod shapes;
pub mod sprint;
pub mod sunday_drive;
mod surroundings;
mod topics;

pub use looks::{goal_view, ledger_lines};
pub use paving::kerbs;
use tinsel_traffic_ui::AppWindow;

use crate::app::context::Updater;

pub fn connect(window: &AppWindow, updater: &impl Updater) {
    input::connect(window, updater);
    level::connect(window, updater);
    sprint::connect(window, updater);
    battle::connect(window, updater);
}
