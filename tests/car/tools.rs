//! The tools of the shop, on a lot.

use serde_json::json;
use tinsel_traffic::car::{Defeat, Game, Item, Level, Outcome, Refused, Sight, Tool};
use tinsel_traffic::notation::{join, parse_moves};
use tinsel_traffic::progress::{Booster, Origin, Progress};

use crate::play;
use crate::support::{lot, queues};

fn five_queues() -> Level {
    lot(
        &queues(&["red sedan", "blue sedan", "green sedan", "pink sedan", "silver sedan"]),
        json!({}),
    )
}

#[test]
fn an_eighth_slot_and_a_truck_cost_no_move_and_outlast_an_undo_and_a_restart() {
    let mut game = Game::new(&five_queues());
    play(&mut game, "f1");
    [Tool::Slot, Tool::Truck].into_iter().for_each(|tool| game.use_tool(tool).unwrap());
    assert_eq!((game.use_tool(Tool::Slot), game.moves_left()), (Err(Refused), 29));
    play(&mut game, "undo f1 f2 f3 f4 e1 e2 e3");
    assert_eq!((game.outcome(), game.dashboard().tow_trucks), (Outcome::Playing, 1));
    play(&mut game, "e4");
    assert_eq!(game.outcome(), Outcome::Lost(Defeat::Gridlock));
    let steps = join(game.steps());
    assert!(steps.starts_with("f1 use:slot use:truck undo"), "{steps}");
    assert_eq!(Game::replay(&five_queues(), &parse_moves(&steps).unwrap()), Ok(game));
}

#[test]
fn a_slot_that_could_never_be_needed_is_not_offered() {
    let mut game = Game::new(&lot(
        &queues(&["red sedan", "blue sedan", "green sedan", "pink sedan"]),
        json!({}),
    ));
    assert!(game.can_use(Tool::Slot));
    play(&mut game, "f1 e1 d1");
    assert!(!game.can_use(Tool::Slot));
}

#[test]
fn a_bought_truck_is_sent_first_and_earns_no_bonus() {
    for (moves, spare) in [("f1 e1 d1", 500), ("tow:d1 f1 e1", 500), ("tow:d1 tow:e1 f1", 0)] {
        let mut game = Game::new(&lot(&queues(&["red sedan"]), json!({"tow_trucks": 1})));
        game.use_tool(Tool::Truck).unwrap();
        play(&mut game, moves);
        assert_eq!(game.ledger().points(Item::SpareTrucks), spare, "{moves}");
    }
}

#[test]
fn a_look_takes_off_the_dust_covers() {
    let vehicles = "a2 red van east, a5 red van east, a6 red van east, a1 blue sedan east, f1 blue sedan east, f3 blue sedan east";
    let mut game = Game::new(&lot(vehicles, json!({"sightlines": true})));
    let veiled = game.lot().ids().nth(3).unwrap();
    assert_ne!(game.position().sight(veiled), Sight::Plain);
    game.use_tool(Tool::Look).unwrap();
    assert_eq!(game.position().sight(veiled), Sight::Plain);
}

#[test]
fn a_tool_comes_from_stock_or_is_bought_and_one_that_would_do_nothing_costs_nothing() {
    let mut progress = Progress::default();
    progress.profile.coins = 170;
    progress.profile.buy(Booster::ExtraSlot).unwrap();
    let mut try_tool = |booster: Booster| {
        progress.start_car_level(five_queues(), Origin::File);
        (
            progress.use_tool(booster).is_ok(),
            progress.profile.stock(booster),
            progress.profile.coins,
        )
    };
    assert_eq!(try_tool(Booster::Binoculars), (false, 0, 100));
    assert_eq!(try_tool(Booster::Hammer), (false, 3, 100));
    assert_eq!(
        [Booster::ExtraSlot; 3].map(try_tool),
        [(true, 0, 100), (true, 0, 30), (false, 0, 30)]
    );
}
