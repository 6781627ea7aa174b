//! What differs from one device to another. The rest of the crate reaches the system only
//! through here.

#[cfg(feature = "app")]
mod lifecycle;
mod storage;

#[cfg(feature = "app")]
pub use lifecycle::on_leaving;
pub use storage::{Claim, Folder, InUse, Memory, Storage};

use rand::TryRng;
use rand::rngs::SysRng;

/// A seed that differs from try to try.
pub fn fresh_seed() -> u64 {
    SysRng.try_next_u64().unwrap_or_else(|_| {
        std::time::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_nanos() as u64)
    })
}
