//! The window and its presenters.
//!
//! All that the app knows is in one `State`. Every callback from a `.slint` file goes through
//! `Shared::update`, which changes the state, saves it if the progress differs, and presents it
//! again. Each presenter module has a `connect` for its callbacks and a `present` for its
//! properties, and none holds a rule.

mod award;
mod background;
mod briefing;
mod car;
mod christmas;
mod clock;
mod codex;
mod effects;
mod fingers;
mod map;
mod menu;
mod motion;
mod navigation;
mod notice;
mod place;
mod results;
mod session;
mod settings;
mod shop;
mod signals;
mod sound;
mod sprites;
mod state;
mod teaching;
mod transfer;
mod views;

use std::rc::Rc;
use std::time::Duration;

use chrono::NaiveDate;
use slint::{ComponentHandle, PlatformError};
use tinsel_traffic_ui::AppWindow;

use self::state::{Shared, State};
use crate::any_level::AnyLevel;
use crate::platform::{self, FileDialogs, Signal, Speaker, Storage, Worker};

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
    pub speaker: Box<dyn Speaker>,
    /// Vibrates, on a device that can.
    pub motor: Option<Box<dyn Fn(Duration)>>,
    /// Told when every finger is wanted as a [`Signal::Touch`], and when no longer. A platform
    /// that always sends them need do nothing.
    pub catch_fingers: Box<dyn Fn(bool)>,
    /// Gives a worker for each kind of slow job.
    pub hire: fn() -> Worker,
    pub today: Box<dyn Fn() -> NaiveDate>,
    /// A level to open straight away, leaving the saved progress alone.
    pub trial: Option<AnyLevel>,
    /// Deals every new game from this seed instead of a fresh one.
    pub seed: Option<u64>,
}

impl Launch {
    pub fn new(storage: impl Storage + 'static, speaker: impl Speaker + 'static) -> Self {
        Self {
            host: Host::Desktop,
            file_dialogs: None,
            storage: Box::new(storage),
            speaker: Box::new(speaker),
            motor: None,
            catch_fingers: Box::new(|_| {}),
            hire: Worker::hire,
            today: Box::new(platform::today),
            trial: None,
            seed: None,
        }
    }
}

pub struct App {
    window: AppWindow,
    shared: Shared,
}

impl App {
    pub fn new(launch: Launch) -> Result<Self, PlatformError> {
        let window = AppWindow::new()?;
        sprites::connect(&window, launch.hire);
        let file_dialogs = launch.file_dialogs.clone().filter(|_| launch.trial.is_none());
        let shared = Shared::new(&window, State::new(launch));
        navigation::connect(&window, &shared);
        menu::connect(&window, &shared);
        briefing::connect(&window, &shared);
        codex::connect(&window, &shared);
        background::connect(&window, &shared);
        session::connect(&window, &shared);
        christmas::connect(&window, &shared);
        car::connect(&window, &shared);
        results::connect(&window, &shared);
        settings::connect(&window, &shared);
        shop::connect(&window, &shared);
        notice::connect(&window, &shared);
        if let Some(dialogs) = file_dialogs {
            transfer::connect(&window, &shared, dialogs);
        }
        shared.update(|_| {});
        Ok(Self { window, shared })
    }

    pub fn window(&self) -> &AppWindow {
        &self.window
    }

    /// Where the platform is to send its signals.
    pub fn receiver(&self) -> impl Fn(Signal) + use<> {
        let shared = self.shared.clone();
        move |signal| signals::receive(&shared, signal)
    }

    /// Returns once the window is closed and the progress saved.
    pub fn run(&self) -> Result<(), PlatformError> {
        self.window.run().inspect(|()| _ = self.save_and_wait())
    }

    /// Says whether all progress is now saved.
    pub fn save_and_wait(&self) -> bool {
        self.shared.quietly(State::save_and_wait)
    }
}
