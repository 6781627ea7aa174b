//! The board of Christmas Match 3.
//!
//! A move changes the game at once. `choreography` turns its events into tracks, the `stage`
//! plays them, and the `table` holds what the player does meanwhile.

mod choreography;
mod clock;
mod effects;
mod frame;
mod gesture;
mod looks;
mod play;
mod stage;
mod table;

pub use looks::goal_view;
pub use play::{connect, present, present_motion};
pub use table::Table;
