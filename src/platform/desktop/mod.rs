//! What only Linux, Windows and macOS need.

mod file_dialogs;
mod frame;

use std::cell::{Cell, OnceCell};
use std::env;
use std::io;
use std::process::{Command, ExitStatus};
use std::rc::Rc;
use std::time::Duration;

use directories::ProjectDirs;
use slint::winit_030::winit::event_loop::ActiveEventLoop;
use slint::winit_030::{CustomApplicationHandler, EventResult, WinitWindowAccessor};
use slint::{BackendSelector, ComponentHandle, PlatformError, Timer, TimerMode};

pub use self::file_dialogs::NativeDialogs;
pub use self::frame::{Frame, SIDES};
use super::Folder;

/// The name of the data folder, and of the menu entry that the window belongs to.
pub const APP_ID: &str = "tinsel-traffic";
const BACKEND: &str = "SLINT_BACKEND";
const TIME_TO_OPEN: Duration = Duration::from_millis(700);

/// `None` if the user has no home.
pub fn data_folder() -> Option<Folder> {
    ProjectDirs::from("", "", APP_ID).map(|folders| Folder::new(folders.data_dir()))
}

/// What is done as the event loop ends. On macOS, Quit ends the process there, and `run` never returns.
#[derive(Clone, Default)]
pub struct Farewell(Rc<OnceCell<Box<dyn Fn()>>>);

impl Farewell {
    /// Before any window is made.
    pub fn install() -> Result<Self, PlatformError> {
        let farewell = Self::default();
        BackendSelector::new().with_winit_custom_application_handler(farewell.clone()).select()?;
        Ok(farewell)
    }

    pub fn set(&self, action: impl Fn() + 'static) {
        self.0.get_or_init(|| Box::new(action));
    }
}

impl CustomApplicationHandler for Farewell {
    fn exiting(&mut self, _: &ActiveEventLoop) -> EventResult {
        if let Some(action) = self.0.get() {
            action();
        }
        EventResult::Propagate
    }
}

/// Calls `run` until it ends by itself. When Slint cannot make a window it may wait for ever, and
/// gives the error only as its event loop ends, so the loop is stopped while there is no window.
pub fn run_watched<App: ComponentHandle + 'static>(
    app: &App,
    run: impl Fn() -> Result<(), PlatformError>,
) -> Result<(), PlatformError> {
    loop {
        let (was_stopped, watchdog) = (Rc::new(Cell::new(false)), Timer::default());
        let (stopped, app) = (was_stopped.clone(), app.as_weak());
        watchdog.start(TimerMode::SingleShot, TIME_TO_OPEN, move || {
            if app.upgrade().is_some_and(|app| !app.window().has_winit_window()) {
                stopped.set(slint::quit_event_loop().is_ok());
            }
        });
        run()?;
        if !was_stopped.get() {
            return Ok(());
        }
    }
}

/// Runs the program again without OpenGL, unless the renderer was chosen for it. Slint finds out
/// that OpenGL is unusable only inside the event loop, and a process gets only one of those.
pub fn rerun_in_software() -> Option<io::Result<ExitStatus>> {
    if env::var_os(BACKEND).is_some_and(|backend| !backend.is_empty()) {
        return None;
    }
    eprintln!("trying again without OpenGL");
    Some(env::current_exe().and_then(|program| {
        let mut command = Command::new(program);
        command.args(env::args_os().skip(1)).env(BACKEND, "winit-software");
        #[cfg(unix)]
        return Err(std::os::unix::process::CommandExt::exec(&mut command));
        #[cfg(not(unix))]
        command.status()
    }))
}

/// On Windows the game opens no console, so its messages need the one that it was started from.
pub fn join_console() {
    #[cfg(windows)]
    {
        #[link(name = "kernel32")]
        unsafe extern "system" {
            safe fn AttachConsole(process: u32) -> i32;
        }
        const PARENT_PROCESS: u32 = u32::MAX;
        AttachConsole(PARENT_PROCESS);
    }
}
