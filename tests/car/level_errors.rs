//! A bad lot is refused with its place and cause.

use serde_json::{Value, json};
use tinsel_traffic::car::{Blueprint, Level};

use crate::support::{lot, lot_json, queues};

#[track_caller]
fn assert_refused(vehicles: &str, fields: Value, place: &str, cause: &str) {
    let error = Level::parse(&lot_json(vehicles, fields).to_string()).unwrap_err();
    assert!(error.place.contains(place) && error.cause.contains(cause), "{error}");
}

#[test]
fn bad_vehicles() {
    for (vehicle, cause) in [
        ("f6 red van east", "g6 is off the lot, which ends at f6"),
        ("c1 red suv east", "overlaps \"d1 red sedan east\" on d1"),
        ("a2 red van east deck3", "overlaps the wall on b2"),
        ("a4 tow north", "no exit to its north or south"),
        ("z9 tow east", "\"z9\" is not a cell"),
        ("a4 mauve van east", "\"mauve\" in place of hypercar, tow, ambulance or a colour"),
        ("a4 red bus east", "\"bus\" in place of a class"),
        ("a4 red van", "nothing in place of a facing"),
        ("a4 red suv east cargo", "only a van"),
        ("a4 tow west one-way", "no exit to its west"),
        ("a4 tow east one-way one-way", "\"one-way\" is out of place"),
        ("a4 ambulance east", "needs its moves, from within1 to within99"),
        ("a4 ambulance east within100", "needs its moves"),
        ("a4 tow east within3", "only an ambulance"),
        ("a4 tow east queue5", "queue1 to queue4"),
        ("a4 tow east queue1", "not on a garage's apron"),
        ("a4 tow east deck4", "\"deck4\" is out of place"),
    ] {
        let vehicles = format!("{}, {vehicle}", queues(&["red sedan"]));
        assert_refused(
            &vehicles,
            json!({"walls": ["b2"]}),
            &format!("vehicles[3] \"{vehicle}\""),
            cause,
        );
    }
    assert_refused(
        "a1 red sedan east, c3 red sedan east",
        json!({}),
        "vehicles",
        "red sedan is dealt 2 times (a1 c3)",
    );
}

#[test]
fn bad_fields() {
    for (fields, place, cause) in [
        (json!({"vehicles": []}), "vehicles", "is empty"),
        (json!({"size": [13, 4]}), "size, columns", "from 1 to 12"),
        (json!({"size": [4, 0]}), "size, rows", "from 1 to 12"),
        (json!({"size": [4]}), "size", "two numbers"),
        (json!({"exits": {}}), "exits", "is empty"),
        (json!({"exits": {"up": "all"}}), "exits.up", "unknown field"),
        (json!({"exits": {"east": ["a"]}}), "exits.east", "a row from 1 to 6"),
        (json!({"exits": {"east": [7]}}), "exits.east", "7 is not"),
        (json!({"exits": {"north": ["g"]}}), "exits.north", "from \"a\" to \"f\""),
        (json!({"exits": {"east": true}}), "exits.east", "\"all\""),
        (json!({"walls": ["b2:g2"]}), "walls", "g2 is off the lot"),
        (json!({"goal": "win"}), "goal", "\"clear\""),
        (json!({"goal": {"score": 0}}), "goal.score", "from 1"),
        (json!({"moves": 0}), "moves", "from 1"),
        (json!({"tow_trucks": 100}), "tow_trucks", "to 99"),
        (json!({"solution": "a1 fly"}), "solution", "\"fly\" is not a move"),
    ] {
        assert_refused("a1 tow east", fields, place, cause);
    }
}

#[test]
fn a_bad_blueprint() {
    let text = json!({"version": 1, "game": "car-blueprint", "name": "B", "size": [3, 3], "exits": {"east": "all"}, "deck2": ["d1"]});
    assert_eq!(
        Blueprint::parse(&text.to_string()).unwrap_err().to_string(),
        "deck2: d1 is off the lot, which ends at c3"
    );
}

#[test]
fn case_spacing_and_ranges_make_no_difference() {
    let tidy = lot(
        "a1 tow east deck2",
        json!({"walls": ["c3", "c4", "d3", "d4"], "exits": {"east": [1], "north": ["b"]}}),
    );
    let untidy = lot(
        "A1\tTOW  East Deck2",
        json!({"walls": ["D4:c3"], "exits": {"east": ["1"], "north": [" B"]}, "goal": "Clear"}),
    );
    assert_eq!((tidy.lot(), tidy.goal()), (untidy.lot(), untidy.goal()));
}

#[test]
fn a_goal_that_counting_rules_out_is_named() {
    let verdict =
        |fields| lot(&queues(&["red sedan"]), fields).verify().map_err(|it| it.to_string());
    assert_eq!(verdict(json!({"moves": 3})), Ok(()));
    assert_eq!(
        verdict(json!({"moves": 2})).unwrap_err(),
        "goal: is \"clear\", which takes 3 moves; `moves` is 2"
    );
    assert_eq!(verdict(json!({"goal": {"score": 900}, "tow_trucks": 3})), Ok(()));
    assert!(verdict(json!({"goal": {"score": 9000}})).unwrap_err().starts_with("goal.score: asks"));
}

#[test]
fn bad_fixtures_and_lights() {
    for (fixture, cause) in [
        ("a2 gate gold", "\"gate\" in place of a fixture (barrier, wash, garage)"),
        ("a2 barrier red", "in place of its key (gold, teal)"),
        ("a2 wash", "nothing in place of a colour"),
        ("a2 wash red now", "\"now\" is a word too many"),
        ("b1:b3 wash red", "overlaps the wall on b2"),
        ("f2 garage east", "g2 is off the lot"),
        ("a3 garage west", "needs a stall of its own before its door"),
        ("c2 garage west", "needs a stall of its own before its door"),
    ] {
        let fields = json!({"walls": ["b2"], "fixtures": [fixture]});
        assert_refused("f6 tow east", fields, &format!("fixtures[0] \"{fixture}\""), cause);
    }
    assert_refused(
        "f6 tow east",
        json!({"lights": {"north": ["b"]}}),
        "lights.north",
        "b is not an exit",
    );
    for (vehicles, fixture, cause) in [
        ("f6 tow east", "f6 wash red", "overlaps the wash on f6"),
        ("f6 tow east", "f1 barrier teal", "teal barriers need one teal-key, not 0"),
        ("f6 tow east gold-key", "f1 wash red", "no gold barrier"),
        ("f6 tow east one-way, f6 tow east deck2", "f1 wash red", "must be in sight"),
        ("c1 tow east, c1 tow east queue2", "a1 garage east", "nothing before it"),
        ("c1 tow east, c1 tow east queue1, c1 hypercar east queue1", "a1 garage east", "overlaps"),
        ("c1 ambulance east within5, c1 tow east queue1", "a1 garage east", "only one-cell cars"),
        ("a1 red sedan east, a2 blue sedan east", "f1 wash red", "sedan is dealt 2 times (a1 a2)"),
    ] {
        assert_refused(vehicles, json!({"fixtures": [fixture]}), "vehicles", cause);
    }
}

#[test]
fn a_blueprint_round_whose_fixtures_nothing_could_be_parked() {
    for (fixture, cause) in
        [("a1:f1 barrier gold", "close every exit"), ("a3 garage east", "apron is c3 has no way")]
    {
        let text = json!({
            "version": 1, "game": "car-blueprint", "name": "Test", "size": [6, 6], "exits": {"north": "all"},
            "fixtures": [fixture],
        });
        let error = Blueprint::parse(&text.to_string()).unwrap_err();
        assert!(error.place == "fixtures" && error.cause.contains(cause), "{error}");
    }
}
