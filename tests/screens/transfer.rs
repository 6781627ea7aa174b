//! Export and import, from Settings.

use std::cell::RefCell;
use std::fs;
use std::path::Path;
use std::rc::Rc;

use slint::Window;
use slint::platform::Key;
use tempfile::tempdir;
use tinsel_traffic::any_level::GameId;
use tinsel_traffic::app::Launch;
use tinsel_traffic::platform::{Answer, FileDialogs, Folder, Reply};

use crate::player::{Player, fixture, folder_after, launch, saved};

/// Dialogs in which the player always picks this one file. An error stands for one that fails.
pub struct OneFile(pub RefCell<Answer<Vec<u8>>>);

impl OneFile {
    pub fn holding(bytes: Vec<u8>) -> Rc<Self> {
        Rc::new(Self(Ok(Some(bytes)).into()))
    }
}

impl FileDialogs for OneFile {
    fn save(&self, _: &Window, suggested_name: &str, bytes: Vec<u8>, reply: Reply<()>) {
        assert_eq!(suggested_name, "tinsel-traffic-2026-12-25.json");
        let answer = self.0.borrow().clone();
        reply(answer.map(|file| file.map(|_| *self.0.borrow_mut() = Ok(Some(bytes)))));
    }

    fn open(&self, _: &Window, reply: Reply<Vec<u8>>) {
        reply(self.0.borrow().clone());
    }
}

fn device(folder: &Path, file: &Rc<OneFile>) -> Player {
    Player::launch(Launch { file_dialogs: Some(file.clone()), ..launch(Folder::new(folder)) })
}

#[test]
fn progress_moves_to_a_new_device_with_the_game_that_was_being_played() {
    let (old, new) = (folder_after(GameId::Car, 2, true), tempdir().unwrap());
    let file = OneFile::holding(Vec::new());
    let player = device(old.path(), &file);
    player.taps(&["Modes of Car Match", "Traffic Jam Battle", "Race!"]);
    player.taps(&["Pause", "Settings", "Export progress"]);
    assert!(player.sees("Your progress has been exported."));
    drop(player);

    let player = device(new.path(), &file);
    player.taps(&["Settings", "Import progress"]);
    for gain in ["+6 stars", "+2 levels won", "+110 coins", "1 game in progress"] {
        assert!(player.sees(gain), "{gain}");
    }
    assert_eq!(player.coins(), 100, "nothing is added before the player agrees");
    player.double_tap_beside("Add to my progress", 0.0);
    player.wait(0.4);
    assert!(player.sees("Your progress has been imported."));
    assert_eq!(saved(new.path()), saved(old.path()));
    player.tap("OK");
    assert!(player.sees("Paused") && player.sees("Traffic Jam Battle"));

    player.taps(&["Settings", "Import progress"]);
    assert!(player.sees("That file has nothing to add."));
}

#[test]
fn an_import_that_is_declined_cancelled_or_refused_changes_nothing() {
    let (folder, rich) = (folder_after(GameId::Car, 2, true), fixture("faults/save-rich.json"));
    let file = OneFile::holding(Vec::new());
    let player = device(folder.path(), &file);
    let before = fs::read(folder.path().join("save.json")).unwrap();
    player.tap("Settings");
    for (bytes, message) in [
        (rich.clone(), "Add this to your progress?"),
        (rich[..9000].to_vec(), "That file is damaged or cut short."),
        (fixture("faults/tow21.json"), "That file holds no progress from this game."),
        (vec![b' '; 9 << 20], "That file is far too large to be your progress."),
        (br#"{"version": 99}"#.to_vec(), "That file is from a newer version of the game."),
    ] {
        *file.0.borrow_mut() = Ok(Some(bytes));
        player.tap("Import progress");
        assert!(player.sees(message), "{message}");
        player.press(Key::Back);
        player.wait(0.4);
    }
    *file.0.borrow_mut() = Ok(None);
    player.taps(&["Import progress", "Export progress"]);
    assert!(!player.sees("Your progress"));

    *file.0.borrow_mut() = Err("Permission denied".into());
    for (button, message) in [("Import", "opened"), ("Export", "written")] {
        player.tap(&format!("{button} progress"));
        assert!(player.sees(&format!("The file could not be {message}.")));
        assert!(player.sees("Permission denied"));
        player.tap("OK");
    }
    assert_eq!((fs::read(folder.path().join("save.json")).unwrap(), player.coins()), (before, 210));
}
