//! What differs from one device to another. The rest of the crate reaches the system only
//! through here. What only a phone or a browser needs is in the `android` and `web` crates.

#[cfg(feature = "app")]
mod assets;
#[cfg(all(feature = "app", not(target_family = "wasm")))]
mod built_in_assets;
#[cfg(all(feature = "app", not(any(target_family = "wasm", target_os = "android"))))]
pub mod desktop;
#[cfg(feature = "app")]
mod file_dialogs;
#[cfg(not(target_family = "wasm"))]
pub mod files;
#[cfg(not(target_family = "wasm"))]
mod folder;
#[cfg(all(feature = "app", not(target_family = "wasm")))]
mod mixer;
#[cfg(feature = "app")]
mod needs;
#[cfg(feature = "app")]
mod signals;
#[cfg(all(feature = "app", not(target_family = "wasm")))]
mod sound_thread;
mod speaker;
mod storage;
#[cfg(feature = "app")]
mod translation;
#[cfg(all(feature = "app", not(target_os = "android")))]
mod window_events;
mod worker;

#[cfg(feature = "app")]
pub use assets::{AssetBytes, AssetSource};
#[cfg(all(feature = "app", not(target_family = "wasm")))]
pub use built_in_assets::BuiltInAssets;
#[cfg(feature = "app")]
pub use file_dialogs::{Answer, FileDialogs, Reply};
#[cfg(not(target_family = "wasm"))]
pub use folder::{Claim, Folder, InUse};
#[cfg(all(feature = "app", not(target_family = "wasm")))]
pub use mixer::Mixer;
#[cfg(feature = "app")]
pub use needs::Needs;
#[cfg(feature = "app")]
pub use signals::{Hearing, KeyPlace, Phase, Signal, Touch};
#[cfg(all(feature = "app", not(target_family = "wasm")))]
pub use sound_thread::SoundThread;
pub use speaker::{Speaker, Volumes};
pub use storage::{MAX_FILE_BYTES, Memory, Storage, reason};
#[cfg(feature = "app")]
pub use translation::{set_catalogue, system_locales, translated, translated_name};
#[cfg(all(feature = "app", not(target_os = "android")))]
pub use window_events::signal_reader;
pub use worker::{PendingJob, Worker};

use rand::TryRng;
use rand::rngs::SysRng;

/// On the device's own calendar.
pub fn today() -> chrono::NaiveDate {
    chrono::Local::now().date_naive()
}

/// A seed that differs from try to try.
pub fn fresh_seed() -> u64 {
    SysRng.try_next_u64().unwrap_or_else(|_| chrono::Utc::now().timestamp_micros() as u64)
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// glibc would otherwise keep for each worker the tens of megabytes that shrinking a backdrop takes.
pub fn return_large_buffers() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        unsafe extern "C" {
            safe fn mallopt(parameter: i32, value: i32) -> i32;
        }
        const M_MMAP_THRESHOLD: i32 = -3;
        mallopt(M_MMAP_THRESHOLD, 1 << 20);
    }
}
