//! The window and its presenters.
//!
//! All that the app knows is in one `State`. Every callback from a `.slint` file goes through
//! `Shared::update`, which changes the state, saves it if the progress differs, and presents it
//! again. Each presenter module has a `connect` for its callbacks and a `present` for its
//! properties, and none holds a rule.

mod award;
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
mod views;

use chrono::NaiveDate;
use slint::{ComponentHandle, PlatformError};
use tinsel_traffic_ui::AppWindow;

use self::state::{Shared, State};
use crate::any_level::AnyLevel;
use crate::platform::{self, Signal, Speaker, Storage};

pub struct Launch {
    pub storage: Box<dyn Storage>,
    pub speaker: Box<dyn Speaker>,
    pub today: Box<dyn Fn() -> NaiveDate>,
    /// A level to open straight away, leaving the saved progress alone.
    pub trial: Option<AnyLevel>,
    /// Deals every new game from this seed instead of a fresh one.
    pub seed: Option<u64>,
}

pub struct App {
    window: AppWindow,
    shared: Shared,
}

impl App {
    pub fn new(launch: Launch) -> Result<Self, PlatformError> {
        let window = AppWindow::new()?;
        let shared = Shared::new(&window, State::new(launch));
        sprites::connect(&window);
        navigation::connect(&window, &shared);
        menu::connect(&window, &shared);
        briefing::connect(&window, &shared);
        codex::connect(&window, &shared);
        session::connect(&window, &shared);
        christmas::connect(&window, &shared);
        car::connect(&window, &shared);
        results::connect(&window, &shared);
        settings::connect(&window, &shared);
        shop::connect(&window, &shared);
        platform::watch(window.window(), {
            let shared = shared.clone();
            move |signal| signals::receive(&shared, signal)
        });
        shared.update(|_| {});
        Ok(Self { window, shared })
    }

    pub fn window(&self) -> &AppWindow {
        &self.window
    }

    /// For a platform whose signals do not come through winit.
    pub fn signal(&self, signal: Signal) {
        signals::receive(&self.shared, signal);
    }
}
