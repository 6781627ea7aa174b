//! Whatever turns up in the folder, or cannot be read there, is not lost.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::{Arc, Mutex};

use serde_json::json;
use tempfile::tempdir;
use tinsel_traffic::platform::{Folder, Storage, Worker};
use tinsel_traffic::progress::{Booster, Progress};
use tinsel_traffic::save::{News, Operation, Restored, Saver, Store, Trouble};

use crate::saving::{
    COPY, SAVE, edited, fixture, open, opened, recovery, saved_folder, some_progress,
};

fn stars_in(folder: &Path, name: &str) -> usize {
    opened(&[(SAVE, &fs::read(folder.join(name)).unwrap())]).0.profile.total_stars()
}

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_save_that_turns_up_after_launch_is_merged_into_the_game_and_both_files() {
    for arrivals in [&[SAVE][..], &[COPY], &[SAVE, COPY]] {
        let folder = tempdir().unwrap();
        let (store, mut progress, _) = open(folder.path());
        let mut saver = Saver::new(store, &progress, Worker::with_thread());
        for name in arrivals {
            fs::write(folder.path().join(name), fixture("faults/save-rich.json")).unwrap();
        }
        progress.profile.settings.left_handed = true;
        saver.flush(&mut progress);
        assert_eq!([SAVE, COPY].map(|name| stars_in(folder.path(), name)), [480, 480]);
        assert!(matches!(&saver.take_news()[..], [News::Found(gains)] if gains.stars == 480));

        progress.profile.buy(Booster::Hammer).unwrap();
        saver.flush(&mut progress);
        let profile = open(folder.path()).1.profile;
        assert_eq!(
            (profile.total_stars(), profile.coins, profile.settings.left_handed),
            (480, 7727, true)
        );
        assert_eq!(saver.take_news(), []);
    }
}

#[test]
fn what_turned_up_stays_in_later_writes_until_it_is_taken() {
    let folder = tempdir().unwrap();
    let (mut store, ..) = open(folder.path());
    fs::write(folder.path().join(SAVE), fixture("faults/save-rich.json")).unwrap();
    store.save(&Progress::default()).unwrap();
    store.save(&some_progress()).unwrap();
    assert_eq!(stars_in(folder.path(), SAVE), 481);
}

#[test]
fn a_damaged_or_newer_file_that_turns_up_is_kept_and_told_of() {
    let newer = br#"{"version": 99, "profile": {"coins": 900}}"#;
    for (bytes, kept_as, told, coins) in [
        (&b"oops"[..], "save.damaged-1.json", recovery(false, Restored::FromCopy), 155),
        (newer, "save.newer-1.json", recovery(true, Restored::InPart), 900),
    ] {
        let folder = saved_folder();
        let (mut store, progress, _) = open(folder.path());
        fs::write(folder.path().join(SAVE), bytes).unwrap();
        store.save(&progress).unwrap();
        assert_eq!((store.take_recovery(), store.kept_as()), (told, Some(kept_as)));
        assert_eq!(fs::read(folder.path().join(kept_as)).unwrap(), bytes);
        assert_eq!(open(folder.path()).1.profile.coins, coins);
    }
}

#[test]
fn a_sound_but_poorer_save_does_not_cost_its_backup() {
    let [rich, poor] = ["rich", "poor"].map(|name| fixture(&format!("faults/save-{name}.json")));
    for files in [[(SAVE, &*poor), (COPY, &*rich)], [(SAVE, &*rich), (COPY, &*poor)]] {
        let (progress, told) = opened(&files);
        assert_eq!(
            (progress.profile.total_stars(), progress.profile.coins, told),
            (480, 7777, None)
        );
    }
}

#[test]
fn a_backup_that_is_merely_behind_gives_back_nothing_that_was_spent_or_given_up() {
    let folder = saved_folder();
    let behind = fs::read(folder.path().join(COPY)).unwrap();
    let (mut store, mut progress, _) = open(folder.path());
    progress.profile.buy(Booster::Hammer).unwrap();
    progress.leave();
    store.save(&progress).unwrap();
    fs::write(folder.path().join(COPY), behind).unwrap();
    assert_eq!(open(folder.path()).1, progress);
}

#[test]
fn a_save_that_an_older_release_set_aside_is_taken_in_once() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("save.newer-1.json"), fixture("faults/save-rich.json")).unwrap();
    let (mut store, mut progress, _) = open(folder.path());
    assert_eq!(progress.profile.total_stars(), 480);
    progress.profile.buy(Booster::Hammer).unwrap();
    store.save(&progress).unwrap();
    assert_eq!(open(folder.path()).1.profile.coins, 7727);
}

/// The files that it lists belong to someone else.
#[derive(Clone)]
struct Guarded(Folder, Arc<Mutex<Vec<&'static str>>>);

impl Storage for Guarded {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        if self.1.lock().unwrap().contains(&name) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        self.0.read(name)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.write(name, bytes)
    }
}

fn guarded(folder: &Path, names: &[&'static str]) -> Guarded {
    Guarded(Folder::new(folder), Arc::new(Mutex::new(names.to_vec())))
}

#[test]
fn files_that_cannot_be_read_are_left_alone_and_joined_once_they_can() {
    let (folder, rich) = (tempdir().unwrap(), fixture("faults/save-rich.json"));
    [SAVE, COPY].iter().for_each(|name| fs::write(folder.path().join(name), &rich).unwrap());
    let storage = guarded(folder.path(), &[SAVE, COPY]);
    let (store, progress, told) = Store::open(Box::new(storage.clone()));
    let mut saver = Saver::new(store, &progress, Worker::default());
    let mut progress = some_progress();
    saver.flush(&mut progress);
    let reason = "permission denied".to_owned();
    let trouble = Trouble { file: SAVE, operation: Operation::Read, reason, stops_saving: true };
    assert_eq!((told, saver.trouble(), saver.has_unsaved_progress()), (None, Some(&trouble), true));
    assert_eq!(names(folder.path()), [COPY, SAVE]);
    assert!([SAVE, COPY].iter().all(|name| fs::read(folder.path().join(name)).unwrap() == rich));

    storage.1.lock().unwrap().clear();
    saver.retry(&mut progress);
    assert_eq!((saver.trouble(), saver.has_unsaved_progress()), (None, false));
    assert_eq!((progress.profile.total_stars(), stars_in(folder.path(), SAVE)), (481, 481));
    assert!(matches!(&saver.take_news()[..], [News::Trouble, News::Found(_)]));
}

#[test]
fn while_only_the_save_cannot_be_read_the_backup_carries_the_game() {
    let folder = saved_folder();
    let (mut store, mut progress, _) = Store::open(Box::new(guarded(folder.path(), &[SAVE])));
    assert_eq!(progress, some_progress());
    progress.profile.coins += 10;
    progress.start_run(1, "2026-12-25".parse().unwrap());
    assert!(!store.save(&progress).unwrap_err().stops_saving);
    assert_eq!(open(folder.path()).1, progress);
}

#[test]
fn a_folder_in_the_place_of_the_save_is_left_alone() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join(SAVE)).unwrap();
    let trouble = open(folder.path()).0.save(&some_progress()).unwrap_err();
    assert_eq!(trouble.to_string(), "save.json: it is not an ordinary file");
    assert_eq!(open(folder.path()).1, some_progress());
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_its_target_is_kept_up_to_date() {
    let damaged = edited(saved_folder().path(), "/profile/coins", json!("lots"));
    for before in [None, Some(fixture("faults/save-poor.json")), Some(damaged)] {
        let root = tempdir().unwrap();
        let [folder, synced] = ["game", "synced"].map(|name| root.path().join(name));
        [&folder, &synced].iter().for_each(|it| fs::create_dir(it).unwrap());
        before.iter().for_each(|bytes| fs::write(synced.join("mine.json"), bytes).unwrap());
        std::os::unix::fs::symlink("../synced/mine.json", folder.join(SAVE)).unwrap();

        let (mut store, mut progress, _) = open(&folder);
        progress.profile.coins = 4321;
        store.save(&progress).unwrap();
        assert!(folder.join(SAVE).is_symlink());
        assert_eq!(
            opened(&[(SAVE, &fs::read(synced.join("mine.json")).unwrap())]),
            (progress, None)
        );
        assert_eq!(names(&synced), ["mine.json"]);
    }
}
