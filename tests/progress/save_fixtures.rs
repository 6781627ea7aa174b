//! Saves of every released version still open, whole.

use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value, json};
use tempfile::tempdir;
use tinsel_traffic::any_level::GameId;
use tinsel_traffic::car;
use tinsel_traffic::christmas::{Goal, Hazard, Limit, Silent};
use tinsel_traffic::progress::{
    Booster, Campaign, Feat, Ladder, LevelRecord, Progress, blueprints, world,
};
use tinsel_traffic::save::export;

use crate::saving::{SAVE, fixture, open, opened};
use crate::support::{RANDOM, level, lot, notation, queues};

#[test]
fn the_version_1_fixture_opens_whole_and_plays_on() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(SAVE), include_bytes!("../fixtures/saves/v1.json")).unwrap();
    let (_, mut progress, told) = open(folder.path());
    assert_eq!(told, None);
    let profile = &progress.profile;
    assert_eq!((profile.coins, profile.settings.hints), (205, false));
    assert_eq!(Booster::ALL.map(|booster| profile.stock(booster)), [2, 3, 2, 0, 0, 0, 0, 0]);
    for (id, best_score) in
        [("first-snowfall", 32_840), ("jingle-bells", 38_460), ("wrapping-room", 39_080)]
    {
        assert_eq!(
            profile.record(&level(&RANDOM, json!({"id": id})).into()),
            LevelRecord { stars: 3, best_score, fewest_moves: None }
        );
    }
    let campaign = Campaign::of(GameId::Christmas);
    assert!(Booster::ALL.iter().all(|&it| campaign.level_that_opens(it, profile).is_none()));
    let game = progress.christmas_attempt().unwrap().game();
    assert_eq!(
        (game.score(), game.budget().left(), game.remaining(Goal::Hazard(Hazard::Ice))),
        (10_320, Limit::Moves(25), 5)
    );
    assert_eq!(game.board().to_rows()[5], "B  C  G  T  C-1 _  C2 L1 B  C  G");

    // The refill shows that the generator came back too.
    progress.play(notation("frost:2"), &mut Silent).unwrap();
    assert_eq!(
        progress.christmas_attempt().unwrap().game().board().to_rows()[0],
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
        let game = progress.car_attempt().unwrap().game();
        (game.moves_left(), game.dashboard().bay.slots().len(), game.dashboard().ledger.total())
    };
    assert_eq!(reading(&progress), (11, 4, 300));
    progress.drive(car::Move::Undo, &mut |_| {}).unwrap();
    assert_eq!(reading(&progress), (10, 4, 0));
    store.save(&progress).unwrap();
    assert_eq!(open(folder.path()).1, progress);
}

/// A chapter whose id changed would pay its prize a second time.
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
fn the_version_1_fixture_of_a_hint_still_has_what_was_paid_for() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(SAVE), include_bytes!("../fixtures/saves/v1-hint.json")).unwrap();
    let (mut store, mut progress, told) = open(folder.path());
    let hint = "f1".parse().unwrap();
    assert_eq!((told, progress.car_attempt().unwrap().hint()), (None, Some(hint)));
    progress.drive(hint, &mut |_| {}).unwrap();
    assert_eq!(progress.car_attempt().unwrap().hint(), None);
    progress.buy_hint("e1".parse().unwrap()).unwrap();
    store.save(&progress).unwrap();
    assert_eq!((progress.profile.coins, &open(folder.path()).1), (90, &progress));
}

#[test]
fn every_blueprint_that_version_1_could_name_is_still_the_one_chosen() {
    let names = include_str!("../fixtures/saves/v1-blueprint-names.txt").lines();
    assert_eq!(names.clone().count(), 40);
    let mut save: Value = serde_json::from_slice(&fixture("saves/v1-modes.json")).unwrap();
    let chosen = names.map(|name| {
        save["profile"]["sprint_setup"]["blueprint"] = json!(name);
        let id = opened(&[(SAVE, save.to_string().as_bytes())]).0.profile.sprint_setup.blueprint;
        blueprints().iter().position(|it| it.id() == id).unwrap_or_else(|| panic!("{name}"))
    });
    assert_eq!(chosen.collect::<BTreeSet<_>>().len(), 40);
}

#[test]
fn every_shipped_chapter_and_blueprint_has_an_id_of_its_own() {
    let campaigns = [GameId::Christmas, GameId::Car].map(Campaign::of);
    let chapters = campaigns.iter().flat_map(Campaign::chapters).map(|it| (&*it.id, &*it.name));
    let blueprints = blueprints().iter().map(|it| (it.id(), it.name()));
    let mut ids = BTreeSet::new();
    for (id, name) in chapters.chain(blueprints) {
        assert!(id != name && ids.insert(id), "{name}");
    }
}

#[test]
fn the_version_2_fixture_opens_whole() {
    let bytes = fixture("saves/v2.json");
    let (progress, told) = opened(&[(SAVE, &bytes)]);
    assert_eq!((told, progress.profile.total_stars(), progress.profile.coins), (None, 3, 100));
    assert!(Campaign::of(GameId::Car).is_collected(Feat::Chapter(0), &progress.profile));
    let fight = progress.battle().unwrap();
    let left = [0, 1].map(|side| fight.battle.position(side).traffic().parked().len());
    assert_eq!((fight.rival(), left), (Some(car::Skill::Hard), [23, 21]));
    assert_eq!(fight.battle.closure(0).map(|it| it.millis_left), Some(4000));
    let zen = serde_json::from_slice::<Value>(&export(&progress)).unwrap()["zen_game"].take();
    assert_eq!(zen["growth"], 450, "nine swaps were an ornament and an eighth");
}

#[test]
fn the_version_3_fixture_opens_whole_and_is_written_back_the_same() {
    let bytes = fixture("saves/v3.json");
    let (progress, told) = opened(&[(SAVE, &bytes)]);
    let profile = &progress.profile;
    assert_eq!(
        (
            told,
            progress.finished_trees(),
            progress.tree_coins_due(),
            progress.sunday_lots_cleared()
        ),
        (None, 2, 0, 7)
    );
    assert_eq!(
        (
            profile.look_of(GameId::Car, &world(GameId::Car).steps[0]),
            profile.paint(GameId::Christmas).id
        ),
        (Some(2), "holly")
    );
    assert_eq!(profile.rivals_beaten_in(Ladder::Battle), 1);
    let json = |bytes: &[u8]| serde_json::from_slice::<Value>(bytes).unwrap();
    assert_eq!(json(&export(&progress)), json(&bytes));
}
