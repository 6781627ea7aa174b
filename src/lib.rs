//! Tinsel & Traffic. Data goes one way round:
//!
//! ```text
//! touch -> .slint -> app -> progress -> rules -> events -> app's playback -> .slint
//!                              \-> save
//! ```
//!
//! Only `app` needs Slint, and it sits behind the default feature of the same name.

pub mod any_level;
#[cfg(feature = "app")]
pub mod app;
pub mod car;
pub mod christmas;
pub mod difficulty;
mod lenient_json;
pub mod level_file;
pub mod level_writer;
pub mod notation;
pub mod platform;
pub mod progress;
pub mod random;
pub mod save;
pub mod text;
