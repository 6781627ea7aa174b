//! The desktop program: reads the flags and opens the window.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

use std::cell::RefCell;
use std::io::{IsTerminal, Write, stderr};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::rc::Rc;
use std::time::Duration;

use clap::Parser;
use slint::winit_030::WinitWindowAccessor;
use slint::{BackendSelector, ComponentHandle, PlatformError};
use tinsel_traffic::any_level::AnyLevel;
use tinsel_traffic::app::{App, Launch, use_system_language};
use tinsel_traffic::car;
use tinsel_traffic::level_file::LevelError;
use tinsel_traffic::platform::desktop::{self, Farewell, Frame, NativeDialogs, SIDES};
use tinsel_traffic::platform::{Folder, InUse, SoundThread, signal_reader};
use tinsel_traffic::text::printable;
use tinsel_traffic_ui::AlreadyOpenWindow;

#[derive(Parser)]
#[command(version, about)]
struct Arguments {
    /// Play this level file instead of the campaign; nothing is saved
    #[arg(long, value_name = "FILE")]
    level: Option<PathBuf>,
    /// Deal every new game from this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The size of the window, such as 390x844
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<[u16; 2]>,
    /// Keep save.json here instead of in the platform's data folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

fn parse_size(text: &str) -> Result<[u16; 2], String> {
    let side = |side: &str| side.parse().ok().filter(|side| SIDES.contains(side));
    text.split_once(['x', 'X'])
        .and_then(|(width, height)| Some([side(width)?, side(height)?]))
        .ok_or_else(|| "write a width and a height from 1 to 8192, such as 390x844".to_owned())
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{path}: {1}", path = .0.display())]
    Level(PathBuf, LevelError),
    #[error("there is no home folder to save in; name one with --data-dir")]
    NoHome,
    #[error(transparent)]
    InUse(#[from] InUse),
    #[error("cannot open the window: {0}")]
    NoWindow(PlatformError),
    #[error("cannot draw the window: {0}")]
    NoDrawing(PlatformError),
}

fn load_trial(path: &Path) -> Result<AnyLevel, LevelError> {
    let level = AnyLevel::load(path)?;
    level.as_car().map_or(Ok(()), car::Level::check_goal).map(|()| level)
}

fn run(arguments: Arguments) -> Result<(), Failure> {
    let load = |path: PathBuf| load_trial(&path).map_err(|error| Failure::Level(path, error));
    let trial = arguments.level.map(load).transpose()?;
    let folder = arguments.data_dir.map(Folder::new).or_else(desktop::data_folder);
    let folder = folder.ok_or(Failure::NoHome)?;
    let claim = trial.is_none().then(|| folder.claim(Duration::from_secs(3))).transpose()?;
    let mut launch = Launch::new(folder.clone(), SoundThread::start());
    launch.file_dialogs = Some(Rc::new(NativeDialogs::default()));
    let farewell = Farewell::install().map_err(Failure::NoWindow)?;
    let app = App::new(Launch { trial, seed: arguments.seed, ..launch });
    let app = Rc::new(app.map_err(Failure::NoWindow)?);
    let frame =
        Rc::new(RefCell::new(arguments.size.map_or_else(|| Frame::load(&folder), Frame::sized)));
    farewell.set({
        let (app, frame, owns_folder) = (Rc::downgrade(&app), frame.clone(), claim.is_some());
        move || {
            if app.upgrade().is_some_and(|app| !app.save_and_wait()) {
                complain("the latest progress could not be saved");
            }
            if owns_folder {
                // Not worth an error on the way out.
                frame.borrow().store(&mut folder.clone()).ok();
            }
        }
    });
    show(&app, frame).map_err(Failure::NoDrawing)
}

fn show(app: &App, frame: Rc<RefCell<Frame>>) -> Result<(), PlatformError> {
    let window = app.window().window();
    slint::set_xdg_app_id(desktop::APP_ID)?;
    frame.borrow().apply(window);
    let mut read_signal = signal_reader(app.receiver());
    window.on_winit_window_event(move |window, event| {
        frame.borrow_mut().follow(window, event);
        read_signal(window, event)
    });
    desktop::run_watched(app.window(), || app.run())
}

/// It is drawn in software, which cannot fail for want of OpenGL.
fn show_already_open() -> Result<(), PlatformError> {
    BackendSelector::new().renderer_name("software".into()).select()?;
    let window = AlreadyOpenWindow::new()?;
    use_system_language();
    window.on_done(|| _ = slint::quit_event_loop());
    window.run()
}

/// Unlike `eprintln`, it does not panic if nobody is reading.
fn complain(message: impl ToString) {
    writeln!(stderr(), "{}", printable(&message.to_string())).ok();
}

fn main() -> ExitCode {
    desktop::join_console();
    let Err(failure) = run(Arguments::parse()) else { return ExitCode::SUCCESS };
    complain(&failure);
    match failure {
        Failure::NoDrawing(_) => match desktop::rerun_in_software() {
            Some(Ok(status)) if status.success() => return ExitCode::SUCCESS,
            Some(Err(error)) => complain(format!("cannot start again without OpenGL: {error}")),
            _ => {}
        },
        // Started from a menu, it has nowhere else to say so.
        Failure::InUse(_) if !stderr().is_terminal() => _ = show_already_open(),
        _ => {}
    }
    ExitCode::FAILURE
}
