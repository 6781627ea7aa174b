//! The Android app's native half. `app/` has the Java half and the manifest.
//!
//! `entry`, `activity` and `file_dialogs` only join Android's calls to the app's. What they decide
//! is in the other modules, which build and are tested on any machine.

#[cfg(target_os = "android")]
mod activity;
#[cfg(target_os = "android")]
mod entry;
#[cfg(target_os = "android")]
mod file_dialogs;
pub mod motion;
pub mod presence;
