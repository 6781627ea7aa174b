//! What differs from one device to another. The rest of the crate reaches the system only
//! through here.

#[cfg(feature = "app")]
mod signals;
#[cfg(feature = "app")]
mod speaker;
mod storage;

#[cfg(feature = "app")]
pub use signals::{Phase, Signal, Touch, watch};
#[cfg(feature = "app")]
pub use speaker::{Mixer, Speaker, speaker};
pub use storage::{Claim, Folder, InUse, Memory, Storage};

use rand::TryRng;
use rand::rngs::SysRng;

/// On the device's own calendar.
pub fn today() -> chrono::NaiveDate {
    chrono::Local::now().date_naive()
}

/// A seed that differs from try to try.
pub fn fresh_seed() -> u64 {
    SysRng.try_next_u64().unwrap_or_else(|_| {
        std::time::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_nanos() as u64)
    })
}
