//! The board of Christmas Match 3.
//!
//! A move changes the game at once. `choreography` turns its events into tracks, the `stage`
//! plays them, and the `table` holds what the player does meanwhile.

mod chaos;
mod choreography;
mod effects;
mod frame;
mod gesture;
mod looks;
mod play;
mod stage;
mod table;
mod topics;
mod zen;

pub use looks::goal_view;
pub use play::present_motion;
pub use table::Table;
use tinsel_traffic_ui::AppWindow;
pub use topics::{coach, mechanics};

use super::state::{Shared, State};

pub fn connect(window: &AppWindow, shared: &Shared) {
    play::connect(window, shared);
    zen::connect(window, shared);
    chaos::connect(window, shared);
}

pub fn present(window: &AppWindow, state: &State) {
    play::present(window, state);
    zen::present(window, state);
    chaos::present(window, state);
}
