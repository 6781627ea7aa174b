use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;
use std::{fs, io, thread};

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};
use tinsel_traffic::platform::{Folder, Memory, Storage};
use tinsel_traffic::progress::Progress;
use tinsel_traffic::save::{Recovery, Restored, Store};

use crate::support::{christmas_levels, follow_solution, win};

pub const SAVE: &str = "save.json";
pub const COPY: &str = "save.backup.json";

pub fn open(folder: &Path) -> (Store, Progress, Option<Recovery>) {
    Store::open(Box::new(Folder::new(folder)))
}

/// One level won and another half played.
pub fn some_progress() -> Progress {
    let (levels, mut progress) = (christmas_levels(), Progress::default());
    win(&mut progress, &levels[0]);
    follow_solution(&mut progress, &levels[19], 3);
    progress
}

pub fn saved_folder() -> TempDir {
    let folder = tempdir().unwrap();
    open(folder.path()).0.save(&some_progress()).unwrap();
    folder
}

pub fn edited(folder: &Path, pointer: &str, value: Value) -> Vec<u8> {
    let mut save: Value = serde_json::from_slice(&fs::read(folder.join(SAVE)).unwrap()).unwrap();
    *save.pointer_mut(pointer).unwrap() = value;
    save.to_string().into_bytes()
}

pub fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new("tests/fixtures").join(name)).unwrap()
}

/// What a launch makes of these files.
pub fn opened(files: &[(&str, &[u8])]) -> (Progress, Option<Recovery>) {
    let mut storage = Memory::default();
    files.iter().for_each(|(name, bytes)| storage.write(name, bytes).unwrap());
    let (_, progress, told) = Store::open(Box::new(storage));
    (progress, told)
}

/// As the next launch finds it.
pub fn reloaded(progress: &Progress) -> Progress {
    let storage = Memory::default();
    Store::open(Box::new(storage.clone())).0.save(progress).unwrap();
    let (_, progress, told) = Store::open(Box::new(storage));
    assert_eq!(told, None);
    progress
}

pub fn recovery(was_newer: bool, restored: Restored) -> Option<Recovery> {
    Some(Recovery { was_newer, restored })
}

#[test]
fn a_first_launch_starts_fresh_and_makes_its_folder_when_it_saves() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("not/yet");
    let (mut store, progress, recovery) = open(&folder);
    assert_eq!((progress, recovery), (Progress::default(), None));
    store.save(&some_progress()).unwrap();
    assert_eq!(open(&folder).1, some_progress());
}

#[test]
fn a_won_game_is_not_resumed_but_its_reward_is_kept() {
    let (folder, mut progress) = (tempdir().unwrap(), Progress::default());
    win(&mut progress, &christmas_levels()[0]);
    open(folder.path()).0.save(&progress).unwrap();
    let loaded = open(folder.path()).1;
    assert_eq!((loaded.christmas_attempt(), &loaded.profile), (None, &progress.profile));
}

#[test]
fn a_damaged_save_falls_back_to_the_copy_and_is_set_aside() {
    let folder = saved_folder();
    let folder = folder.path();
    let whole = fs::read(folder.join(SAVE)).unwrap();
    let damages = [
        Vec::new(),
        whole[..whole.len() / 2].to_vec(),
        vec![0; whole.len()],
        b"[1, 2]".to_vec(),
        "[".repeat(100_000).into_bytes(),
        "7".repeat(20 << 20).into_bytes(),
        edited(folder, "/version", json!(0)),
        edited(folder, "/profile/coins", json!(-5)),
        edited(folder, "/profile/christmas/first-snowfall/stars", json!(9)),
        edited(folder, "/christmas_game/game/board/3", json!("B B")),
    ];
    for (index, damaged) in damages.iter().enumerate() {
        fs::write(folder.join(SAVE), damaged).unwrap();
        let (mut store, progress, told) = open(folder);
        assert_eq!(progress, some_progress());
        assert_eq!(&fs::read(folder.join(SAVE)).unwrap(), damaged, "opening changes nothing");
        assert_eq!((told, store.kept_as()), (recovery(false, Restored::FromCopy), None));
        store.save(&progress).unwrap();
        assert_eq!(store.kept_as(), Some(&*format!("save.damaged-{}.json", index + 1)));
        assert_eq!(open(folder).2, None, "the player is told once");
    }
    for (index, damaged) in damages.iter().enumerate() {
        assert_eq!(
            &fs::read(folder.join(format!("save.damaged-{}.json", index + 1))).unwrap(),
            damaged
        );
    }
}

#[test]
fn a_damaged_game_costs_no_star_or_coin() {
    for (pointer, value) in [
        ("/christmas_game", json!(7)),
        ("/christmas_game/game/budget/left", json!(0)),
        ("/christmas_game/game/budget/left", json!(u32::MAX)),
    ] {
        let folder = saved_folder();
        fs::write(folder.path().join(SAVE), edited(folder.path(), pointer, value)).unwrap();
        fs::remove_file(folder.path().join(COPY)).unwrap();
        let (_, progress, told) = open(folder.path());
        assert_eq!(
            (progress.christmas_attempt(), &progress.profile),
            (None, &some_progress().profile)
        );
        assert_eq!(told, recovery(false, Restored::InPart));
    }
}

#[test]
fn a_newer_save_and_its_copy_are_set_aside_untouched() {
    let (folder, newer) = (tempdir().unwrap(), br#"{"version": 999, "shape": "unknown"}"#);
    for name in [SAVE, COPY] {
        fs::write(folder.path().join(name), newer).unwrap();
    }
    let (mut store, progress, told) = open(folder.path());
    assert_eq!((progress, told), (Progress::default(), recovery(true, Restored::Nothing)));
    store.save(&some_progress()).unwrap();
    for name in ["save.newer-1.json", "save.backup.newer-1.json"] {
        assert_eq!(fs::read(folder.path().join(name)).unwrap(), newer);
    }
}

#[test]
fn a_missing_save_or_a_damaged_copy_alone_loses_nothing() {
    let folder = saved_folder();
    fs::write(folder.path().join(COPY), "oops").unwrap();
    let (mut store, progress, told) = open(folder.path());
    assert_eq!(told, None);
    store.save(&progress).unwrap();
    fs::remove_file(folder.path().join(SAVE)).unwrap();
    assert_eq!(open(folder.path()).1, some_progress());
}

/// A folder that stops working, as if the app had been killed, after so many changes.
struct Failing(Folder, Arc<AtomicU32>);

impl Failing {
    fn spend(&self) -> io::Result<()> {
        self.1.store(self.1.load(SeqCst).checked_sub(1).ok_or(io::ErrorKind::StorageFull)?, SeqCst);
        Ok(())
    }
}

impl Storage for Failing {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.spend().and_then(|()| self.0.write(name, bytes))
    }
}

#[test]
fn a_recovery_cut_short_at_any_step_loses_neither_progress_nor_the_damaged_bytes() {
    for steps in 0..4 {
        let folder = saved_folder();
        fs::write(folder.path().join(SAVE), "oops").unwrap();
        let failing = Failing(Folder::new(folder.path()), Arc::new(steps.into()));
        let (mut store, progress, _) = Store::open(Box::new(failing));
        assert_eq!(store.save(&progress).is_ok(), steps >= 2);
        let (mut store, progress, _) = open(folder.path());
        assert_eq!(progress, some_progress());
        store.save(&progress).unwrap();
        assert_eq!(fs::read(folder.path().join("save.damaged-1.json")).unwrap(), b"oops");
        assert!(!folder.path().join("save.damaged-2.json").exists());
    }
}

#[test]
fn a_save_that_cannot_be_set_aside_is_not_overwritten_and_saving_resumes_later() {
    let (folder, allowance) = (saved_folder(), Arc::new(AtomicU32::new(0)));
    fs::write(folder.path().join(SAVE), "oops").unwrap();
    let (mut store, ..) =
        Store::open(Box::new(Failing(Folder::new(folder.path()), allowance.clone())));
    assert!(store.save(&Progress::default()).is_err());
    assert_eq!(
        (fs::read(folder.path().join(SAVE)).unwrap(), store.kept_as()),
        (b"oops".into(), None)
    );
    allowance.store(10, SeqCst);
    store.save(&Progress::default()).unwrap();
    assert_eq!(fs::read(folder.path().join("save.damaged-1.json")).unwrap(), b"oops");
    assert_eq!(open(folder.path()).1, Progress::default());
}

#[test]
fn a_lot_whose_steps_do_not_replay_costs_no_star_or_coin() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(SAVE), include_bytes!("../fixtures/saves/v1-car.json")).unwrap();
    fs::write(folder.path().join(SAVE), edited(folder.path(), "/car_game/steps", json!("undo")))
        .unwrap();
    let (_, progress, told) = open(folder.path());
    assert_eq!((progress.car_attempt(), progress.profile.coins), (None, 95));
    assert_eq!(told.unwrap().restored, Restored::InPart);
}

#[test]
fn a_second_copy_of_the_game_cannot_claim_the_folder_until_the_first_lets_go() {
    let folder = tempdir().unwrap();
    let claim = |patience| Folder::new(folder.path().join("new")).claim(patience);
    let first = claim(Duration::ZERO).unwrap();
    assert!(claim(Duration::ZERO).err().unwrap().to_string().contains("already open"));
    thread::scope(|scope| {
        let waiting = scope.spawn(|| claim(Duration::from_secs(600)));
        thread::sleep(Duration::from_millis(50));
        drop(first);
        assert!(waiting.join().unwrap().is_ok());
    });
}

#[test]
fn saving_clears_away_unfinished_writes_and_nothing_else() {
    let folder = tempdir().unwrap();
    let names =
        [".save.json.aB3dE9", ".save.backup.json.000000", ".save.json.swp", "save.json.backup"];
    names.iter().for_each(|name| fs::write(folder.path().join(name), "").unwrap());
    open(folder.path()).0.save(&some_progress()).unwrap();
    assert_eq!(names.map(|name| folder.path().join(name).exists()), [false, false, true, true]);
}

#[cfg(unix)]
#[test]
fn a_folder_in_which_no_lock_file_can_be_made_is_still_claimed() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("lock")).unwrap();
    let claim = || Folder::new(folder.path()).claim(Duration::ZERO);
    let first = claim();
    assert!(first.is_ok() && claim().is_err());
}
