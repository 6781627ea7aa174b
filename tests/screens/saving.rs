//! Saving as the player meets it: on a slow disk, and on a full one.

use std::sync::{Arc, Mutex};
use std::{fs, io};

use slint::ComponentHandle;
use slint::platform::{Key, WindowEvent};
use tempfile::{TempDir, tempdir};
use tinsel_traffic::app::{Host, Launch};
use tinsel_traffic::platform::{Folder, Signal, Storage, Worker};
use tinsel_traffic_ui::ShapeKind;

use crate::lot::marked;
use crate::player::{Player, fixture, launch, saved};

const TROUBLE: &str = "Progress cannot be saved just now.";
const STRIP: &str = "Progress is not being saved";
const QUIT_WARNING: &str = "Your latest progress is not saved.";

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
}

fn in_settings(new_worker: fn() -> Worker) -> (Player, TempDir, Arc<Mutex<bool>>) {
    let (folder, is_full) = (tempdir().unwrap(), Arc::new(Mutex::new(false)));
    let disk = Disk(Folder::new(folder.path()), is_full.clone());
    let player = Player::launch(Launch { new_worker, ..launch(disk) });
    player.tap("Settings");
    (player, folder, is_full)
}

fn switches(folder: &TempDir) -> [bool; 3] {
    let settings = saved(folder.path()).profile.settings;
    [settings.left_handed, settings.reduced_motion, !settings.hints]
}

#[test]
fn play_goes_on_while_a_write_hangs_and_leaving_waits_for_the_last_change() {
    let (player, folder, disk) = in_settings(Worker::with_thread);
    let hanging = disk.lock().unwrap();
    player.taps(&["Left-handed", "Less motion", "Hints", "Close"]);
    assert!(player.sees("Map of Car Match"));
    assert_eq!(switches(&folder), [false; 3]);
    drop(hanging);
    player.signal(Signal::Left);
    assert_eq!(switches(&folder), [true; 3]);
}

#[test]
fn a_change_made_during_a_write_follows_it_with_no_further_touch() {
    let (player, folder, disk) = in_settings(Worker::with_thread);
    let hanging = disk.lock().unwrap();
    player.taps(&["Left-handed", "Less motion"]);
    drop(hanging);
    player.wait_for_threads(|| switches(&folder) == [true, true, false]);
}

#[test]
fn a_full_disk_is_shown_while_it_lasts_keeps_the_old_save_and_is_caught_up_with_unasked() {
    let (player, folder, is_full) = in_settings(Worker::default);
    player.tap("Left-handed");
    *is_full.lock().unwrap() = true;
    player.tap("Less motion");
    assert!(player.sees(TROUBLE));
    player.wait(1.0);
    player.taps(&["OK", "Hints"]);
    player.wait(20.0);
    assert!(!player.sees(TROUBLE) && player.sees(STRIP));
    assert_eq!(switches(&folder), [true, false, false]);
    player.tap("Trouble with your save");
    assert!(player.sees(TROUBLE));

    *is_full.lock().unwrap() = false;
    player.wait(5.1);
    assert_eq!(switches(&folder), [true; 3]);
    assert!(!player.sees(TROUBLE) && !player.sees(STRIP) && player.sees("Saving works again."));
    player.tap("OK");
    *is_full.lock().unwrap() = true;
    player.tap("Hints");
    assert!(player.sees(TROUBLE), "new trouble is news");
}

#[test]
fn news_of_a_full_disk_waits_until_that_of_a_damaged_save_has_been_read() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("save.json"), "{").unwrap();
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
    player.taps(&["Map of Car Match", "Level 1", "Play", "Hint"]);
    let hinted = marked(&player, ShapeKind::Hinted);
    assert_eq!((hinted.len(), player.coins()), (1, 95));
    drop(player);
    let player = Player::with_folder(folder.path());
    assert_eq!((marked(&player, ShapeKind::Hinted), player.coins()), (hinted, 95));
}

#[test]
fn a_file_is_named_only_once_it_exists_and_only_where_the_player_can_reach_it() {
    const KEPT: &str = "The old file is kept as save.damaged-1.json.";
    for host in [Host::Desktop, Host::Android, Host::Browser] {
        let (folder, is_full) = (tempdir().unwrap(), Arc::new(Mutex::new(true)));
        fs::write(folder.path().join("save.json"), "{").unwrap();
        let disk = Disk(Folder::new(folder.path()), is_full.clone());
        let player = Player::launch(Launch { host, ..launch(disk) });
        assert!(player.sees("Your save was damaged.") && !player.sees(KEPT));
        *is_full.lock().unwrap() = false;
        player.wait(5.1);
        assert!(folder.path().join("save.damaged-1.json").exists());
        assert_eq!(player.sees(KEPT), host == Host::Desktop);

        *is_full.lock().unwrap() = true;
        player.taps(&["OK", "Settings", "Hints"]);
        let file = if host == Host::Desktop { "save.json: " } else { "" };
        assert!(player.sees(&format!("{file}no storage space")));
    }
}

#[test]
fn closing_the_window_asks_first_only_if_progress_would_be_lost() {
    let closes = |player: &Player| {
        let window = player.app.window().window();
        window.dispatch_event(WindowEvent::CloseRequested);
        player.wait(0.4);
        !window.is_visible()
    };
    let (player, _folder, is_full) = in_settings(Worker::default);
    *is_full.lock().unwrap() = true;
    player.tap("Hints");
    assert!(!closes(&player) && player.sees(QUIT_WARNING) && player.sees("Export progress"));
    player.tap("Keep playing");
    assert!(!closes(&player));
    assert!(closes(&player), "asking twice running is an answer");
    drop(player);

    let (player, folder, is_full) = in_settings(Worker::default);
    *is_full.lock().unwrap() = true;
    player.tap("Hints");
    *is_full.lock().unwrap() = false;
    assert!(closes(&player));
    assert_eq!(switches(&folder), [false, false, true]);
}

#[test]
fn on_android_back_from_home_asks_first_if_progress_would_be_lost() {
    let folder = tempdir().unwrap();
    let disk = Disk(Folder::new(folder.path()), Arc::new(true.into()));
    let player = Player::launch(Launch { host: Host::Android, ..launch(disk) });
    player.taps(&["Settings", "Hints", "OK", "Close"]);
    player.press(Key::Back);
    assert!(player.sees(QUIT_WARNING) && player.sees("Quit anyway"));
}

#[test]
fn a_save_that_is_put_in_the_folder_is_announced_at_the_next_change_or_return() {
    for cause in [|it: &Player| it.tap("Left-handed"), |it: &Player| it.signal(Signal::Returned)] {
        let (player, folder, _) = in_settings(Worker::default);
        for name in ["save.json", "save.backup.json"] {
            fs::write(folder.path().join(name), fixture("faults/save-rich.json")).unwrap();
        }
        cause(&player);
        assert!(player.sees("Another save has turned up.") && player.sees("+480 stars"));
        assert_eq!((saved(folder.path()).profile.total_stars(), player.coins()), (480, 7777));
    }
}

#[test]
fn a_save_that_cannot_be_opened_is_told_of_at_launch_and_taken_in_when_it_can() {
    let (folder, save) = (tempdir().unwrap(), "save.json");
    fs::create_dir(folder.path().join(save)).unwrap();
    let player = Player::with_folder(folder.path());
    assert!(player.sees("Your save cannot be opened just now.") && !player.sees(STRIP));
    player.tap("OK");
    fs::remove_dir(folder.path().join(save)).unwrap();
    fs::write(folder.path().join(save), fixture("faults/save-rich.json")).unwrap();
    player.wait(5.1);
    assert!(player.sees("+480 stars"));
}
