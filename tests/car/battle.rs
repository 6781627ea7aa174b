//! Traffic Jam Battle.

use serde_json::json;
use tinsel_traffic::car::{Battle, Ending, Event, Heading, Mechanic, Move, Symmetry};
use tinsel_traffic::notation::parse_moves;
use tinsel_traffic::progress::blueprints;

use crate::support::{lot, queues};

const KINDS: [&str; 4] = ["red sedan", "blue compact", "green sedan", "pink sedan"];

fn begun(vehicles: &str) -> Battle {
    let mut battle = Battle::new(lot(vehicles, json!({})));
    assert!(battle.play(0, "f1".parse().unwrap(), &mut |_| {}).is_err(), "a false start");
    battle.pass_time(3000);
    battle
}

/// Returns how many of the moves were bumps.
fn play(battle: &mut Battle, side: usize, moves: &str) -> usize {
    let mut bumps = 0;
    for chosen in parse_moves::<Move>(moves).unwrap() {
        let mut count = |event| bumps += usize::from(matches!(event, Event::Bumped { .. }));
        battle.play(side, chosen, &mut count).unwrap();
    }
    bumps
}

#[test]
fn each_dispatch_earns_a_block_and_two_can_be_held() {
    let mut battle = begun(&queues(&KINDS));
    assert!(battle.send_block(0).is_err());
    let held = ["f1 e1", "d1 d2", "f2 e2 d2", "f3 e3 d3"].map(|moves| {
        battle.play(0, "undo".parse().unwrap(), &mut |_| {}).unwrap_err();
        play(&mut battle, 0, moves);
        battle.blocks(0)
    });
    assert_eq!((held, battle.blocks(1)), ([0, 1, 2, 2], 0));
}

#[test]
fn a_block_closes_the_busiest_lane_for_five_seconds_and_three_of_immunity_follow() {
    let mut battle = begun(&queues(&KINDS));
    play(&mut battle, 0, "f1 e1 d1 f2 e2 d2");
    play(&mut battle, 1, "f1 f3 f4");
    battle.send_block(0).unwrap();
    let closure = battle.closure(1).unwrap();
    assert_eq!((closure.side, closure.lane, closure.millis_left), (Heading::East, 1, 5000));
    battle.pass_time(4999);
    assert!(play(&mut battle, 1, "f2") == 1 && battle.send_block(0).is_err());
    battle.pass_time(3000);
    assert!(play(&mut battle, 1, "f2") == 0 && battle.send_block(0).is_err());
    battle.pass_time(1);
    assert!(battle.blocks(0) == 1 && battle.send_block(0).is_ok() && battle.closure(0).is_none());
}

#[test]
fn a_lot_whose_block_leaves_vehicles_with_no_exit_can_still_be_turned() {
    let mut battle = begun(&queues(&KINDS));
    play(&mut battle, 0, "f1 e1 d1");
    battle.send_block(0).unwrap();
    let (blocked, turn) = (battle.position(1), Symmetry::CLOCKWISE);
    let turned = blocked.transformed(turn);
    assert_eq!(turned.lot().free(turned.traffic().parked()).count(), 3);
    assert_eq!(turned.transformed(turn.inverse()), blocked);
}

#[test]
fn the_only_playable_lane_is_never_closed_nor_left_closed() {
    let mut battle = begun(&queues(&KINDS[..3]));
    play(&mut battle, 0, "f1 e1 d1 f2 e2 d2");
    play(&mut battle, 1, "f1 e1 d1 f2 e2");
    battle.send_block(0).unwrap();
    assert_eq!(battle.closure(1).unwrap().lane, 2);
    play(&mut battle, 1, "d2");
    assert_eq!(battle.closure(1), None);
    battle.pass_time(9000);
    assert!(battle.send_block(0).is_err() && battle.blocks(0) == 1);
}

#[test]
fn the_first_empty_lot_wins_gridlock_loses_and_a_dead_heat_goes_to_the_ledger() {
    let ending = |first: &str, millis: u32, second: &str| {
        let mut battle = begun(&queues(&KINDS));
        play(&mut battle, 0, first);
        battle.pass_time(millis);
        for chosen in parse_moves(second).unwrap() {
            battle.play(1, chosen, &mut |_| {}).ok();
        }
        battle.pass_time(100);
        battle.ending()
    };
    let plain = "f1 e1 d1 f2 e2 d2 f3 e3 d3 f4 e4 d4";
    let with_combo = "f1 e1 f2 e2 d1 d2 f3 e3 d3 f4 e4 d4";
    assert_eq!(ending("f1", 0, "f1"), None);
    assert_eq!(ending(plain, 100, with_combo), Some(Ending::Cleared { winner: 0 }));
    assert_eq!(ending(plain, 99, with_combo), Some(Ending::DeadHeat { winner: Some(1) }));
    assert_eq!(ending(plain, 0, plain), Some(Ending::DeadHeat { winner: None }));
    assert_eq!(ending("f1 e1 f2 e2 f3 e3 f4", 0, ""), Some(Ending::Gridlock { winner: 1 }));
}

#[test]
fn both_sides_are_dealt_the_same_lot_and_seeds_differ() {
    let codex = blueprints();
    let lots = [0, 1].map(|seed| {
        let battle = Battle::deal(codex, &Mechanic::FOR_RIVALS, seed);
        assert_eq!(battle.position(0), battle.position(1));
        battle.position(0).lot().clone()
    });
    assert_ne!(lots[0], lots[1]);
}
