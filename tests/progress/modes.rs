//! Zen, Countdown Chaos, Sprint and Battle in the profile and the save file.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::tempdir;
use tinsel_traffic::car::{Battle, BattleMatch, Mechanic, Setup, Skill, Sprint};
use tinsel_traffic::christmas::{GROWTH_A_TREE, Silent, best_visible_swap};
use tinsel_traffic::platform::Folder;
use tinsel_traffic::progress::{GameCounts, Progress, blueprints};
use tinsel_traffic::save::{Restored, Store};

use crate::saving::reloaded;
use crate::support::{christmas_levels, notation, win};

const FIXTURE: &str = include_str!("../fixtures/saves/v1-modes.json");

fn open(folder: &Path, save: &str) -> (Store, Progress, Option<Restored>) {
    fs::write(folder.join("save.json"), save).unwrap();
    let (store, progress, recovery) = Store::open(Box::new(Folder::new(folder)));
    (store, progress, recovery.map(|it| it.restored))
}

fn swap(progress: &mut Progress, count: usize) {
    for _ in 0..count {
        let swap = best_visible_swap(progress.board_game().unwrap()).unwrap();
        progress.play(swap.into(), &mut Silent).unwrap();
    }
}

fn run(progress: &mut Progress, swaps: usize) -> Option<usize> {
    progress.start_run(1, "2026-12-25".parse().unwrap());
    swap(progress, swaps);
    (0..3).for_each(|_| progress.pass_time(200_000));
    progress.run().unwrap().rank
}

#[test]
fn the_ten_best_runs_are_kept_once_each_and_an_equal_one_ranks_after() {
    let mut progress = Progress::default();
    assert_eq!(
        [0, 2, 3, 2].map(|swaps| run(&mut progress, swaps)),
        [None, Some(0), Some(0), Some(2)]
    );
    (4..12).for_each(|swaps| assert_eq!(run(&mut progress, swaps), Some(0)));
    assert_eq!(run(&mut progress, 1), None);
    assert_eq!(progress.profile.games("chaos").finished, 13);
    let scores = progress.profile.chaos_scores();
    assert!(scores.len() == 10 && scores.is_sorted_by(|a, b| a.score >= b.score));
}

#[test]
fn zen_and_a_sprint_wait_while_other_games_are_played_and_take_no_boosters() {
    let mut progress = Progress::default();
    progress.open_zen(1);
    swap(&mut progress, 2);
    assert!(progress.play(notation("hammer:a1"), &mut Silent).is_err());
    let zen = progress.zen().cloned();
    progress.start_sprint(Sprint::new(Setup::default(), blueprints(), &Mechanic::FOR_RIVALS, 1));
    let sprint = progress.sprint().cloned();
    assert_eq!(progress.board_game(), None);
    win(&mut progress, &christmas_levels()[0]);
    assert_eq!((progress.zen(), progress.sprint()), (None, None));
    progress.open_zen(2);
    assert_eq!(progress.zen(), zen.as_ref());
    assert!(progress.return_to_sprint());
    assert_eq!(progress.sprint(), sprint.as_ref());
}

#[test]
fn the_version_1_fixture_of_the_modes_opens_whole() {
    let folder = tempdir().unwrap();
    let (mut store, mut progress, told) = open(folder.path(), FIXTURE);
    assert_eq!(told, None);
    store.save(&progress).unwrap();
    assert_eq!(Store::open(Box::new(Folder::new(folder.path()))).1, progress);
    let mut fixture: Value = serde_json::from_str(FIXTURE).unwrap();
    assert_eq!(json!(progress.run()), fixture["chaos_game"]);
    assert_eq!(fixture["sprint_game"]["setup"]["blueprint"], "Side Street");
    fixture["sprint_game"]["setup"]["blueprint"] = json!("side-street");
    assert_eq!(json!(progress.waiting_sprint()), fixture["sprint_game"]);
    assert_eq!(progress.profile.sprint_setup.blueprint, "side-street");
    assert_eq!(json!(progress.profile.chaos_scores()), fixture["profile"]["chaos_scores"]);
    progress.open_zen(0);
    let swaps = fixture["zen_game"].as_object_mut().unwrap().remove("swaps").unwrap();
    fixture["zen_game"]["growth"] = json!(swaps.as_u64().unwrap() * GROWTH_A_TREE / 104);
    assert_eq!(json!(progress.zen()), fixture["zen_game"]);
}

#[test]
fn damage_to_one_game_costs_no_other() {
    let damages = [
        ("/sprint_game/rounds", json!(["end"])),
        ("/sprint_game/rounds", json!(["", ""])),
        ("/sprint_game/lots", json!([])),
        ("/sprint_game/setup/seats", json!([])),
        ("/sprint_game/setup/lead", json!(7)),
        ("/zen_game/board/long_side", json!(400)),
        ("/zen_game/game/outcome", json!("won")),
        ("/chaos_game/chaos/game/board", json!(["B"])),
    ];
    for (place, value) in damages {
        let mut save: Value = serde_json::from_str(FIXTURE).unwrap();
        *save.pointer_mut(place).unwrap() = value;
        let (_, mut progress, told) = open(tempdir().unwrap().path(), &save.to_string());
        let (has_run, has_sprint) = (progress.run().is_some(), progress.waiting_sprint().is_some());
        progress.open_zen(0);
        let has_zen = progress.board_game().unwrap().score() > 0;
        let spared = ["/chaos", "/sprint", "/zen"].map(|game| !place.starts_with(game));
        assert_eq!(([has_run, has_sprint, has_zen], told), (spared, Some(Restored::InPart)));
    }
}

#[test]
fn a_finished_sprint_waits_until_it_is_closed() {
    let mut progress = Progress::default();
    progress.start_sprint(Sprint::new(Setup::default(), blueprints(), &Mechanic::FOR_RIVALS, 1));
    while match progress.sprint().unwrap().forced_play() {
        Some(play) => progress.play_sprint(play, &mut |_| {}).is_ok(),
        None => progress.next_sprint_round().is_ok(),
    } {}
    let finished = progress.sprint().unwrap().clone();
    let counts = GameCounts { finished: 1, won: finished.leaders().contains(&0).into() };
    assert_eq!(progress.profile.games("sprint"), counts);
    assert!(finished.is_over());
    assert_eq!(reloaded(&progress).sprint(), Some(&finished));
    progress.leave();
    assert_eq!(reloaded(&progress).waiting_sprint(), Some(&finished));
    progress.close_sprint();
    assert_eq!((reloaded(&progress).waiting_sprint(), progress.in_play()), (None, None));
}

#[test]
fn a_battle_comes_back_exactly_at_every_moment_from_its_countdown_to_its_end() {
    let mut closures = 0;
    for seed in 0..4 {
        let mut progress = Progress::default();
        let battle = Battle::deal(blueprints(), &Mechanic::FOR_RIVALS, seed);
        progress.start_battle(BattleMatch::new(battle, Some(Skill::Hard), seed));
        while progress.battle().unwrap().battle.ending().is_none() {
            if let Some(chosen) = progress.pass_battle_time(330) {
                progress.play_battle(1, chosen, &mut |_| {}).unwrap();
            }
            closures += usize::from(progress.battle().unwrap().battle.closure(0).is_some());
            assert_eq!(reloaded(&progress), progress);
        }
        progress.pass_battle_time(330);
        let is_won = progress.battle().unwrap().battle.ending().unwrap().winner() == Some(0);
        assert_eq!(
            progress.profile.games("battle"),
            GameCounts { finished: 1, won: is_won.into() }
        );
    }
    assert!(closures > 0, "a closed exit was among them");
}
