//! The rules of Christmas Match 3, through the library's public face.

mod allocation;
mod boosters;
mod campaign;
mod cases;
mod endings;
mod endless;
mod hazards;
mod level_errors;
mod mechanics;
mod mixtures;
mod naive;
mod properties;
mod referee;
mod specials;
#[path = "../support/mod.rs"]
mod support;
mod waves;
