//! Every count has a limit, and every search an end.

use crate::{json_from, project, run};

const TOW_TRUCKS: &str = "tests/fixtures/faults/tow21.json";

#[test]
fn a_count_past_its_limit_is_refused_with_that_limit() {
    for (command, limit) in [
        ("rate levels --games", "1000000"),
        ("tune missing.json --games", "1000000"),
        ("solve levels/christmas/001.json --games", "1000000"),
        ("duel sprint --bots easy --games", "1000000"),
        ("economy --players", "10000"),
        ("check levels --effort", "1000000000"),
        ("solve levels/car/001.json --effort", "1000000000"),
        ("generate levels/blueprints/long-stay.json --effort", "1000000000"),
        ("generate levels/blueprints/long-stay.json --sets", "144"),
        ("generate levels/blueprints/long-stay.json --hypercars", "12"),
        ("generate levels/blueprints/long-stay.json --slack", "9999"),
    ] {
        let arguments: Vec<&str> = command.split(' ').chain(["4294967295"]).collect();
        let run = run(project(), &arguments);
        assert!(run.status == 2 && run.stderr.contains(limit), "{command}: {}", run.stderr);
    }
}

#[test]
fn every_bot_clears_a_lot_with_more_orders_of_leaving_than_can_be_searched() {
    for bot in ["random", "greedy", "planner", "expert"] {
        let trace = json_from(project(), &["play", TOW_TRUCKS, "--bot", bot, "--json"]);
        assert_eq!(
            (trace["outcome"].as_str(), trace["moves"].as_array().unwrap().len()),
            (Some("won"), 24)
        );
    }
}
