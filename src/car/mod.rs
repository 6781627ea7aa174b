//! The rules of Car Match. Nothing here knows a screen, a clock or a save file, and nothing is
//! left to chance.
//!
//! A [`Lot`] is where vehicles stand, and never changes. [`Traffic`] is what does: which of them
//! are still parked, and each player's [`Dashboard`]. A [`Game`] adds the solo campaign's goal,
//! move limit and undo, and [`Sprint`] and [`Battle`] the rules for rivals. Changes come out as
//! [`Event`]s to a closure. Each [`Mechanic`] has its rules in `mechanics`.
//!
//! ```
//! use tinsel_traffic::car::{Game, Level, Outcome};
//!
//! let level = Level::parse(r#"{
//!     "version": 1, "game": "car", "name": "Queue", "size": [3, 1], "exits": {"east": "all"},
//!     "moves": 3, "goal": "clear", "stars": [0, 5000, 5100],
//!     "vehicles": ["a1 red compact east", "b1 red compact east", "c1 red compact east"]
//! }"#)?;
//! let mut game = Game::new(&level);
//! for cell in ["c1", "b1", "a1"] {
//!     game.play(cell.parse()?, &mut |_| {})?;
//! }
//! assert_eq!((game.outcome(), game.ledger().total()), (Outcome::Won, 5100));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![allow(clippy::modulo_one, reason = "enum-map derives that for an enum that holds the one `Tag`")]

mod battle;
mod bay;
mod blueprint;
mod bot;
mod ceiling;
mod estimate;
mod event;
mod fixture;
mod fleet;
mod game;
mod generator;
mod ground;
mod hint;
mod kerbs;
mod ledger;
mod level;
mod lot;
mod mechanics;
mod model;
mod moves;
mod obstruction;
mod outlook;
mod planner;
mod position;
mod random_level;
mod seat;
mod skill;
mod solver;
mod spot;
mod sprint;
mod sunday_drive;
mod symmetry;
mod tools;
mod trace;
mod traffic;
mod vehicle;
mod words;

pub use battle::{Battle, BattleBot, BattleMatch, CLOSED_MILLIS, Closure, Ending, MAX_BLOCKS};
pub use bay::{BAY_SLOTS, Bay};
pub use blueprint::Blueprint;
pub use bot::Bot;
pub use event::Event;
pub use fixture::Fixture;
pub use fleet::{Fleet, VehicleId};
pub use game::{Defeat, EXTRA_MOVES, Game, Goal, Outcome, Refused, Step};
pub use generator::{Recipe, Unbuildable, early_defeats, generate};
pub use ground::Ground;
pub use hint::{HINT_STEP, dead_end_search, expert_search, expert_wins, hint_search};
pub use ledger::{
    COMBO_POINTS, GRIDLOCK_POINTS, Item, Ledger, OPENING_CREDITS, PERFECT_POINTS,
    SPARE_TRUCK_POINTS, TOKEN_VALUES, set_points, tokens,
};
pub use level::Level;
pub use lot::Lot;
pub use mechanics::{AMBULANCE_POINTS, GARAGE_LENGTH, GARAGE_ROOM, Key, Mechanic, Sight, Tag};
pub use model::{Class, Model, Paint};
pub use moves::{BadMove, Move};
pub use obstruction::Obstruction;
pub use outlook::USUAL_SLACK;
pub use position::Position;
pub use random_level::random_level;
pub use seat::{MAX_SEATS, Seat};
pub use skill::Skill;
pub use solver::{Line, Search, Verdict};
pub use spot::{Heading, MAX_SIDE, Spot};
pub use sprint::{Play, Round, Setup, Sprint, TOURNAMENT_MATCHES, TurnClock};
pub use sunday_drive::SundayDrive;
pub use symmetry::Symmetry;
pub use tools::Tool;
pub use trace::{MoveTrace, Trace};
pub use traffic::{Dashboard, RESCUED, Traffic};
pub use vehicle::{DECKS, Vehicle};
