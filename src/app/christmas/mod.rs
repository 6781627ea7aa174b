//! The screens of Christmas Match 3.
//!
//! A move changes the game at once. `choreography` turns its events into tracks, the `stage`
//! plays them, and the `table` holds what the player does meanwhile.

mod briefing;
mod choreography;
mod effects;
mod frame;
mod gesture;
mod looks;
mod map;
mod play;
mod results;
mod session;
mod stage;
mod table;

pub use briefing::Briefing;
pub use play::present_motion;
pub use table::Table;
use tinsel_traffic_ui::AppWindow;

use super::state::{Shared, State};

pub fn connect(window: &AppWindow, shared: &Shared) {
    briefing::connect(window, shared);
    play::connect(window, shared);
    results::connect(window, shared);
}

pub fn present(window: &AppWindow, state: &State) {
    map::present(window, state);
    briefing::present(window, state);
    play::present(window, state);
    results::present(window, state);
}
