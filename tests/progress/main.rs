//! Stars, coins and boosters, and the save file that keeps them.

mod awards;
mod daily;
mod earning;
mod introductions;
mod kills;
mod later_fields;
mod merging;
mod modes;
mod results;
mod salvage;
mod save_fixtures;
mod saving;
mod setbacks;
#[path = "../support/mod.rs"]
mod support;
mod transfer;
mod turning_up;
mod untidy_levels;
