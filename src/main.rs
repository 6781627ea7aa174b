//! The desktop program: reads the flags and opens the window.

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use slint::{ComponentHandle, LogicalSize};
use tinsel_traffic::any_level::AnyLevel;
use tinsel_traffic::app::{App, Launch};
use tinsel_traffic::platform::{Folder, speaker, today};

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
    size: Option<LogicalSize>,
    /// Keep save.json here instead of in the platform's data folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

fn parse_size(text: &str) -> Result<LogicalSize, String> {
    let side = |side: &str| side.parse::<u16>().ok().filter(|side| (1..=8192).contains(side));
    text.split_once(['x', 'X'])
        .and_then(|(width, height)| {
            Some(LogicalSize::new(side(width)?.into(), side(height)?.into()))
        })
        .ok_or_else(|| "write a width and a height from 1 to 8192, such as 390x844".to_owned())
}

fn run(arguments: Arguments) -> Result<(), String> {
    let load = |path: PathBuf| {
        AnyLevel::load(&path).map_err(|error| format!("{}: {error}", path.display()))
    };
    let trial = arguments.level.map(load).transpose()?;
    let folder = arguments.data_dir.map(Folder::new).or_else(Folder::of_platform);
    let folder = folder.ok_or("there is no home folder to save in; name one with --data-dir")?;
    let _claim = trial
        .is_none()
        .then(|| folder.claim(Duration::from_secs(3)))
        .transpose()
        .map_err(|error| error.to_string())?;
    let no_window = |error| format!("cannot open the window: {error}");
    let app = App::new(Launch {
        storage: Box::new(folder),
        speaker: speaker(),
        today: Box::new(today),
        trial,
        seed: arguments.seed,
    })
    .map_err(no_window)?;
    if let Some(size) = arguments.size {
        app.window().window().set_size(size);
    }
    app.window().run().map_err(no_window)
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            eprintln!("{problem}");
            ExitCode::FAILURE
        }
    }
}
