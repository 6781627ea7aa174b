//! The board of Christmas Match 3.
//!
//! A move changes the game at once. `choreography` turns its events into tracks, `playback` plays
//! them, and `board_view` holds what the player does meanwhile. `screen` adds the mode.

mod board_view;
pub mod chaos;
mod choreography;
mod effects;
mod frame;
mod furnishings;
mod gesture;
mod hazard_looks;
mod input;
mod looks;
mod playback;
mod present;
mod screen;
mod topics;
mod zen;

pub use looks::goal_view;
pub use screen::{BoardMode, BoardScreen};
use tinsel_traffic_ui::AppWindow;

use crate::app::context::Updater;

pub fn connect(window: &AppWindow, updater: &impl Updater) {
    input::connect(window, updater);
    chaos::connect(window, updater);
}
