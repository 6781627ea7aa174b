//! The window, and all that stands between it and the rules.
//!
//! Each part uses only those above it in this list, and a test holds that.
//!
//! | Part | Holds |
//! |---|---|
//! | `launch` | what a platform gives the app to start with |
//! | `drawing` | motion, effects, and helpers for handing values to Slint |
//! | `services` | assets, sprites, sound, languages, fingers and saving |
//! | `context` | what every screen and dialog borrows, and how it says where to go next |
//! | `play` | the screens that have a game in them |
//! | `dialogs` | each dialog, with its data |
//! | `screens` | home, and all others that lead to a game |
//! | `shell` | the one `State`: the open screen and dialogs, and the update loop |
//!
//! A module's `connect` sets its callbacks, and its `present` its properties. None holds a rule.

mod context;
mod dialogs;
mod drawing;
mod launch;
mod play;
mod screens;
mod services;
mod shell;

use slint::{ComponentHandle, PlatformError};
use tinsel_traffic_ui::{AppWindow, Transfer};

pub use self::launch::{Host, Launch};
use self::shell::SharedState;
use crate::platform::Signal;

/// For a window that is not the app's. Call it once that has been made.
#[cfg(not(target_family = "wasm"))]
pub fn use_system_language() {
    let assets = services::assets::Assets::new(std::rc::Rc::new(crate::platform::BuiltInAssets));
    services::language::Languages::new(assets, crate::platform::system_locales())
        .follow(Default::default());
}

pub struct App {
    window: AppWindow,
    state: SharedState,
}

impl App {
    pub fn new(launch: Launch) -> Result<Self, PlatformError> {
        let window = AppWindow::new()?;
        let state = shell::start(&window, launch);
        Ok(Self { window, state })
    }

    pub fn window(&self) -> &AppWindow {
        &self.window
    }

    /// Where the platform is to send its signals.
    pub fn receiver(&self) -> impl Fn(Signal) + use<> {
        let state = self.state.clone();
        move |signal| shell::receive(&state, signal)
    }

    /// Returns once the window is closed and the progress saved.
    pub fn run(&self) -> Result<(), PlatformError> {
        self.window.run()?;
        self.save_and_wait();
        Ok(())
    }

    /// With no dialog, so that Back would leave the app.
    pub fn is_at_home(&self) -> bool {
        self.state.without_update(|state| state.is_at_home())
    }

    pub fn has_stars(&self) -> bool {
        self.state.without_update(|state| state.context.progress.profile.total_stars() > 0)
    }

    /// As if the player had pressed the button for it.
    pub fn import_progress(&self) {
        self.window.global::<Transfer>().invoke_import_progress();
    }

    /// Says whether all progress is now saved.
    pub fn save_and_wait(&self) -> bool {
        self.state.without_update(|state| state.context.save_and_wait())
    }
}
