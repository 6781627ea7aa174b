//! What each platform gives the app to start with.

use std::rc::Rc;
use std::time::Duration;

use chrono::NaiveDate;

use crate::any_level::{AnyLevel, GameId};
use crate::platform::{
    self, AssetSource, FileDialogs, Needs, PendingJob, Speaker, Storage, Worker,
};
use crate::progress::Campaign;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Host {
    /// The only one on which a player can get at the save's files.
    Desktop,
    /// Back on the home screen closes the app.
    Android,
    Browser,
}

pub struct Launch {
    pub host: Host,
    /// Without them there is no export or import.
    pub file_dialogs: Option<Rc<dyn FileDialogs>>,
    pub storage: Box<dyn Storage>,
    pub assets: Rc<dyn AssetSource>,
    pub speaker: Box<dyn Speaker>,
    /// Vibrates, on a device that can.
    pub motor: Option<Box<dyn Fn(Duration)>>,
    /// Told of each change in what the app needs.
    pub provide: Rc<dyn Fn(Needs)>,
    /// How many pixels at each side of the window the system takes for its own swipes.
    pub gesture_margin: f32,
    /// The browser erases the storage of a site that is neither installed nor visited.
    pub is_storage_fleeting: bool,
    /// Shows the licences, where the package has no file that a player can open.
    pub show_licences: Option<Rc<dyn Fn()>>,
    /// Gives a worker for each kind of slow job.
    pub new_worker: fn() -> Worker,
    /// They are read while the window is being made.
    pub campaigns: PendingJob<[Campaign; 2]>,
    pub today: Box<dyn Fn() -> NaiveDate>,
    /// The device's, the favourite first.
    pub locales: Vec<String>,
    /// A level to open straight away, leaving the saved progress alone.
    pub trial: Option<AnyLevel>,
    /// Deals every new game from this seed instead of a fresh one.
    pub seed: Option<u64>,
}

impl Launch {
    #[cfg(not(target_family = "wasm"))]
    pub fn new(storage: impl Storage + 'static, speaker: impl Speaker + 'static) -> Self {
        Self::with_assets(storage, speaker, platform::BuiltInAssets)
    }

    pub fn with_assets(
        storage: impl Storage + 'static,
        speaker: impl Speaker + 'static,
        assets: impl AssetSource + 'static,
    ) -> Self {
        Self {
            host: Host::Desktop,
            file_dialogs: None,
            storage: Box::new(storage),
            assets: Rc::new(assets),
            speaker: Box::new(speaker),
            motor: None,
            provide: Rc::new(|_| {}),
            gesture_margin: 0.0,
            is_storage_fleeting: false,
            show_licences: None,
            new_worker: Worker::with_thread,
            campaigns: Worker::with_thread()
                .run(|| [GameId::Christmas, GameId::Car].map(Campaign::of)),
            today: Box::new(platform::today),
            locales: platform::system_locales(),
            trial: None,
            seed: None,
        }
    }
}
