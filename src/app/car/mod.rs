//! The lots of Car Match.
//!
//! A move changes the game at once, so a quick player can have several vehicles on the road. The
//! `scene` gives each a track along the `roads`, and a `yard` is one lot with its bay and the hands
//! at it. `solo`, `sprint` and `battle` each put a game behind one yard or two.

mod aim;
mod battle;
mod flip;
mod input;
mod looks;
mod lot;
mod paving;
mod rivals;
mod roads;
mod scene;
mod shapes;
mod solo;
mod sprint;
mod sprint_setup;
mod topics;
mod yard;

pub use battle::Arena;
pub use input::Lots;
pub use looks::{goal_view, ledger_lines};
pub use paving::kerbs;
pub use solo::Solo;
pub use sprint::Relay;
use tinsel_traffic_ui::AppWindow;
pub use topics::{coach, mechanics};

use super::state::{Shared, State};

pub fn connect(window: &AppWindow, shared: &Shared) {
    input::connect(window, shared);
    solo::connect(window, shared);
    sprint_setup::connect(window, shared);
    sprint::connect(window, shared);
    battle::connect(window, shared);
}

pub fn present(window: &AppWindow, state: &State) {
    lot::present(window, state);
    solo::present(window, state);
    sprint_setup::present(window, state);
    sprint::present(window, state);
    battle::present(window, state);
}

pub fn present_motion(window: &AppWindow, state: &State) {
    lot::present_motion(window, state);
    solo::present_motion(window, state);
}
