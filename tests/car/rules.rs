use serde_json::{Value, json};
use tinsel_traffic::car::{
    Class, Defeat, Event, Game, Heading, Item, Obstruction, Outcome, Refused, Sight, Traffic,
    VehicleId,
};
use tinsel_traffic::notation::join;

use crate::support::{lot, queues};

use crate::{bay, play};

const FOUR_KINDS: [&str; 4] = ["red compact", "blue compact", "green compact", "pink compact"];
const GRIDLOCK: &str = "f1 f2 f3 e1 e2 e3 f4";

fn game(vehicles: &str, fields: Value) -> Game {
    Game::new(&lot(vehicles, fields))
}

fn nth(game: &Game, index: usize) -> VehicleId {
    game.lot().ids().nth(index).unwrap()
}

fn is_refused(game: &Game, text: &str) -> bool {
    let mut after = game.clone();
    after.play(text.parse().unwrap(), &mut |_| {}) == Err(Refused) && after == *game
}

#[test]
fn a_vehicle_leaves_forward_if_it_can_and_else_backs_out() {
    let both = json!({"exits": {"east": "all", "west": [1]}});
    let heading = |vehicles: &str| match play(&mut game(vehicles, both.clone()), "c1")[0] {
        Event::Drove { heading, .. } => heading,
        other => panic!("{other:?}"),
    };
    assert_eq!(heading("c1 tow west"), Heading::West);
    assert_eq!(heading("c1 tow west, a1 tow east"), Heading::East);
    assert_eq!(heading("c1 tow east, f1 tow east deck2"), Heading::East);
}

#[test]
fn a_bump_changes_nothing_and_names_what_is_in_the_way() {
    let fields = json!({"walls": ["e2"], "exits": {"east": "all", "south": ["d"]}});
    let mut game = game(
        "a1 tow west, d1 tow south, a2 tow east deck3, a3 hypercar east, a3 tow east deck2",
        fields,
    );
    let east = |gap, blocker| Obstruction::Ahead { heading: Heading::East, gap, blocker };
    for (cell, index, obstruction) in
        [("a1", 0, east(2, Some(nth(&game, 1)))), ("a2", 2, east(3, None))]
    {
        let (before, mut events) = (game.clone(), Vec::new());
        assert_eq!(game.play(cell.parse().unwrap(), &mut |it| events.push(it)), Err(Refused));
        assert_eq!(events, [Event::Bumped { vehicle: nth(&game, index), obstruction }]);
        assert_eq!(game, before);
    }
    assert_eq!(
        game.lot().obstruction(nth(&game, 3), game.traffic().parked()),
        Obstruction::Above(nth(&game, 4))
    );
}

#[test]
fn pointing_picks_the_topmost_and_half_a_cover_blocks_a_long_vehicle() {
    let mut game = game(
        "a1 red van east, a2 red van east, a3 red van east, b1 tow east deck3, a2 tow east deck2, b2 hypercar east deck2",
        json!({}),
    );
    let sights = |game: &Game| {
        [0, 1].map(|index| game.lot().sight(nth(game, index), game.traffic().parked()))
    };
    assert_eq!(sights(&game), [Sight::Plain, Sight::Covered]);
    assert!(game.is_bump("a1".parse().unwrap()) && is_refused(&game, "a1"));
    play(&mut game, "b1 b1");
    assert_eq!((bay(&game), game.dashboard().tow_trucks), (vec!["red van".to_owned()], 1));
}

#[test]
fn sightlines_veil_only_blocked_vehicles_beside_a_vans_long_side() {
    let vehicles = "b2 red van east, a5 red van east, a6 red van east, \
                    b1 blue sedan east, c1 blue sedan east, a2 blue sedan east, b3 hypercar east, f3 tow east";
    let sights = |game: &Game| {
        [3, 4, 5, 6].map(|index| game.lot().sight(nth(game, index), game.traffic().parked()))
    };
    assert_eq!(sights(&game(vehicles, json!({}))), [Sight::Plain; 4]);
    let mut game = game(vehicles, json!({"sightlines": true}));
    assert_eq!(
        sights(&game),
        [Sight::Veiled(Class::Sedan), Sight::Plain, Sight::Plain, Sight::Plain]
    );
    play(&mut game, "b2");
    assert_eq!(sights(&game), [Sight::Plain; 4]);
}

#[test]
fn empty_cells_walls_and_needless_tows_and_undos_cost_nothing() {
    let mut game = game(&queues(&["red sedan"]), json!({"walls": ["a2"], "tow_trucks": 1}));
    for text in ["a1", "a2", "l12", "tow:a1", "tow:f1", "undo"] {
        assert!(is_refused(&game, text), "{text}");
    }
    play(&mut game, "tow:e1");
    assert!(is_refused(&game, "tow:d1"), "the dock is empty");
}

#[test]
fn a_hypercar_takes_the_leftmost_pair_and_three_make_a_set_of_their_own() {
    let vehicles = queues(&["red sedan", "blue sedan", "hypercar", "hypercar"]);
    let mut pairs = game(&vehicles, json!({}));
    play(&mut pairs, "f2 f1 e1 e2 f3");
    assert_eq!((bay(&pairs), pairs.ledger().total()), (vec!["red sedan".to_owned(); 2], 1000));
    // A wild set of sedans is no set of three sedans, so the combo pays no extra.
    play(&mut pairs, "e3");
    assert_eq!(pairs.ledger().points(Item::Combos), 300);

    let mut wild = game(&vehicles, json!({}));
    play(&mut wild, "f3 f1 e3");
    assert_eq!(bay(&wild), ["hypercar", "hypercar", "red sedan"]);
    play(&mut wild, "d3");
    assert_eq!((bay(&wild).len(), wild.ledger().points(Item::HypercarSets)), (1, 1000));
}

#[test]
fn spare_hypercars_wait_until_the_lot_is_empty() {
    let mut game = game("a1 hypercar east, a2 tow east", json!({}));
    play(&mut game, "a1");
    assert_eq!(bay(&game), ["hypercar"]);
    play(&mut game, "a2");
    assert_eq!((bay(&game).len(), game.ledger().total()), (0, 5500));
}

#[test]
fn any_move_without_a_dispatch_ends_a_combo() {
    let vehicles = queues(&["red compact", "blue compact", "green compact"]) + ", a5 tow east";
    for (between, combo) in [("", 300), ("f3", 0), ("a5", 0), ("tow:d3", 0), ("d2 undo", 0)] {
        let mut game = game(&vehicles, json!({"tow_trucks": 1}));
        play(&mut game, &format!("f1 e1 f2 e2 d1 {between} d2"));
        assert_eq!(game.ledger().points(Item::Combos), combo, "{between}");
    }
}

#[test]
fn cargo_pays_whether_its_van_is_driven_or_towed_and_undo_takes_it_back() {
    let mut game = game(
        "a1 red van east cargo, c1 red van east, e1 red van east cargo",
        json!({"tow_trucks": 1}),
    );
    let mut score_after = |moves| {
        play(&mut game, moves);
        (game.ledger().total(), game.dashboard().tow_trucks)
    };
    assert_eq!(
        ["e1", "tow:a1", "undo", "undo"].map(&mut score_after),
        [(100, 1), (500, 0), (100, 1), (0, 1)]
    );
}

#[test]
fn last_call_comes_before_gridlock() {
    let mut game = game(&queues(&FOUR_KINDS), json!({"tow_trucks": 2}));
    play(&mut game, "tow:d4 tow:e4");
    play(&mut game, GRIDLOCK);
    assert_eq!((game.outcome(), bay(&game).len()), (Outcome::Playing, 6));
}

#[test]
fn the_goal_is_checked_first_then_gridlock_then_the_limit() {
    let vehicles =
        queues(&FOUR_KINDS[..3]) + ", e4 red van east cargo, a5 red van east, a6 red van east";
    let ending = |goal: Value| {
        let mut game = game(&vehicles, json!({"moves": 7, "goal": goal, "tow_trucks": 1}));
        play(&mut game, GRIDLOCK);
        (game.outcome(), game.ledger().total())
    };
    assert_eq!(ending(json!({"score": 100})), (Outcome::Won, 600));
    assert_eq!(ending(json!("clear")), (Outcome::Lost(Defeat::Gridlock), -900));
}

#[test]
fn a_quota_counts_no_end_bonus_and_is_lost_if_the_lot_empties_first() {
    let mut game = game(&queues(&["red sedan"]), json!({"goal": {"score": 300}, "tow_trucks": 1}));
    play(&mut game, "f1 e1 d1");
    assert_eq!(
        (game.outcome(), game.ledger().total()),
        (Outcome::Lost(Defeat::OutOfVehicles), 200)
    );
    assert_eq!(game.play_on(&mut |_| {}), Err(Refused));
}

#[test]
fn a_rescue_frees_three_slots_cannot_be_undone_and_forfeits_perfect() {
    let mut game = game(&queues(&FOUR_KINDS), json!({"moves": 7}));
    play(&mut game, GRIDLOCK);
    game.play_on(&mut |_| {}).unwrap();
    assert_eq!(bay(&game), ["blue compact", "green compact", "green compact", "pink compact"]);
    assert!(is_refused(&game, "undo"));
    play(&mut game, "d1 d2 e4 d3 d4");
    let items: Vec<_> = game.ledger().lines().collect();
    assert_eq!(
        (game.outcome(), items),
        (Outcome::Won, vec![(Item::Sets, 2, 200), (Item::Combos, 1, 300)])
    );
}

#[test]
fn last_call_empties_every_players_bay() {
    let level = lot(&queues(&["red sedan", "blue sedan"]), json!({}));
    let (lot, mut traffic, mut released) =
        (level.lot(), Traffic::new(level.lot(), 2, 0), Vec::new());
    for (seat, index) in [(0, 2), (1, 1), (1, 5), (0, 0)] {
        let mut sink = |event| {
            released.extend(if let Event::Released { seat, .. } = event {
                Some(seat)
            } else {
                None
            })
        };
        traffic.drive(lot, seat, lot.ids().nth(index).unwrap(), &mut sink).unwrap();
    }
    assert_eq!(join(released), "0 0 1");
    assert_eq!([0, 1].map(|seat| traffic.seat(seat).bay.slots().len()), [0, 1]);
}
