//! The rules of Christmas Match 3. Nothing here knows a screen, a clock or a save file.
//!
//! A [`Level`] and a seed make a [`Game`]. A [`Move`] goes in, the game changes at once, and
//! every change comes out as an [`Event`] to a [`Sink`]. The app animates those events; bots
//! pass [`Silent`] and pay nothing for them. Each mechanic has its rules in `mechanics`.
//!
//! ```
//! use tinsel_traffic::christmas::{Event, Game, Level};
//!
//! let level = Level::parse(r#"{
//!     "version": 1, "game": "christmas", "name": "Plain", "colors": 6, "moves": 10,
//!     "goals": {"score": 5000}, "stars": [5000, 8000, 12000],
//!     "board": [". . . . . . .", ". . . . . . .", ". . . . . . .", ". . . . . . .",
//!               ". . . . . . .", ". . . . . . .", ". . . . . . ."]
//! }"#)?;
//! let mut game = Game::new(&level, 42);
//! let swap = game.board().legal_swaps().iter().next().unwrap();
//! let mut events: Vec<Event> = Vec::new();
//! game.play(swap.into(), &mut events)?;
//! assert!(game.score() >= 180);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod blast;
mod board;
mod bonus;
mod bot;
mod budget;
mod cell;
mod chaos;
mod deal;
mod endless;
mod event;
mod expert;
mod game;
mod generator;
mod goal;
mod gravity;
mod layout;
mod level;
mod marks;
mod matching;
mod mechanics;
mod moves;
mod path;
mod piece;
mod snapshot;
mod solution;
mod swaps;
mod token;
mod trace;
mod turn;
mod wave;
mod zen;

pub use blast::{Blast, Shape};
pub use board::Board;
pub use bonus::{POINTS_PER_SPARE_MOVE, Victory};
pub use bot::{Bot, best_visible_move, best_visible_swap};
pub use budget::{Budget, Limit, SIMULATED_SWAP_MILLIS};
pub use cell::{Cell, CellSet, Direction, MAX_SIDE};
pub use chaos::{CHAOS_SECONDS, Chaos};
pub use event::{Event, Silent, Sink};
pub use game::{Defeat, Game, HeadStart, Outcome, Refused};
pub use generator::random_level;
pub use goal::{Goal, Tally};
pub use layout::Layout;
pub use level::Level;
pub use marks::Marks;
pub use mechanics::{Hazard, Obstacle};
pub use moves::{BadMove, Move, Swap};
pub use path::Path;
pub use piece::{Color, Piece, Power, Tile};
pub use snapshot::Snapshot;
pub use solution::Solution;
pub use swaps::Swaps;
pub use trace::{MoveTrace, Trace, WaveTrace};
pub use zen::{GROWTH_A_TREE, Zen, ZenBoard};
