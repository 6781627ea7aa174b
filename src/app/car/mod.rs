//! The lot of Car Match.
//!
//! A move changes the game at once, so a quick player can have several vehicles on the road. The
//! `scene` gives each a track along the `roads`, and the `yard` holds what the player is doing.

mod aim;
mod looks;
mod lot;
mod paving;
mod roads;
mod scene;
mod shapes;
mod yard;

pub use looks::{goal_view, ledger_lines, new_features};
pub use lot::{connect, present, present_motion};
pub use paving::kerbs;
pub use yard::Yard;
