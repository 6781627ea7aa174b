//! Stars, coins and boosters, and the save file that keeps them.

mod awards;
mod daily;
mod earning;
mod modes;
mod saving;
#[path = "../support/mod.rs"]
mod support;
