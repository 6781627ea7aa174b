//! The app's dealings with the device. None of them knows a screen.

pub mod assets;
pub mod audio;
pub mod fingers;
pub mod fonts;
pub mod language;
pub mod saving;
pub mod sprites;
pub mod workers;
