//! Progress as a file that the player carries to another device. It is an ordinary save.

use chrono::NaiveDate;

use super::format::{Fault, decode, encode};
use crate::platform::MAX_FILE_BYTES;
use crate::progress::Progress;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadImport {
    TooLarge,
    NotASave,
    /// Or cut short.
    Damaged,
    Newer,
}

pub fn export_name(today: NaiveDate) -> String {
    format!("tinsel-traffic-{today}.json")
}

pub fn export(progress: &Progress) -> Vec<u8> {
    encode(progress, 0)
}

/// All of the file or none of it: the player can fetch a better one, so nothing is salvaged.
pub fn import(bytes: &[u8]) -> Result<Progress, BadImport> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(BadImport::TooLarge);
    }
    let decoded = decode(bytes);
    match decoded.fault {
        None => Ok(decoded.progress),
        Some(Fault::NotASave) => Err(BadImport::NotASave),
        Some(Fault::Damaged) => Err(BadImport::Damaged),
        Some(Fault::Newer) => Err(BadImport::Newer),
    }
}
