//! What any screen may need in order to show something. None of it has any state of the app's.

pub mod boosters;
pub mod effects;
pub mod locale;
pub mod motion;
pub mod paints;
pub mod views;
