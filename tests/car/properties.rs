//! What must hold on any generated lot, after any moves.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use serde_json::json;
use tinsel_traffic::car::{
    Blueprint, Dashboard, Event, Fixture, Game, Level, Model, Move, Outcome, Recipe, Sight, Spot,
    Symmetry, Traffic, Unbuildable, Vehicle, generate,
};

pub fn blueprint(side: usize, exits: usize) -> Blueprint {
    fitted_blueprint(side, exits, [false; 4])
}

/// With barriers, a garage, a wash and lights, each if asked.
fn fitted_blueprint(
    side: usize,
    exits: usize,
    [barriers, garage, wash, lights]: [bool; 4],
) -> Blueprint {
    let fixtures =
        [("h4:h5 barrier teal", barriers), ("a6 garage east", garage), ("g3 wash pink", wash)];
    let fixtures: Vec<_> =
        fixtures.into_iter().filter_map(|(it, is_wanted)| is_wanted.then_some(it)).collect();
    let sides = [
        json!({"east": "all", "south": "all"}),
        json!({"north": "all", "east": "all", "south": ["a", "c"], "west": [1, 3]}),
    ];
    let last = Spot { column: side - 1, row: side - 1 };
    let text = json!({
        "version": 1, "game": "car-blueprint", "name": "Test", "size": [side, side], "exits": sides[exits],
        "walls": ["b2"], "deck2": [format!("a1:{last}")], "deck3": ["a1:d4"],
        "fixtures": fixtures, "lights": lights.then(|| sides[exits].clone()),
    });
    Blueprint::parse(&text.to_string()).unwrap()
}

pub fn recipe(sets: usize) -> Recipe {
    Recipe {
        sets,
        heavy_sets: 0,
        kinds: sets,
        choice: 6,
        upper: 0,
        hypercars: 0,
        cargo: 0,
        effort: 400,
        ..Recipe::filling(&blueprint(8, 0), sets)
    }
}

fn any_level() -> impl Strategy<Value = Level> {
    let counts = (2..=8usize, 0..3usize, 2..=6usize, 0..8usize, 0..4usize, 0..3usize, 0..3u32);
    let mechanics = (any::<[bool; 4]>(), 0..3usize, 0..2usize);
    (counts, mechanics, 0..2usize, any::<bool>(), 0..4, any::<u64>()).prop_filter_map(
        "a few small recipes do not fit round their fixtures",
        |(counts, (fixtures, one_ways, ambulances), exits, sightlines, kind, seed)| {
            let (sets, heavy_sets, hold, upper, hypercars, parked_tows, tow_trucks) = counts;
            let recipe = Recipe {
                heavy_sets,
                kinds: (sets - 1).max(2),
                hold,
                // Long vehicles alone could not fill an odd number of stalls.
                upper: if heavy_sets == sets { 0 } else { upper.min(sets) },
                hypercars,
                parked_tows,
                tow_trucks,
                cargo: 2,
                sightlines,
                one_ways,
                ambulances,
                queue: 2,
                slack: 30,
                quota_moves: (kind == 0 && sets > 3).then_some(11),
                ..recipe(sets)
            };
            generate(&fitted_blueprint(8, exits, fixtures), &recipe, seed).ok()
        },
    )
}

/// Mostly drives, with some bumps, tows and undos.
fn choose(game: &Game, (kind, index): (u8, Index)) -> Move {
    let (lot, parked) = (game.lot(), game.traffic().parked());
    let wanted = parked.iter().filter(|&id| kind < 2 || lot.is_free(id, parked));
    let spots: Vec<Spot> = wanted.filter_map(|id| lot.handle(id, parked)).collect();
    match kind {
        _ if spots.is_empty() => Move::Undo,
        0 => Move::Tow(*index.get(&spots)),
        2 => Move::Undo,
        _ => Move::Point(*index.get(&spots)),
    }
}

/// The rule for a free vehicle, walked cell by cell.
fn is_free(game: &Game, vehicle: Vehicle) -> bool {
    let (lot, ground) = (game.lot(), game.lot().ground());
    let parked: Vec<Vehicle> = game.traffic().parked().iter().map(|id| lot.vehicle(id)).collect();
    let is_turn_of_north = (lot.vehicles().len() - parked.len()).is_multiple_of(2);
    let can_leave = |vehicle: Vehicle, heeds_lights: bool| {
        let on = |spot: Spot| {
            parked.iter().filter(move |&&it| it != vehicle && it.spots().any(|it| it == spot))
        };
        let is_ahead = |other: &Vehicle| other.deck > vehicle.deck || other.queue < vehicle.queue;
        let is_open = |spot: Spot| {
            let is_closed = match ground.fixture(spot) {
                Some(Fixture::Barrier(key)) => parked.iter().any(|it| it.key == Some(key)),
                Some(Fixture::Garage(_)) => true,
                Some(Fixture::Wash(_)) | None => ground.walls().contains(&spot),
            };
            !is_closed && on(spot).all(|other| other.deck != vehicle.deck)
        };
        let leads_out = |heading| {
            let lane = vehicle.corner.lane(heading);
            let is_red =
                ground.has_light(heading, lane) && heading.is_vertical() != is_turn_of_north;
            ground.has_exit(heading, lane)
                && !(heeds_lights && is_red)
                && ground.path(vehicle.corner, heading).all(is_open)
        };
        !vehicle.spots().flat_map(on).any(is_ahead)
            && (leads_out(vehicle.facing)
                || !vehicle.is_one_way && leads_out(vehicle.facing.opposite()))
    };
    can_leave(vehicle, parked.iter().any(|&it| can_leave(it, true)))
}

fn dice() -> impl Strategy<Value = Vec<(u8, Index)>> {
    prop::collection::vec((0..12u8, any::<Index>()), 70)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(1207),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_generated_lots_solution_earns_three_stars(level in any_level()) {
        prop_assert!(level.solution().is_some());
        prop_assert_eq!(level.verify(), Ok(()));
    }

    #[test]
    fn vehicles_are_conserved_and_an_empty_lot_means_an_empty_bay(level in any_level(), dice in dice()) {
        let (mut game, mut gone) = (Game::new(&level), Vec::new());
        for throw in dice {
            let chosen = choose(&game, throw);
            if chosen == Move::Undo {
                continue;
            }
            let mut sink = |event| match event {
                Event::Drove { vehicle, slot: None, .. } | Event::Towed { vehicle, .. } | Event::Released { vehicle, .. } => gone.push(vehicle),
                Event::Dispatched { vehicles, .. } => gone.extend(vehicles),
                _ => {}
            };
            game.play(chosen, &mut sink).ok();
            game.play_on(&mut sink).ok();
            let (parked, bay) = (game.traffic().parked(), game.dashboard().bay.slots());
            let mut all: Vec<_> = parked.iter().chain(bay.iter().map(|slot| slot.0)).chain(gone.iter().copied()).collect();
            all.sort();
            prop_assert_eq!(all, game.lot().ids().collect::<Vec<_>>());
            prop_assert!(!parked.is_empty() || bay.is_empty());
            let mut models: Vec<Model> = game.dashboard().bay.runs().map(|run| run.0).collect();
            models.sort();
            prop_assert!(models.windows(2).all(|pair| pair[0] != pair[1]), "each kind stands together");
        }
        prop_assert!(!gone.is_empty());
    }

    #[test]
    fn free_means_what_the_rules_say_and_a_free_vehicle_is_never_hidden(level in any_level(), dice in dice()) {
        let mut game = Game::new(&level);
        for &throw in &dice[..20] {
            game.play(choose(&game, throw), &mut |_| {}).ok();
            let (lot, parked) = (game.lot(), game.traffic().parked());
            for id in parked.iter() {
                prop_assert_eq!(lot.is_free(id, parked), is_free(&game, lot.vehicle(id)));
                prop_assert!(!lot.is_free(id, parked) || lot.sight(id, parked) == Sight::Plain);
            }
        }
    }

    #[test]
    fn a_turned_lot_is_the_same_puzzle(level in any_level(), dice in dice()) {
        let (mut game, turn) = (Game::new(&level), Symmetry::CLOCKWISE);
        for &throw in &dice[..12] {
            let (turned, parked) = (game.position().transformed(turn), *game.traffic().parked());
            prop_assert_eq!(turned.transformed(turn.inverse()), game.position());
            let (lot, turned) = (game.lot().clone(), turned.lot());
            for spot in lot.ground().spots() {
                prop_assert_eq!(turned.topmost(turn.spot(spot, lot.ground()), &parked), lot.topmost(spot, &parked));
            }
            let mut events = Vec::new();
            game.play(choose(&game, throw), &mut |event| events.push(turn.event(event))).ok();
            match events.first() {
                Some(&Event::Drove { vehicle, heading, .. }) => prop_assert_eq!(turned.way_out(vehicle, &parked), Some(heading)),
                Some(&Event::Bumped { vehicle, obstruction }) => prop_assert_eq!(turned.obstruction(vehicle, &parked), obstruction),
                _ => {}
            }
            prop_assert!(turned.free(&parked).eq(lot.free(&parked)));
        }
    }

    #[test]
    fn an_undo_that_is_offered_never_leaves_a_lot_with_more_vehicles_than_moves(level in any_level(), dice in dice()) {
        let mut file = serde_json::to_value(&level).unwrap();
        (file["moves"], file["goal"]) = ((level.lot().vehicles().len() + 7).into(), "clear".into());
        let (mut game, mut undos) = (Game::new(&Level::parse(&file.to_string()).unwrap()), 0);
        for throw in dice {
            let chosen = choose(&game, throw);
            if chosen != Move::Undo || game.offers_undo() {
                undos += u32::from(game.play(chosen, &mut |_| {}).is_ok() && chosen == Move::Undo);
            }
            prop_assert!(game.moves_left() as usize >= game.traffic().parked().len());
            prop_assert_eq!(game.undos_left() + undos, 3);
        }
    }

    #[test]
    fn undo_restores_the_position_but_for_the_combo_and_steps_replay_the_game(level in any_level(), dice in dice()) {
        let (mut game, mut earlier) = (Game::new(&level), Vec::new());
        for throw in dice {
            let (before, chosen) = (game.clone(), choose(&game, throw));
            if game.play(chosen, &mut |_| {}).is_err() {
                prop_assert_eq!(&game, &before);
                prop_assert!(chosen != Move::Undo || earlier.is_empty() || game.outcome() != Outcome::Playing);
                continue;
            }
            prop_assert_eq!(game.moves_left() + 1, before.moves_left());
            if chosen == Move::Undo {
                let (now, then): (_, Traffic) = (game.traffic(), earlier.pop().unwrap());
                let has_gridlocked = before.dashboard().has_gridlocked;
                prop_assert_eq!(now.parked(), then.parked());
                prop_assert_eq!(now.seat(0), &Dashboard { has_gridlocked, ..then.seat(0).clone() });
            } else {
                let mut position = before.traffic().clone();
                position.end_combo(0);
                earlier.push(position);
            }
        }
        prop_assert_eq!(Game::replay(&level, game.steps()), Ok(game));
    }
}

#[test]
fn any_recipe_makes_what_it_asks_for_or_is_refused() {
    for sets in 0..5 {
        for (heavy_sets, kinds, hold) in (0..7 * 7 * 8).map(|n| (n % 7, n / 7 % 7, n / 49)) {
            match generate(
                &blueprint(7, 1),
                &Recipe { heavy_sets, kinds, hold, effort: 0, ..recipe(sets) },
                3,
            ) {
                Err(error) => assert!(matches!(error, Unbuildable::Recipe(_)), "{error}"),
                Ok(level) => {
                    let vehicles = level.lot().vehicles();
                    let heavy =
                        vehicles.iter().filter(|vehicle| vehicle.model.length() == 2).count();
                    let dealt = Model::kinds()
                        .filter(|&kind| !level.lot().of_model(kind).is_empty())
                        .count();
                    assert_eq!((vehicles.len(), heavy, dealt), (sets * 3, heavy_sets * 3, kinds));
                }
            }
        }
    }
}
