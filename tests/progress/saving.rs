use std::cell::Cell;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;
use std::{fs, io, thread};

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};
use tinsel_traffic::any_level::GameId;
use tinsel_traffic::car;
use tinsel_traffic::christmas::{Goal, Limit, Silent};
use tinsel_traffic::platform::{Folder, Storage};
use tinsel_traffic::progress::{
    Booster, Campaign, Feat, LevelRecord, Progress, Recovery, Restored, Store,
};

use crate::support::{RANDOM, christmas_levels, level, lot, notation, queues};
use crate::support::{follow_solution, win};

const SAVE: &str = "save.json";
const COPY: &str = "save.backup.json";

fn open(folder: &Path) -> (Store, Progress, Option<Recovery>) {
    Store::open(Box::new(Folder::new(folder)))
}

/// One level won and another half played.
fn some_progress() -> Progress {
    let (levels, mut progress) = (christmas_levels(), Progress::default());
    win(&mut progress, &levels[0]);
    follow_solution(&mut progress, &levels[19], 3);
    progress
}

fn saved_folder() -> TempDir {
    let folder = tempdir().unwrap();
    open(folder.path()).0.save(&some_progress()).unwrap();
    folder
}

fn edited(folder: &Path, pointer: &str, value: Value) -> Vec<u8> {
    let mut save: Value = serde_json::from_slice(&fs::read(folder.join(SAVE)).unwrap()).unwrap();
    *save.pointer_mut(pointer).unwrap() = value;
    save.to_string().into_bytes()
}

fn recovery(was_newer: bool, name: &str, restored: Restored) -> Option<Recovery> {
    Some(Recovery { was_newer, set_aside_as: name.to_owned(), restored })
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
    assert_eq!((loaded.attempt(), &loaded.profile), (None, &progress.profile));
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
        edited(folder, "/version", json!(0)),
        edited(folder, "/profile/coins", json!(-5)),
        edited(folder, "/profile/christmas/first-snowfall/stars", json!(9)),
        edited(folder, "/christmas_game/game/board/3", json!("B B")),
    ];
    for (index, damaged) in damages.iter().enumerate() {
        fs::write(folder.join(SAVE), damaged).unwrap();
        let (_, progress, told) = open(folder);
        assert_eq!(progress, some_progress());
        assert_eq!(
            told,
            recovery(false, &format!("save.damaged-{}.json", index + 1), Restored::FromCopy)
        );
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
    for (pointer, value) in
        [("/christmas_game", json!(7)), ("/christmas_game/game/budget/left", json!(0))]
    {
        let folder = saved_folder();
        fs::write(folder.path().join(SAVE), edited(folder.path(), pointer, value)).unwrap();
        fs::remove_file(folder.path().join(COPY)).unwrap();
        let (_, progress, told) = open(folder.path());
        assert_eq!((progress.attempt(), &progress.profile), (None, &some_progress().profile));
        assert_eq!(told, recovery(false, "save.damaged-1.json", Restored::AllButTheGame));
    }
}

#[test]
fn a_newer_save_and_its_copy_are_set_aside_untouched() {
    let (folder, newer) = (tempdir().unwrap(), br#"{"version": 999, "shape": "unknown"}"#);
    for name in [SAVE, COPY] {
        fs::write(folder.path().join(name), newer).unwrap();
    }
    let (mut store, progress, told) = open(folder.path());
    assert_eq!(
        (progress, told),
        (Progress::default(), recovery(true, "save.newer-1.json", Restored::Nothing))
    );
    store.save(&some_progress()).unwrap();
    for name in ["save.newer-1.json", "save.backup.newer-1.json"] {
        assert_eq!(fs::read(folder.path().join(name)).unwrap(), newer);
    }
}

#[test]
fn a_missing_save_or_a_damaged_copy_alone_loses_nothing() {
    let folder = saved_folder();
    fs::write(folder.path().join(COPY), "oops").unwrap();
    assert_eq!(open(folder.path()).2, None);
    fs::remove_file(folder.path().join(SAVE)).unwrap();
    assert_eq!(open(folder.path()).1, some_progress());
}

/// A folder that stops working, as if the app had been killed, after so many changes.
struct Failing(Folder, Rc<Cell<u32>>);

impl Failing {
    fn spend(&self) -> io::Result<()> {
        self.1.set(self.1.get().checked_sub(1).ok_or(io::ErrorKind::StorageFull)?);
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

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.spend().and_then(|()| self.0.rename(from, to))
    }

    fn contains(&self, name: &str) -> bool {
        self.0.contains(name)
    }
}

#[test]
fn a_recovery_cut_short_at_any_step_loses_neither_progress_nor_the_damaged_bytes() {
    for steps in 0..4 {
        let folder = saved_folder();
        fs::write(folder.path().join(SAVE), "oops").unwrap();
        Store::open(Box::new(Failing(Folder::new(folder.path()), Rc::new(Cell::new(steps)))));
        assert_eq!(open(folder.path()).1, some_progress());
        assert_eq!(fs::read(folder.path().join("save.damaged-1.json")).unwrap(), b"oops");
    }
}

#[test]
fn a_save_that_cannot_be_set_aside_is_not_overwritten_and_saving_resumes_later() {
    let (folder, allowance) = (saved_folder(), Rc::new(Cell::new(0)));
    fs::write(folder.path().join(SAVE), "oops").unwrap();
    let (mut store, ..) =
        Store::open(Box::new(Failing(Folder::new(folder.path()), allowance.clone())));
    assert!(store.save(&Progress::default()).is_err());
    allowance.set(10);
    store.save(&Progress::default()).unwrap();
    assert_eq!(fs::read(folder.path().join("save.damaged-1.json")).unwrap(), b"oops");
    assert_eq!(open(folder.path()).1, Progress::default());
}

#[test]
fn the_version_1_fixture_opens_whole_and_plays_on() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(SAVE), include_bytes!("../fixtures/saves/v1.json")).unwrap();
    let (_, mut progress, told) = open(folder.path());
    assert_eq!(told, None);
    let profile = &progress.profile;
    assert_eq!((profile.coins, profile.settings.hints), (205, false));
    assert_eq!(Booster::ALL.map(|booster| profile.stock(booster)), [2, 3, 2, 0, 0]);
    for (id, best_score) in
        [("first-snowfall", 32_840), ("jingle-bells", 38_460), ("wrapping-room", 39_080)]
    {
        assert_eq!(
            profile.record(&level(&RANDOM, json!({"id": id})).into()),
            LevelRecord { stars: 3, best_score, fewest_moves: None }
        );
    }
    let game = progress.attempt().unwrap().game();
    assert_eq!(
        (game.score(), game.budget().left(), game.remaining(Goal::Ice)),
        (10_320, Limit::Moves(25), 5)
    );
    assert_eq!(game.board().to_rows()[5], "B  C  G  T  C-1 _  C2 L1 B  C  G");

    // The refill shows that the generator came back too.
    progress.play(notation("frost:2"), &mut Silent).unwrap();
    assert_eq!(
        progress.attempt().unwrap().game().board().to_rows()[0],
        "_  _  G  T  L  G  B  C  B  _  _"
    );
}

#[test]
fn the_version_1_fixture_of_a_lot_opens_whole_with_its_undo() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(SAVE), include_bytes!("../fixtures/saves/v1-car.json")).unwrap();
    let (mut store, mut progress, told) = open(folder.path());
    assert_eq!((told, progress.profile.coins), (None, 95));
    let first = lot(&queues(&["red sedan"]), json!({"id": "first-shift"})).into();
    assert_eq!(
        progress.profile.record(&first),
        LevelRecord { stars: 3, best_score: 5400, fewest_moves: Some(9) }
    );
    let reading = |progress: &Progress| {
        let game = progress.shift().unwrap().game();
        (game.moves_left(), game.dashboard().bay.slots().len(), game.dashboard().ledger.total())
    };
    assert_eq!(reading(&progress), (11, 4, 300));
    progress.drive(car::Move::Undo, &mut |_| {}).unwrap();
    assert_eq!(reading(&progress), (10, 4, 0));
    store.save(&progress).unwrap();
    assert_eq!(open(folder.path()).1, progress);
}

/// Renaming a chapter would pay its prize a second time.
#[test]
fn the_version_1_fixture_of_awards_still_names_every_prize() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(SAVE), include_bytes!("../fixtures/saves/v1-awards.json"))
        .unwrap();
    let (_, progress, told) = open(folder.path());
    assert_eq!(told, None);
    for (game, chapters) in [(GameId::Christmas, 10), (GameId::Car, 8)] {
        let campaign = Campaign::of(game);
        let mut feats = (0..chapters).map(Feat::Chapter).chain([Feat::Title]);
        assert!(feats.all(|feat| campaign.is_collected(feat, &progress.profile)));
    }
}

#[test]
fn a_lot_whose_steps_do_not_replay_costs_no_star_or_coin() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(SAVE), include_bytes!("../fixtures/saves/v1-car.json")).unwrap();
    fs::write(folder.path().join(SAVE), edited(folder.path(), "/car_game/steps", json!("undo")))
        .unwrap();
    let (_, progress, told) = open(folder.path());
    assert_eq!((progress.shift(), progress.profile.coins), (None, 95));
    assert_eq!(told.unwrap().restored, Restored::AllButTheGame);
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
