//! The later mechanics of Car Match, its tools and its scenery, through the screens.

use serde_json::json;
use slint::{ComponentHandle, Model};
use tinsel_traffic::progress::{Origin, Progress};
use tinsel_traffic_ui::{Lot, ShapeKind};

use crate::lot::{bay, layers, marked, send, shapes, sprites};
use crate::player::{Player, folder_with, project};
use crate::support::{car_levels, lot, queues, win_any};
use crate::tour::playing;

fn drawn(player: &Player, name: &str) -> Vec<String> {
    sprites(player, name).iter().map(|it| it.name.to_string()).collect()
}

#[test]
fn a_barrier_and_lights_are_drawn_as_they_stand_and_a_held_fixture_has_its_card() {
    let fields = json!({"fixtures": ["f1 barrier teal"], "exits": {"east": "all", "north": ["a"]}, "lights": {"north": ["a"]}});
    let player =
        Player::trying(lot("e1 tow east one-way, f2 tow east teal-key, a1 tow north", fields));
    let state = || [drawn(&player, "car/barrier"), drawn(&player, "car/signal")].concat();
    assert_eq!(state(), ["car/barrier-teal", "car/signal-go-n"]);
    assert_eq!(
        ["e1", "f2"].map(|it| player.description(it)),
        ["tow truck, blocked, one-way", "tow truck, free, with the teal key"]
    );
    let mut barrier = player.centre("f2");
    barrier.y -= player.get("f2").size().height;
    player.press_at(barrier);
    player.wait(1.4);
    player.lift_at(barrier);
    assert!(player.sees("Key and barrier"));
    player.taps(&["Got it", "f2"]);
    assert_eq!(state(), ["car/barrier-open", "car/signal-stop-n"]);
}

#[test]
fn a_car_shows_the_colour_that_it_will_get_and_gets_it_at_the_wash() {
    let vehicles = "a1 blue sedan east, f2 red sedan east, f3 red sedan east";
    let player = Player::trying(lot(vehicles, json!({"fixtures": ["f1 wash red"]})));
    assert_eq!(player.description("a1"), "blue sedan, free, will be washed red");
    assert_eq!(drawn(&player, "car/drop"), ["car/drop-red"]);
    send(&player, "a1");
    let mut looks = Vec::new();
    while player.is_moving() {
        let sprite = layers(&player).drivers.row_data(0).unwrap().sprite;
        looks.push((sprite.name.contains("red"), sprite.x > 5.5 || sprite.y > 1.0));
        player.wait(0.02);
    }
    let at_the_wash = looks.iter().filter(|(is_red, is_past)| is_red != is_past).count();
    assert!(!looks[0].0 && at_the_wash <= 1, "{looks:?}");
    assert_eq!(bay(&player), ["red sedan"]);
}

#[test]
fn a_garage_shows_its_queue_and_moves_it_up() {
    let vehicles = "c1 tow east, c1 hypercar east queue1, c1 tow east queue2";
    let player = Player::trying(lot(vehicles, json!({"fixtures": ["a1 garage east"]})));
    let hypercar = || sprites(&player, "hypercar")[0].x;
    assert_eq!(player.description("c1"), "tow truck, free, next from the garage: hypercar");
    assert!((1.0..2.0).contains(&hypercar()));
    player.tap("c1");
    player.wait_for_rest();
    assert_eq!(hypercar(), 2.5);
}

#[test]
fn an_ambulance_counts_down_and_five_moves_can_be_bought_for_it() {
    let vehicles = format!("{}, b1 ambulance east within2", queues(&["red sedan"]));
    let player = Player::trying(lot(&vehicles, json!({})));
    let countdown = || shapes(&player, ShapeKind::Countdown)[0].number;
    send(&player, "f1");
    assert_eq!(
        (countdown(), player.description("b1")),
        (1, "ambulance, blocked, 1 move left".into())
    );
    send(&player, "e1");
    player.wait_for_rest();
    assert!(player.sees("Ambulance late!"));
    player.tap("+5 moves");
    assert_eq!(countdown(), 5);
    send(&player, "d1 b1");
    player.wait_for_rest();
    player.tap("Ledger");
    assert!(player.sees("1 ambulance: 500"));
}

#[test]
fn each_tool_works_from_the_toolbox_once() {
    let vehicles = format!(
        "{}, f1 tow east deck2",
        queues(&["red sedan", "blue sedan", "green sedan", "pink sedan"])
    );
    let player = playing(&[], lot(&vehicles, json!({})), Origin::File);
    player.taps(&["Tools", "Buy and use Binoculars", "Tools", "Buy and use Eighth Slot"]);
    assert_eq!((marked(&player, ShapeKind::Glimpse).len(), player.sees("Slot 8")), (1, true));
    player.taps(&["Tools", "Use Eighth Slot"]);
    assert!(player.sees("Each tool works once per try."));
    player.taps(&["Buy and use Tow Truck", "d1"]);
    player.wait_for_rest();
    assert!(!player.sees("d1") && player.sees("29 moves left"));
    assert_eq!(player.coins(), 12_345 - 30 - 70 - 60);
}

#[test]
fn a_convoy_leaves_the_window_with_its_lights_on_and_the_call_out_counts_the_combo() {
    let player =
        Player::trying(lot(&queues(&["red sedan", "blue sedan", "pink sedan"]), json!({})));
    send(&player, "f1 e1 f2 e2 d1 d2");
    let (mut combos, mut beams, mut farthest) = (Vec::new(), 0, 0.0_f32);
    while player.is_moving() {
        let now = layers(&player);
        combos.extend(now.call_outs.iter().map(|it| it.combo));
        beams = beams.max(now.effects.iter().filter(|it| it.name.contains("headlights")).count());
        farthest = now.drivers.iter().map(|it| it.sprite.x).fold(farthest, f32::max);
        player.wait(0.02);
    }
    combos.dedup();
    assert_eq!(combos, [1, 2]);
    let lot = player.get("Lot");
    assert!(beams >= 3 && lot.absolute_position().x + farthest * lot.size().width / 6.0 > 390.0);
}

#[test]
fn a_record_from_an_earlier_lot_with_fewer_vehicles_is_not_held_up_as_the_fewest() {
    let [small, large] = [&["red sedan"][..], &["red sedan", "blue sedan"]].map(|kinds| {
        let cells = if kinds.len() == 1 { "f1 e1 d1" } else { "f1 e1 d1 f2 e2 d2" };
        lot(&queues(kinds), json!({"id": "rebuilt", "solution": cells}))
    });
    let mut progress = Progress::default();
    win_any(&mut progress, &small.into());
    progress.start_car_level(large, Origin::Daily);
    let folder = folder_with(&progress);
    let player = Player::with_folder(folder.path());
    player.tap("Got it");
    send(&player, "f1 e1 d1 f2 e2 d2");
    player.wait_for_rest();
    player.tap("Ledger");
    assert!(player.sees("6 moves, and your fewest is 6"));
}

#[test]
fn each_district_has_its_own_ground_walls_and_surroundings() {
    let mut districts = Vec::new();
    for level in car_levels().into_iter().skip(3).step_by(15) {
        let player = playing(&[], level, Origin::Campaign);
        player.resize(1440.0, 900.0);
        assert!(sprites(&player, "-prop-").len() > 5);
        districts.push(player.app.window().global::<Lot>().get_district());
    }
    districts.dedup();
    assert_eq!(districts.len(), 8);
    let numbered =
        (1..=6).map(|it| format!("prop-{it}")).chain((1..=3).map(|it| format!("wall-{it}")));
    for part in numbered.chain(["ground".into(), "landmark".into()]) {
        assert!(
            districts
                .iter()
                .all(|id| project(&format!("assets/sprites/districts/{id}-{part}.webp")).exists()),
            "{part}"
        );
    }
}
