//! The app as a player meets it: real screens, found by their accessible labels, on a mock clock.

mod access;
mod asking;
mod board;
mod browser_plan;
mod calm;
mod endings;
mod ink;
mod jobs;
mod journeys;
mod late_assets;
mod layout;
mod lot;
mod lot_mechanics;
mod maps;
mod modes;
mod monkey;
mod phone;
mod pictures;
mod player;
mod rivals;
mod saving;
mod slips;
mod sound;
mod sources;
mod store;
mod structure;
#[path = "../support/mod.rs"]
mod support;
mod teaching;
mod touches;
mod tour;
mod transfer;
mod turning;
mod wording;
mod worlds;
