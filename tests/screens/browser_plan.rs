//! A canvas has no labels to find controls by, so the browser's tests get their places from here.

use serde_json::{Value, json};
use slint::LogicalPosition;
use tinsel_traffic::app::Launch;
use tinsel_traffic::platform::Memory;

use crate::player::{Player, launch, middle, shipped};

fn point(place: LogicalPosition) -> Value {
    json!({"x": place.x.round() as i32, "y": place.y.round() as i32})
}

/// A new player who has tapped these, and where each was.
fn walk(seed: u64, labels: &[&str]) -> (Player, Vec<Value>) {
    let player = Player::launch(Launch {
        seed: Some(seed),
        gesture_margin: 24.0,
        ..launch(Memory::default())
    });
    let tap = |label: &&str| {
        let place = player.centre(label);
        player.tap(label);
        player.wait_for_rest();
        point(place)
    };
    let route = labels.iter().map(tap).collect();
    (player, route)
}

fn first_slots(player: &Player) -> Vec<Value> {
    let mut slots = player.find_all("Slot 1");
    // The near player's first.
    slots.sort_by_key(|slot| -middle(slot).y as i32);
    slots.iter().map(|slot| point(middle(slot))).collect()
}

#[test]
#[ignore = "writes the file that PLAN names, for tests/platforms/test_web.py"]
fn browser_plan() {
    let level = shipped(1);
    let solution = level.solution().unwrap();
    let seed = solution.seed;
    let (player, route) = walk(seed, &["Play Christmas Match 3", "Let's go"]);
    let swipe = |swap: &tinsel_traffic::christmas::Swap| {
        [swap.from, swap.to].map(|cell| point(player.centre(&cell.to_string())))
    };
    let board =
        json!({"route": route, "swipes": solution.swaps.iter().map(swipe).collect::<Vec<_>>()});
    drop(player);

    let (player, route) = walk(seed, &["Play Car Match", "Let's go"]);
    let (cell, car) = player.free_vehicles("Lot").remove(0);
    let lot =
        json!({"route": route, "cell": cell, "car": point(car), "slots": first_slots(&player)});
    drop(player);

    let (player, route) = walk(seed, &["Modes of Car Match", "Traffic Jam Battle", "Two players"]);
    player.wait(3.0);
    let cars = ["Lot", "Second lot"].map(|lot| point(player.free_vehicles(lot)[0].1));
    let battle = json!({"route": route, "cars": cars, "slots": first_slots(&player)});

    drop(player);

    let (_, export) = walk(seed, &["Settings", "Export progress"]);
    let (_, import) = walk(seed, &["Settings", "Import progress", "Add to my progress"]);

    let (_, name) = walk(seed, &["Modes of Car Match", "Dispatcher Sprint", "Name of player 1"]);

    let plan = json!({"name": name, "export": export, "import": import, "seed": seed, "board": board, "lot": lot, "battle": battle});
    std::fs::write(std::env::var("PLAN").unwrap(), plan.to_string()).unwrap();
}
