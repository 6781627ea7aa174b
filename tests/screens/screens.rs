//! The app as a player meets it: real screens, found by their accessible labels, on a mock clock.

mod access;
mod board;
mod journeys;
mod lot;
mod maps;
mod modes;
mod player;
mod rivals;
mod sources;
#[path = "../support/mod.rs"]
mod support;
mod touches;
