//! A pair of hands and eyes on the app.

use std::cell::Cell;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use chrono::NaiveDate;
use i_slint_backend_testing::{
    AccessibleRole, ElementHandle, ElementQuery, TestingBackend, TestingBackendOptions,
    mock_elapsed_time,
};
use serde_json::Value;
use slint::platform::{PointerEventButton, WindowEvent};
use slint::{ComponentHandle, LogicalPosition, LogicalSize, SharedString};
use tempfile::{TempDir, tempdir};
use tinsel_traffic::any_level::{AnyLevel, GameId};
use tinsel_traffic::app::{App, Launch};
use tinsel_traffic::christmas::{Level, Swap};
use tinsel_traffic::platform::{
    AssetSource, BuiltInAssets, Folder, Memory, Signal, Speaker, Storage, Volumes, Worker,
};
use tinsel_traffic::progress::{Campaign, Language, Progress};
use tinsel_traffic::save::Store;
use tinsel_traffic_ui::{Picture, Preferences, Screen, Session, Sheet, Shell, Sprites};

use crate::pseudo_language::WithPseudoLanguage;
use crate::support::{christmas_levels, drawn, level, win_any};
use crate::transfer::OneFile;

const FRAME: Duration = Duration::from_millis(20);

thread_local! {
    /// Set before the first window, by a test that looks at pixels.
    pub static DRAWS: Cell<bool> = const { Cell::new(false) };
    static BACKEND: () = {
        let renderer_name = DRAWS.get().then(|| "software".into());
        let options = TestingBackendOptions { mock_time: true, threading: false, renderer_name };
        slint::platform::set_platform(Box::new(TestingBackend::new(options))).unwrap();
    };
}

pub struct Player {
    pub app: App,
}

struct Deaf;

impl Speaker for Deaf {
    fn play_music(&mut self, _: Option<&'static [u8]>) {}

    fn play_effect(&mut self, _: &'static [u8]) {}

    fn play_ambience(&mut self, _: Option<&'static [u8]>) {}

    fn set_volumes(&mut self, _: Volumes) {}
}

pub fn project(path: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "../..", path].iter().collect()
}

pub fn fixture(name: &str) -> Vec<u8> {
    fs::read(project("tests/fixtures").join(name)).unwrap()
}

pub fn oggs(folder: &str) -> Vec<(String, Vec<u8>)> {
    let paths = fs::read_dir(project("assets").join(folder)).unwrap().map(|it| it.unwrap().path());
    paths
        .map(|it| (it.file_stem().unwrap().to_str().unwrap().into(), fs::read(it).unwrap()))
        .collect()
}

pub fn december(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2026, 12, day).unwrap()
}

pub fn launch(storage: impl Storage + 'static) -> Launch {
    Launch {
        // Threads would not keep to the mock clock.
        new_worker: Worker::default,
        today: Box::new(|| december(25)),
        seed: Some(1),
        locales: Vec::new(),
        assets: Rc::new(WithPseudoLanguage),
        file_dialogs: Some(OneFile::holding(fixture("faults/save-rich.json"))),
        ..Launch::new(storage, Deaf)
    }
}

pub fn middle(element: &ElementHandle) -> LogicalPosition {
    let (corner, size) = (element.absolute_position(), element.size());
    LogicalPosition::new(corner.x + size.width / 2.0, corner.y + size.height / 2.0)
}

/// What the save in `folder` holds now.
pub fn saved(folder: &Path) -> Progress {
    Store::open(Box::new(Folder::new(folder))).1
}

pub fn shipped(number: usize) -> Level {
    christmas_levels().remove(number - 1)
}

/// A save in which the first `count` levels have three stars.
pub fn folder_after(game: GameId, count: usize, collects_awards: bool) -> TempDir {
    let (campaign, mut progress) = (Campaign::of(game), Progress::default());
    for level in &campaign.levels()[..count] {
        win_any(&mut progress, level);
        if collects_awards {
            campaign.collect_award(&mut progress.profile);
        }
    }
    folder_with(&progress)
}

pub fn folder_with(progress: &Progress) -> TempDir {
    let folder = tempdir().unwrap();
    Store::open(Box::new(Folder::new(folder.path()))).0.save(progress).unwrap();
    folder
}

impl Drop for Player {
    fn drop(&mut self) {
        // Slint keeps a window that is shown alive, timers and all.
        self.app.window().hide().ok();
    }
}

impl Player {
    pub fn launch(launch: Launch) -> Self {
        BACKEND.with(|()| {});
        let player = Self { app: App::new(launch).unwrap() };
        if !DRAWS.get() {
            player.spare_sprites();
        }
        player.resize(390.0, 844.0);
        player.app.window().show().unwrap();
        player.wait(0.6);
        player
    }

    /// Only checks that each exists, since decoding them would take longer than all the rest.
    pub fn spare_sprites(&self) {
        let sprites = self.app.window().global::<Sprites>();
        sprites.on_are_ready(|| true);
        sprites.on_load(|name, _, _| {
            if !name.is_empty() && !name.starts_with("<svg") {
                let path = format!("sprites/{name}.webp");
                BuiltInAssets.fetch(&path, Box::new(move |file| assert!(file.is_some(), "{name}")));
            }
            Picture { width: 1.0, height: 1.0, ..Picture::default() }
        });
    }

    /// Every level is dealt from the seed of the first level's solution.
    pub fn with_folder(folder: &Path) -> Self {
        let seed = shipped(1).solution().map(|solution| solution.seed);
        Self::launch(Launch { seed, ..launch(Folder::new(folder)) })
    }

    pub fn trying(level: impl Into<AnyLevel>) -> Self {
        Self::launch(Launch { trial: Some(level.into()), ..launch(Memory::default()) })
    }

    pub fn trying_board(changes: &str, fields: Value) -> Self {
        Self::trying(level(&drawn(changes), fields))
    }

    pub fn resize(&self, width: f32, height: f32) {
        self.app.window().window().set_size(LogicalSize::new(width, height));
        self.wait(0.1);
    }

    pub fn wait(&self, seconds: f32) {
        for _ in 0..(seconds / FRAME.as_secs_f32()).round() as u32 {
            mock_elapsed_time(FRAME);
        }
    }

    /// Real time passes too. The limit is there only so that a failure ends.
    #[track_caller]
    pub fn wait_for_threads(&self, is_done: impl Fn() -> bool) {
        let has_happened = (0..30_000).any(|_| {
            std::thread::sleep(Duration::from_millis(1));
            mock_elapsed_time(FRAME);
            is_done()
        });
        assert!(has_happened);
    }

    /// As Settings would, from any screen.
    pub fn choose(&self, language: Language) {
        let index = Language::choices().position(|it| it == language).unwrap();
        self.app.window().global::<Preferences>().invoke_set_language(index as i32);
    }

    pub fn signal(&self, signal: Signal) {
        self.app.receiver()(signal);
    }

    pub fn is_moving(&self) -> bool {
        self.app.window().global::<Session>().get_wants_frames()
    }

    /// Waits for any result to slide in too, and fails if the board never comes to rest.
    pub fn wait_for_rest(&self) {
        for _ in 0..600 {
            self.wait(0.1);
            if !self.is_moving() {
                return self.wait(0.4);
            }
        }
        panic!("the board is still moving after a minute");
    }

    pub fn find_all(&self, label: &str) -> Vec<ElementHandle> {
        let is_spoken = |it: &ElementHandle| {
            it.accessible_role().is_some_and(|role| role != AccessibleRole::None)
        };
        ElementHandle::find_by_accessible_label(self.app.window(), label)
            .filter(is_spoken)
            .collect()
    }

    /// The one on top.
    pub fn find(&self, label: &str) -> Option<ElementHandle> {
        self.find_all(label).pop()
    }

    pub fn sees(&self, label: &str) -> bool {
        self.find(label).is_some()
    }

    #[track_caller]
    pub fn get(&self, label: &str) -> ElementHandle {
        self.find(label).unwrap_or_else(|| panic!("nothing is labelled {label:?}"))
    }

    #[track_caller]
    pub fn description(&self, label: &str) -> String {
        self.get(label).accessible_description().unwrap().into()
    }

    pub fn buttons(&self) -> Vec<ElementHandle> {
        ElementQuery::from_root(self.app.window())
            .match_accessible_role(AccessibleRole::Button)
            .find_all()
    }

    pub fn count(&self, component: &str) -> usize {
        ElementQuery::from_root(self.app.window()).match_inherits(component).find_all().len()
    }

    pub fn whereabouts(&self) -> (Screen, Sheet) {
        let shell = self.app.window().global::<Shell>();
        (shell.get_screen(), shell.get_sheet())
    }

    /// As `all_places` names them.
    pub fn places(&self) -> [String; 2] {
        let (screen, sheet) = self.whereabouts();
        [format!("Screen::{screen:?}"), format!("Sheet::{sheet:?}")]
    }

    pub fn coins(&self) -> i32 {
        self.app.window().global::<Shell>().get_coins()
    }

    /// What each cell holds, as a screen reader would say it.
    pub fn board(&self) -> Vec<SharedString> {
        let cells = self
            .get("Board")
            .query_descendants()
            .match_accessible_role(AccessibleRole::Button)
            .find_all();
        cells.iter().map(|cell| cell.accessible_description().unwrap()).collect()
    }

    #[track_caller]
    pub fn value(&self, label: &str) -> String {
        self.get(label).accessible_value().unwrap().into()
    }

    /// The cells of a lot's free vehicles, with the middle of each.
    pub fn free_vehicles(&self, lot: &str) -> Vec<(String, LogicalPosition)> {
        let cells = self.get(lot).query_descendants().match_accessible_role(AccessibleRole::Button);
        let free = cells.find_all().into_iter();
        free.filter(|cell| cell.accessible_description().unwrap().contains(", free"))
            .map(|cell| (cell.accessible_label().unwrap().into(), middle(&cell)))
            .collect()
    }

    pub fn press_at(&self, position: LogicalPosition) {
        self.send(WindowEvent::PointerPressed { position, button: PointerEventButton::Left });
    }

    pub fn slide_to(&self, position: LogicalPosition) {
        self.send(WindowEvent::PointerMoved { position });
    }

    pub fn lift_at(&self, position: LogicalPosition) {
        self.send(WindowEvent::PointerReleased { position, button: PointerEventButton::Left });
        // As a finger does, it leaves nothing hovered.
        self.cancel_press();
    }

    pub fn cancel_press(&self) {
        self.send(WindowEvent::PointerExited);
    }

    pub fn click(&self, position: LogicalPosition) {
        self.press_at(position);
        self.lift_at(position);
    }

    pub fn hold(&self, label: &str) {
        let position = self.centre(label);
        self.press_at(position);
        self.wait(1.4);
        self.lift_at(position);
    }

    pub fn taps(&self, labels: &[&str]) {
        labels.iter().for_each(|label| self.tap(label));
    }

    pub fn score(&self) -> u32 {
        self.get("Score").accessible_value().unwrap().parse().unwrap()
    }

    #[track_caller]
    pub fn centre(&self, label: &str) -> LogicalPosition {
        middle(&self.get(label))
    }

    fn send(&self, event: WindowEvent) {
        self.app.window().window().dispatch_event(event);
    }

    /// Taps `shift` pixels to the right of where `label` is now, twice.
    pub fn double_tap_beside(&self, label: &str, shift: f32) {
        let centre = self.centre(label);
        for _ in 0..2 {
            self.click(LogicalPosition::new(centre.x + shift, centre.y));
            self.wait(0.1);
        }
    }

    /// Takes no time.
    #[track_caller]
    pub fn drag(&self, from: &str, to: &str) {
        let (from, to) = (self.centre(from), self.centre(to));
        self.press_at(from);
        self.slide_to(to);
        self.lift_at(to);
    }

    /// Waits for any dialog that this opens to slide in. From a briefing it goes on past a chapter's scene.
    #[track_caller]
    pub fn tap(&self, label: &str) {
        self.drag(label, label);
        self.wait(0.4);
        if label == "Play" && self.whereabouts().1 == Sheet::Story {
            self.tap("Let's go");
        }
    }

    pub fn swap(&self, swap: Swap) {
        self.drag(&swap.from.to_string(), &swap.to.to_string());
    }

    pub fn press(&self, key: impl Into<SharedString>) {
        let text = key.into();
        self.send(WindowEvent::KeyPressed { text: text.clone() });
        self.send(WindowEvent::KeyReleased { text });
        self.wait(0.1);
    }

    /// From the car menu, against a rival by name or "Two players".
    pub fn start_battle(&self, rival: &str) {
        self.taps(&["Traffic Jam Battle", rival]);
        if self.sees("Race!") {
            self.tap("Race!");
        }
    }

    pub fn start_first_level(&self) {
        for label in ["Map of Christmas Match 3", "Level 1", "Play"] {
            self.tap(label);
        }
    }
}
