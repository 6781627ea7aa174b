//! One-way cars, barriers, ambulances, garages, washes and traffic lights.

use chrono::NaiveDate;
use serde_json::{Value, json};
use tinsel_traffic::any_level::GameId;
use tinsel_traffic::car::{
    Bot, Defeat, Game, Heading, Item, Level, Mechanic, Obstruction, Outcome, Search, Setup, Sight,
    Sprint, Verdict,
};
use tinsel_traffic::notation::join;
use tinsel_traffic::progress::{blueprints, daily_level};

use crate::support::{lot, queues};
use crate::{bay, outcome, play};

const NEW: [Mechanic; 6] = [
    Mechanic::OneWay,
    Mechanic::Barriers,
    Mechanic::Ambulance,
    Mechanic::Garages,
    Mechanic::Wash,
    Mechanic::Lights,
];

fn game(vehicles: &str, fields: Value) -> Game {
    Game::new(&lot(vehicles, fields))
}

fn free(game: &Game) -> String {
    join(game.lot().free(game.traffic().parked()).map(|id| game.lot().vehicle(id).corner))
}

fn obstruction(game: &Game, cell: &str) -> (Heading, usize, Option<usize>) {
    let (lot, parked) = (game.lot(), game.traffic().parked());
    match lot.obstruction(lot.topmost(cell.parse().unwrap(), parked).unwrap(), parked) {
        Obstruction::Ahead { heading, gap, blocker } => {
            (heading, gap, blocker.map(|id| id.index()))
        }
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_one_way_car_does_not_back_out() {
    let both = json!({"exits": {"east": "all", "west": "all"}});
    let mut game = game("a1 tow east one-way, d1 tow east, a2 tow east, d2 tow east", both);
    assert_eq!(
        (free(&game), obstruction(&game, "a1")),
        ("d1 a2 d2".into(), (Heading::East, 2, Some(1)))
    );
    play(&mut game, "d1");
    assert_eq!(free(&game), "a1 a2 d2");
}

#[test]
fn a_barrier_lifts_when_its_own_key_is_driven_or_towed_and_an_undo_closes_it() {
    let vehicles =
        "a1 tow east, a2 tow east deck2, a3 tow east, e4 tow east gold-key, f4 tow east teal-key";
    let fixtures = ["f1:f2 barrier gold", "C3  Barrier Teal"];
    let mut game = game(vehicles, json!({"fixtures": fixtures, "tow_trucks": 1}));
    assert_eq!((free(&game), obstruction(&game, "a1")), ("f4".into(), (Heading::East, 4, Some(3))));
    play(&mut game, "f4");
    assert_eq!(free(&game), "a3 e4");
    play(&mut game, "undo tow:e4");
    assert_eq!(free(&game), "a1 a2 f4");
}

fn emergency() -> Level {
    let vehicles = format!(
        "{}, b2 ambulance east within4",
        queues(&["red sedan", "blue sedan", "pink sedan"])
    );
    lot(&vehicles, json!({}))
}

#[test]
fn an_ambulance_takes_no_slot_and_is_in_time_on_its_last_move() {
    let mut game = Game::new(&emergency());
    play(&mut game, "f2 e2 d2 b2");
    assert_eq!((game.outcome(), bay(&game).len()), (Outcome::Playing, 0));
    assert_eq!(game.ledger().points(Item::Ambulances), 500);
}

#[test]
fn a_late_ambulance_loses_until_an_undo_or_playing_on() {
    let mut late = Game::new(&emergency());
    play(&mut late, "f2 e2 f1 d2");
    assert_eq!(late.outcome(), Outcome::Lost(Defeat::Late));
    let mut undone = late.clone();
    play(&mut undone, "undo undo d2 b2");
    assert_eq!(undone.outcome(), Outcome::Playing);

    late.play_on(&mut |_| {}).unwrap();
    play(&mut late, "undo");
    let ambulance = late.lot().ids().last().unwrap();
    assert_eq!(late.traffic().moves_to_spare(late.lot(), ambulance), Some(6));
    assert_eq!(Game::replay(&emergency(), late.steps()), Ok(late));
}

#[test]
fn bots_make_way_for_an_ambulance_and_the_solver_knows_when_it_is_too_late() {
    for bot in [Bot::Greedy, Bot::Planner, Bot::Expert] {
        assert!((0..10).all(|seed| outcome(&emergency(), bot, seed) == Outcome::Won), "{bot:?}");
    }
    let mut game = Game::new(&emergency());
    play(&mut game, "f1");
    assert_eq!(Search::new(&game, 10_000).run(), Verdict::Lost);
}

#[test]
fn moves_are_not_sold_for_an_ambulance_that_has_too_many_in_its_way() {
    let row = (3..9).map(|column| format!("{}1 hypercar east", char::from(b'a' + column)));
    let free = (2..=12).map(|row| format!("i{row} hypercar east"));
    let vehicles =
        Vec::from_iter(row.chain(free).chain(["a1 ambulance east within1".into()])).join(",");
    for (tow_trucks, is_worth_it) in [(0, false), (1, true)] {
        let mut game = game(&vehicles, json!({"size": [9, 12], "tow_trucks": tow_trucks}));
        play(&mut game, "i2");
        assert_eq!(game.is_worth_playing_on(), is_worth_it);
    }
}

#[test]
fn a_garage_shows_its_queue_and_keeps_its_apron_taken_until_it_is_empty() {
    let vehicles =
        "c2 pink sedan east queue2, c2 red sedan east, c2 blue sedan east queue1, c1 tow south";
    let others =
        queues(&["red sedan", "blue sedan", "pink sedan"]).replace("d1", "a4").replace("d2", "a5");
    let others: Vec<_> = others
        .split(',')
        .filter(|it| !it.starts_with('e'))
        .map(|it| it.replace("f2", "f6"))
        .collect();
    let fields = json!({"fixtures": ["a2 garage east"], "exits": {"east": "all", "south": ["c"], "west": "all"}});
    let mut game = game(&format!("{vehicles}, {}", others.join(",")), fields);
    let (lot, parked) = (game.lot(), game.traffic().parked());
    let places =
        lot.ids().take(3).map(|id| (lot.place_in_garage(id, parked), lot.sight(id, parked)));
    assert!(places.eq([2, 0, 1].map(|place| (place, Sight::Plain))));
    play(&mut game, "c2 c2");
    assert_eq!(obstruction(&game, "c1"), (Heading::South, 0, Some(0)));
    play(&mut game, "c2 c1");
    assert_eq!(bay(&game), ["red sedan", "blue sedan", "pink sedan"]);
}

#[test]
fn a_wash_repaints_by_the_way_out_and_last_call_waits_for_what_it_could_still_paint() {
    let vehicles = "b1 blue sedan west, a1 tow west, f2 red sedan east, f3 red sedan east";
    let fields = json!({"fixtures": ["e1 wash red"], "exits": {"east": "all", "west": [1]}});
    let mut game = game(vehicles, fields);
    play(&mut game, "f2 f3");
    assert_eq!(bay(&game), ["red sedan"; 2]);
    let mut other_way = game.clone();
    play(&mut game, "b1");
    assert_eq!((bay(&game).len(), game.ledger().points(Item::Sets)), (0, 200));
    play(&mut other_way, "a1 b1");
    assert_eq!((other_way.outcome(), other_way.ledger().points(Item::Sets)), (Outcome::Won, 0));
}

#[test]
fn lights_take_turns_and_all_turn_green_rather_than_leave_nothing_to_drive() {
    let (exits, lights) =
        (json!({"east": "all", "north": "all"}), json!({"east": [2, 3], "north": "all"}));
    let vehicles = "a1 tow north, b1 tow north, f2 tow east, f3 tow east, f4 tow east";
    let mut game = game(vehicles, json!({"exits": exits, "lights": lights}));
    assert_eq!(
        (free(&game), obstruction(&game, "f2")),
        ("a1 b1 f4".into(), (Heading::East, 0, None))
    );
    for (cell, then_free) in
        [("a1", "f2 f3 f4"), ("f4", "b1"), ("b1", "f2 f3"), ("f2", "f3"), ("undo", "f2 f3")]
    {
        play(&mut game, cell);
        assert_eq!(free(&game), then_free, "after {cell}");
    }
}

#[test]
fn every_daily_lot_has_a_mechanic_and_the_planner_can_win_it() {
    let days = NaiveDate::from_ymd_opt(2027, 3, 1).unwrap().iter_days().take(30);
    let mut met = Vec::new();
    for day in days {
        let level = daily_level(GameId::Car, day).as_car().unwrap().clone();
        met.extend(NEW.into_iter().filter(|it| it.is_in(&level)));
        let wins =
            (0..20).filter(|&seed| outcome(&level, Bot::Planner, seed) == Outcome::Won).count();
        assert!(level.verify().is_ok() && wins >= 8, "{day}: {wins}");
    }
    assert!(met.len() == 30 && NEW.iter().all(|it| met.contains(it)), "{met:?}");
}

#[test]
fn a_sprint_has_only_the_mechanics_that_it_is_offered() {
    let on_lot = |offered: &[Mechanic], seed| {
        let position =
            Sprint::new(Setup::default(), blueprints(), offered, seed).round().position(0);
        let (lot, parked) = (position.lot(), position.traffic().parked());
        Vec::from_iter(NEW.into_iter().filter(|it| lot.ids().any(|id| it.affects(lot, id, parked))))
    };
    for seed in 0..5 {
        assert_eq!(on_lot(&[], seed), []);
        for mechanic in Mechanic::FOR_RIVALS {
            assert_eq!(on_lot(&[mechanic], seed), [mechanic]);
        }
    }
}
