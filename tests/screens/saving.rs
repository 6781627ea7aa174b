//! Saving as the player meets it: on a slow disk, and on a full one.

use std::io;
use std::sync::{Arc, Mutex};

use tempfile::{TempDir, tempdir};
use tinsel_traffic::app::Launch;
use tinsel_traffic::platform::{Folder, Signal, Storage, Worker};
use tinsel_traffic_ui::ShapeKind;

use crate::lot::marked;
use crate::player::{Player, launch, saved};

const TROUBLE: &str = "Progress cannot be saved just now.";

/// Writes wait while the flag is locked, and fail while it is set.
struct Disk(Folder, Arc<Mutex<bool>>);

impl Storage for Disk {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if *self.1.lock().unwrap() {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.0.write(name, bytes)
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.0.rename(from, to)
    }

    fn contains(&self, name: &str) -> bool {
        self.0.contains(name)
    }
}

fn in_settings(hire: fn() -> Worker) -> (Player, TempDir, Arc<Mutex<bool>>) {
    let (folder, is_full) = (tempdir().unwrap(), Arc::new(Mutex::new(false)));
    let disk = Disk(Folder::new(folder.path()), is_full.clone());
    let player = Player::launch(Launch { hire, ..launch(disk) });
    player.tap("Settings");
    (player, folder, is_full)
}

fn switches(folder: &TempDir) -> [bool; 3] {
    let settings = saved(folder.path()).profile.settings;
    [settings.left_handed, settings.reduced_motion, !settings.hints]
}

#[test]
fn play_goes_on_while_a_write_hangs_and_leaving_waits_for_the_last_change() {
    let (player, folder, disk) = in_settings(Worker::hire);
    let hanging = disk.lock().unwrap();
    player.taps(&["Left-handed", "Less motion", "Hints", "Close"]);
    assert!(player.sees("Play Car Match"));
    assert_eq!(switches(&folder), [false; 3]);
    drop(hanging);
    player.signal(Signal::Left);
    assert_eq!(switches(&folder), [true; 3]);
}

#[test]
fn a_change_made_during_a_write_follows_it_with_no_further_touch() {
    let (player, folder, disk) = in_settings(Worker::hire);
    let hanging = disk.lock().unwrap();
    player.taps(&["Left-handed", "Less motion"]);
    drop(hanging);
    player.wait_for_threads(|| switches(&folder) == [true, true, false]);
}

#[test]
fn a_full_disk_is_reported_once_keeps_the_old_save_and_is_caught_up_with_unasked() {
    let (player, folder, is_full) = in_settings(Worker::default);
    player.tap("Left-handed");
    *is_full.lock().unwrap() = true;
    player.tap("Less motion");
    assert!(player.sees(TROUBLE));
    player.wait(1.0);
    player.taps(&["OK", "Hints"]);
    player.wait(20.0);
    assert!(!player.sees(TROUBLE));
    assert_eq!(switches(&folder), [true, false, false]);

    *is_full.lock().unwrap() = false;
    player.wait(5.1);
    assert_eq!(switches(&folder), [true; 3]);
    *is_full.lock().unwrap() = true;
    player.tap("Hints");
    assert!(player.sees(TROUBLE), "new trouble is news");
}

#[test]
fn news_of_a_full_disk_waits_until_that_of_a_damaged_save_has_been_read() {
    let folder = tempdir().unwrap();
    std::fs::write(folder.path().join("save.json"), "{").unwrap();
    let player = Player::launch(launch(Disk(Folder::new(folder.path()), Arc::new(true.into()))));
    player.wait(6.0);
    assert!(player.sees("Your save was damaged."));
    player.tap("OK");
    assert!(player.sees(TROUBLE));
    player.tap("OK");
    assert!(!player.sees("OK"));
}

#[test]
fn a_hint_that_was_paid_for_is_still_there_after_a_kill() {
    let folder = tempdir().unwrap();
    let player = Player::with_folder(folder.path());
    player.taps(&["Play Car Match", "Play level 1", "Play", "Hint"]);
    let hinted = marked(&player, ShapeKind::Hinted);
    assert_eq!((hinted.len(), player.coins()), (1, 95));
    drop(player);
    let player = Player::with_folder(folder.path());
    assert_eq!((marked(&player, ShapeKind::Hinted), player.coins()), (hinted, 95));
}
