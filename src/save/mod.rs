//! Keeping a player's [`Progress`](crate::progress::Progress) from one launch to the next, and
//! carrying it to another device.
//!
//! `format` turns progress into bytes and back, with `migration` for older versions and `salvage`
//! for damaged files. A [`Store`] keeps those bytes in two files, and never writes over anything
//! that it has not read and merged. A [`Saver`] runs the store off the frame.

mod cut_json;
mod format;
mod migration;
mod salvage;
mod saver;
mod store;
mod stored_file;
mod transfer;

pub use saver::{News, Saver};
pub use store::{Recovery, Restored, Store, Trouble};
pub use stored_file::Operation;
pub use transfer::{BadImport, export, export_name, import};
