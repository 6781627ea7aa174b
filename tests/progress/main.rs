//! Stars, coins and boosters, and the save file that keeps them.

mod awards;
mod earning;
mod saving;
#[path = "../support/mod.rs"]
mod support;
