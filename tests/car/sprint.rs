//! Master Dispatcher Sprint.

use serde_json::json;
use tinsel_traffic::car::{
    Defeat, Item, Level, Mechanic, Outcome, Play, Round, Seat, Setup, Skill, Sprint, TurnClock,
    tokens,
};
use tinsel_traffic::notation::parse_moves;
use tinsel_traffic::progress::blueprints;

use crate::support::{car_levels, lot, lot_json, queues};

const SIX_KINDS: [&str; 6] =
    ["red sedan", "blue sedan", "green sedan", "pink sedan", "yellow sedan", "silver sedan"];

fn round(kinds: &[&str], seats: usize) -> Round {
    Round::new(lot(&queues(kinds), json!({})).lot().clone(), seats, 0)
}

fn play(round: &mut Round, plays: &str) {
    for play in parse_moves::<Play>(plays).unwrap() {
        round.play(play, &mut |_| {}).unwrap_or_else(|_| panic!("{play} is refused"));
    }
}

fn robots(skill: Skill, seats: usize) -> Setup {
    Setup { seats: vec![Seat::of(Some(skill)); seats], ..Setup::default() }
}

fn finish_round(sprint: &mut Sprint) {
    while let Some((play, pause)) = sprint.computer_play() {
        assert!((50..1500).contains(&pause));
        sprint.play(play, &mut |_| {}).unwrap();
    }
}

fn saved(lot: serde_json::Value, setup: &Setup, rounds: &[&str]) -> Sprint {
    let saved = json!({"setup": setup, "seed": 1, "lots": [lot], "rounds": rounds});
    serde_json::from_value(saved).unwrap()
}

#[test]
fn a_turn_is_one_vehicle_or_two_and_a_bump_is_free() {
    let mut round = round(&SIX_KINDS, 3);
    assert!(round.play(Play::EndTurn, &mut |_| {}).is_err());
    let seen = ["d1 d1 d1", "f1", "end", "f2 f3", "tow:d4 f4"].map(|plays| {
        play(&mut round, plays);
        (round.turn(), round.moves_left())
    });
    assert_eq!(seen, [(0, 2), (0, 1), (1, 2), (2, 2), (0, 2)]);
}

#[test]
fn a_dispatch_on_the_last_move_earns_another_and_a_combo_ends_with_the_turn() {
    let mut round = round(&SIX_KINDS, 2);
    play(&mut round, "f1 e1 f5 end f2 e2 f6 end f3 d1");
    assert_eq!((round.turn(), round.moves_left(), round.is_on_earned_move()), (0, 1, true));
    let mut stopped = round.clone();
    play(&mut round, "d2");
    assert_eq!((round.turn(), round.moves_left(), round.ledger(0).total()), (0, 1, 800));
    play(&mut stopped, "end e5 end d2");
    assert_eq!((stopped.moves_left(), stopped.ledger(0).total()), (1, 400));
}

#[test]
fn a_gridlocked_seat_pays_once_and_is_skipped_until_last_call_frees_a_slot() {
    let mut round = round(&SIX_KINDS, 2);
    play(&mut round, "f1 e1 f5 end f2 e2 f6 end f3 e3 e5 end f4");
    assert_eq!((round.turn(), round.ledger(0).total()), (1, -1000));
    play(&mut round, "e6 end");
    assert_eq!(round.turn(), 1);
    play(&mut round, "d1 end");
    assert_eq!(round.turn(), 0);
    play(&mut round, "d2 d3 e4 d4 d5 d6");
    assert_eq!(round.outcome(), Outcome::Won);
    let ends = |seat| [Item::Gridlock, Item::PerfectClear].map(|it| round.ledger(seat).points(it));
    assert_eq!([ends(0), ends(1)], [[-1000, 0], [0, 5000]]);
}

#[test]
fn universal_gridlock_ends_the_round_with_no_bonus() {
    let mut round = round(&SIX_KINDS, 1);
    play(&mut round, "f1 f2 f3 f4 f5 f6 e1");
    assert_eq!(
        (round.outcome(), round.ledger(0).total()),
        (Outcome::Lost(Defeat::Gridlock), -1000)
    );
    assert!(round.play("e2".parse().unwrap(), &mut |_| {}).is_err());
}

#[test]
fn a_disguised_lot_looks_different_and_frees_the_same_vehicles_in_the_same_order() {
    for level in car_levels().iter().step_by(7) {
        let (lot, mut game) = (level.lot(), tinsel_traffic::car::Game::new(level));
        let disguises = [1, 2, 3].map(|number| lot.disguised(number));
        assert_eq!(&lot.disguised(0), lot);
        for &chosen in level.solution().unwrap() {
            let parked = game.traffic().parked();
            for other in &disguises {
                assert!(other.free(parked).eq(lot.free(parked)) && other != lot);
            }
            game.play(chosen, &mut |_| {}).unwrap();
        }
    }
}

#[test]
fn a_tournament_is_three_blueprints_on_each_of_which_every_seat_leads_once() {
    let setup = Setup { is_tournament: true, lead: Some(1), ..robots(Skill::Normal, 3) };
    let mut sprint = Sprint::new(setup, blueprints(), &Mechanic::FOR_RIVALS, 4);
    let (mut leads, mut names, mut total) = (Vec::new(), Vec::new(), 0);
    loop {
        leads.push(sprint.round().turn());
        names.push(sprint.blueprint().to_owned());
        assert!(sprint.next_round().is_err());
        finish_round(&mut sprint);
        total += sprint.round().ledger(2).total();
        assert_eq!(serde_json::from_value::<Sprint>(json!(sprint)).unwrap(), sprint);
        if sprint.next_round().is_err() {
            break;
        }
    }
    names.dedup();
    assert_eq!(leads, [1, 2, 0].repeat(3));
    assert_eq!((names.len(), &*names[0], sprint.ledger(2).total()), (3, "Garden Rows", total));
    assert!(sprint.is_over());
}

#[test]
fn a_tie_goes_to_more_dispatches_and_is_then_shared() {
    let people = Setup { seats: vec![Seat::default(); 2], ..Setup::default() };
    let lot = || lot_json(&queues(&["red sedan", "blue compact", "pink compact"]), json!({}));
    let first_set_each = "f1 e1 f2 e2 d1 end d2 end";
    assert_eq!(saved(lot(), &people, &[first_set_each]).leaders(), [0]);
    let one_dear_set_and_two_cheap = "f1 end f2 e2 e1 end d2 f3 d1 end e3 d3";
    let sprint = saved(lot(), &people, &[one_dear_set_and_two_cheap]);
    assert_eq!((sprint.ledger(0).total(), sprint.leaders()), (sprint.ledger(1).total(), vec![1]));
    assert_eq!(saved(lot(), &people, &["f1 end f2 end"]).leaders(), [0, 1]);
}

#[test]
fn every_blueprint_can_be_dealt_for_any_number_of_seats_and_is_played_to_an_end() {
    let codex = blueprints();
    for (seed, blueprint) in (0..).zip(codex) {
        for seats in [1, 4] {
            let setup =
                Setup { blueprint: blueprint.id().to_owned(), ..robots(Skill::Easy, seats) };
            let mut sprint = Sprint::new(setup, codex, &Mechanic::FOR_RIVALS, seed);
            finish_round(&mut sprint);
            assert!(sprint.round().is_over() && sprint.blueprint() == blueprint.name());
        }
    }
}

#[test]
fn a_computer_plays_the_same_whatever_is_covered() {
    let dealt = |under: [&str; 2]| {
        let row = |(row, kind): (usize, &str)| {
            let cover = ["green", "pink"][row];
            ["d", "e", "f"].map(|column| {
                format!("{column}{0} {kind} east, {column}{0} {cover} sedan east deck2", row + 1)
            })
        };
        lot(&under.into_iter().enumerate().flat_map(row).collect::<Vec<_>>().join(","), json!({}))
    };
    let first_play = |level: Level, seed: u64| {
        let saved =
            json!({"setup": robots(Skill::Hard, 2), "seed": seed, "lots": [level], "rounds": []});
        serde_json::from_value::<Sprint>(saved).unwrap().computer_play().unwrap().0
    };
    let plays = |under| (0..20).map(|seed| first_play(dealt(under), seed)).collect::<Vec<_>>();
    let tempting = plays(["green sedan", "red compact"]);
    assert_eq!(tempting, plays(["red compact", "pink sedan"]));
    assert!(tempting.iter().any(|&play| play != tempting[0]), "play varies by seed");
}

#[test]
fn a_turn_has_twenty_seconds_for_all_its_moves_and_nobody_may_pass() {
    let people = Setup { seats: vec![Seat::default(); 2], ..Setup::default() };
    let dealt = |setup: &Setup| saved(lot_json(&queues(&SIX_KINDS), json!({})), setup, &[]);
    let (untimed, mut clock) = (dealt(&people), TurnClock::default());
    assert_eq!((clock.pass_time(&untimed, 60_000), clock.seconds_left(&untimed)), (None, None));

    let mut sprint = dealt(&Setup { has_timer: true, ..people });
    assert_eq!(clock.pass_time(&sprint, 12_500), None);
    sprint.play("f1".parse().unwrap(), &mut |_| {}).unwrap();
    assert_eq!((clock.seconds_left(&sprint), clock.pass_time(&sprint, 7499)), (Some(8), None));
    assert_eq!(clock.pass_time(&sprint, 1), Some(Play::EndTurn));
    sprint.play(Play::EndTurn, &mut |_| {}).unwrap();
    assert_eq!((clock.seconds_left(&sprint), clock.pass_time(&sprint, 19_999)), (Some(20), None));
    assert!(matches!(clock.pass_time(&sprint, 1), Some(Play::Move(_))));
}

#[test]
fn a_computer_pauses_before_each_play_and_is_never_timed() {
    let setup = Setup { has_timer: true, ..robots(Skill::Hard, 2) };
    let (mut sprint, mut clock) =
        (Sprint::new(setup, blueprints(), &Mechanic::FOR_RIVALS, 2), TurnClock::default());
    while let Some((play, pause)) = sprint.computer_play() {
        assert!(clock.wants_plan(&sprint));
        clock.set_plan(Some((play, pause)));
        assert!(!clock.wants_plan(&sprint));
        assert_eq!(
            (clock.pass_time(&sprint, pause - 1), clock.seconds_left(&sprint)),
            (None, None)
        );
        assert_eq!(clock.pass_time(&sprint, 1), Some(play));
        sprint.play(play, &mut |_| {}).unwrap();
    }
    assert!(sprint.round().is_over() && !TurnClock::runs(&sprint));
}

#[test]
fn credits_are_shown_as_the_fewest_tokens() {
    assert_eq!([10_000, 16_900, 0].map(tokens), [[2, 0, 0, 0], [3, 1, 1, 4], [0; 4]]);
}

#[test]
fn a_name_keeps_its_signs_and_loses_only_control_characters_and_excess() {
    let mut seat = Seat::default();
    seat.rename("Zoë\n<b>{}\"雪 and a long tail");
    assert_eq!(seat.name(), "Zoë<b>{}\"雪 and a");
}
