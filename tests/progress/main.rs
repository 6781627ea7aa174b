//! Stars, coins and boosters, and the save file that keeps them.

mod achievements;
mod awards;
mod calm;
mod daily;
mod earning;
mod endless;
mod introductions;
mod kills;
mod ladder;
mod later_fields;
mod merging;
mod modes;
mod results;
mod salvage;
mod save_fixtures;
mod saving;
mod setbacks;
mod streaks;
#[path = "../support/mod.rs"]
mod support;
mod transfer;
mod turning_up;
mod untidy_levels;
mod worlds;
