//! Stars, coins and boosters, and the save file that keeps them.

mod awards;
mod daily;
mod earning;
mod kills;
mod modes;
mod salvage;
mod save_fixtures;
mod saving;
#[path = "../support/mod.rs"]
mod support;
mod untidy_levels;
