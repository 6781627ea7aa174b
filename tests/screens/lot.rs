//! Car Match through its screens.

use i_slint_backend_testing::ElementHandle;
use serde_json::{Value, json};
use slint::platform::Key;
use slint::{ComponentHandle, LogicalPosition, Model};
use tempfile::tempdir;
use tinsel_traffic::any_level::GameId;
use tinsel_traffic_ui::{Lot, LotLayers, LotShape, ShapeKind, SpriteView};

use crate::player::{Player, folder_after, middle};
use crate::support::{car_levels, lot, queues};

const FOUR_KINDS: [&str; 4] = ["red compact", "blue compact", "green compact", "pink compact"];

fn four_queues(fields: Value) -> Player {
    Player::trying(lot(&queues(&FOUR_KINDS), fields))
}

/// As fast as a player could.
pub fn send(player: &Player, cells: &str) {
    for cell in cells.split(' ') {
        player.drag(cell, cell);
        player.wait(0.1);
    }
}

pub fn bay(player: &Player) -> Vec<String> {
    (1..=7)
        .map(|slot| player.description(&format!("Slot {slot}")))
        .filter(|it| it != "empty")
        .collect()
}

pub fn layers(player: &Player) -> LotLayers {
    player.app.window().global::<Lot>().get_layers().row_data(0).unwrap()
}

pub fn shapes(player: &Player, kind: ShapeKind) -> Vec<LotShape> {
    let decks = layers(player).decks;
    let all = decks.iter().flat_map(|it| Vec::from_iter(it.shapes.iter()));
    all.filter(|shape| shape.kind == kind).collect()
}

pub fn marked(player: &Player, kind: ShapeKind) -> Vec<(f32, f32)> {
    shapes(player, kind).iter().map(|shape| (shape.sprite.x, shape.sprite.y)).collect()
}

/// Every picture on the lot whose name has this in it, those of glimpses too.
pub fn sprites(player: &Player, name: &str) -> Vec<SpriteView> {
    let layers = layers(player);
    let mut all = Vec::from_iter(layers.scenery.iter());
    for deck in layers.decks.iter() {
        all.extend(deck.shapes.iter().map(|it| it.sprite).chain(deck.sprites.iter()));
    }
    all.retain(|it| it.name.contains(name));
    all
}

#[test]
fn a_lot_is_cleared_from_the_map_across_a_kill_and_its_stars_are_kept() {
    let (folder, level) = (tempdir().unwrap(), car_levels().remove(0));
    let moves: Vec<String> = level.solution().unwrap().iter().map(ToString::to_string).collect();
    let player = Player::with_folder(folder.path());
    for label in ["Map of Car Match", "Level 1"] {
        player.tap(label);
    }
    assert!(player.sees("Clear 9 vehicles"));
    player.tap("Play");
    send(&player, &moves[..4].join(" "));
    let waiting = bay(&player);
    drop(player);

    let player = Player::with_folder(folder.path());
    assert_eq!((bay(&player), player.sees("11 moves left")), (waiting, true));
    send(&player, &moves[4..].join(" "));
    assert!(!player.sees("Level complete!"), "the last vehicles are still on the road");
    player.wait_for_rest();
    assert!(player.sees("Level complete!") && player.sees("3 of 3 stars"));
    player.tap("Ledger");
    assert!(player.sees("3 sets dispatched: 400") && player.sees("Perfect Lot Clear: 5,000"));
    player.tap("Close");
    assert!(player.sees("Play level 2"));
    drop(player);

    let player = Player::with_folder(folder.path());
    assert!(
        player.sees("Car Match: 3 of 360 stars")
            && player.sees("Christmas Match 3: 0 of 600 stars")
    );
    assert_eq!(player.description("Shop"), "155 coins");
}

#[test]
fn six_slots_warn_seven_gridlock_and_a_rescue_plays_on() {
    let player = four_queues(json!({}));
    send(&player, "f1 f2 f3 e1 e2");
    assert!(!player.sees("One slot left!"));
    send(&player, "e3");
    assert!(player.sees("One slot left!"));
    send(&player, "f4");
    player.wait_for_rest();
    assert!(player.sees("Gridlock!") && player.sees("The bay is full"));
    for leave in [&|| player.tap("Done looking"), &(|| player.press(Key::Escape)) as &dyn Fn()] {
        player.tap("Look at the lot");
        assert!(
            !player.sees("Gridlock!") && bay(&player).len() == 7 && player.sees("Tap to go on")
        );
        leave();
        player.wait(0.5);
    }
    player.tap("Rescue");
    assert_eq!(bay(&player).len(), 4);
    send(&player, "d1 d2 e4 d3 d4");
    player.wait_for_rest();
    player.tap("Ledger");
    assert!(player.sees("Level complete!") && player.sees("Dispatcher Ledger: 500"));
}

#[test]
fn trying_again_starts_the_lot_afresh_with_the_bay_where_it_was() {
    let player = four_queues(json!({"moves": 1}));
    let parked_place = || {
        send(&player, "f1");
        player.wait_for_rest();
        layers(&player).drivers.row_data(0).unwrap().sprite
    };
    let first = parked_place();
    assert!(player.sees("Out of moves") && first.y > 7.0);
    player.tap("Try again");
    assert_eq!((bay(&player).len(), player.sees("1 move left")), (0, true));
    assert_eq!(parked_place(), first);
}

#[test]
fn several_vehicles_are_on_the_road_at_once_and_the_score_waits_for_the_convoy() {
    let player = four_queues(json!({}));
    send(&player, "f1 e1 d1");
    let drivers = || layers(&player).drivers.row_count();
    assert_eq!((drivers(), player.score()), (3, 0));
    player.wait_for_rest();
    assert_eq!(
        (drivers(), player.score(), player.get("Combo").accessible_value().unwrap()),
        (0, 100, "1".into())
    );
}

#[test]
fn a_touch_commits_on_release_and_sliding_off_cancels_it() {
    let player = four_queues(json!({}));
    player.drag("f1", "f4");
    player.wait_for_rest();
    assert_eq!((bay(&player).len(), player.sees("30 moves left")), (0, true));
}

#[test]
fn a_bump_is_free_and_shows_its_blocker_and_undo_brings_a_vehicle_back() {
    let player = four_queues(json!({}));
    assert_eq!(player.get("Undo").accessible_enabled(), Some(false));
    player.tap("d2");
    assert_eq!(
        (marked(&player, ShapeKind::Blocker), player.sees("30 moves left")),
        (vec![(4.5, 1.5)], true)
    );
    player.tap("f2");
    assert!(!player.sees("f2"));
    player.tap("Undo");
    assert_eq!(
        (player.description("f2"), player.sees("28 moves left")),
        ("blue compact, free".to_owned(), true)
    );
}

#[test]
fn a_tow_can_be_cancelled_and_takes_only_a_blocked_vehicle() {
    let player = four_queues(json!({"tow_trucks": 1}));
    player.tap("Tow");
    player.press(Key::Escape);
    assert!(!player.sees("Pick a blocked vehicle to tow") && !player.sees("Paused"));
    for label in ["Tow", "f1", "d1"] {
        player.tap(label);
    }
    player.wait_for_rest();
    assert_eq!(
        (player.score(), player.description("Tow")),
        (300, "0 trucks in the dock".to_owned())
    );
    assert!(player.sees("f1") && !player.sees("d1") && player.sees("29 moves left"));
}

#[test]
fn a_hint_is_paid_for_once_and_outlasts_a_bump() {
    let player = Player::trying(lot(&queues(&["red sedan"]), json!({"moves": 3})));
    player.taps(&["Hint", "Hint", "d1"]);
    assert_eq!((marked(&player, ShapeKind::Hinted), player.coins()), (vec![(5.5, 0.5)], 95));
    assert_eq!(marked(&player, ShapeKind::Route).len(), 1);
}

#[test]
fn a_dead_end_is_announced_and_no_hint_is_sold_there() {
    let kinds = [&FOUR_KINDS[..], &["red sedan", "blue sedan"]].concat();
    let [dead_end, lost] = ["No way to win from here. Try Undo.", "This try can no longer be won."];
    for (moves, remark, other) in [(20, dead_end, lost), (19, lost, dead_end)] {
        let player = Player::trying(lot(&queues(&kinds), json!({"moves": moves})));
        send(&player, "f1 f2 f3 f4 f5");
        assert!(!player.sees(remark));
        player.drag("f6", "f6");
        for _ in 0..5 {
            assert!(!player.sees(other));
            player.wait(0.02);
        }
        player.tap("Hint");
        assert!(player.sees(remark) && player.coins() == 100, "{remark}");
        player.wait(3.0);
        player.tap("Undo");
        assert_eq!(player.sees(remark), moves == 19);
    }
}

#[test]
fn a_dead_end_after_the_first_move_is_never_called_final() {
    let vehicles = format!("{}, b1 ambulance east within4", queues(&["red sedan", "blue sedan"]));
    let player = Player::trying(lot(&vehicles, json!({})));
    player.drag("f2", "f2");
    for _ in 0..10 {
        assert!(!player.sees("This try can no longer be won."));
        player.wait(0.02);
    }
    assert!(player.sees("No way to win from here. Try Undo."));
}

#[test]
fn the_undo_button_counts_down_and_never_leaves_too_few_moves() {
    let player = four_queues(json!({"moves": 17}));
    for left in [2, 1, 0] {
        player.tap("f1");
        assert_eq!(player.description("Undo"), format!("Costs one move. {left} left."));
        player.tap("Undo");
    }
    assert!(player.sees("An undo costs a move, and would leave too few to win."));
    assert!(player.sees("12 moves left") && player.sees("Clear 11 vehicles"));
}

#[test]
fn a_gridlock_offers_an_undo_after_which_the_star_meter_counts_no_perfect_bonus() {
    let player = four_queues(json!({"stars": [0, 400, 5000]}));
    let stars = || player.value("Stars for a win, with its bonuses");
    assert_eq!(stars(), "3");
    send(&player, "f1 f2 f3 e1 e2 e3 f4");
    player.wait_for_rest();
    assert!(player.sees("Playing on forfeits the Perfect bonus."));
    player.tap("Undo");
    assert_eq!((bay(&player).len(), player.coins(), stars()), (6, 100, "1".into()));
    send(&player, "d1 d2 d3 f4 e4 d4");
    player.wait_for_rest();
    assert!(player.sees("2 of 3 stars") && stars() == "2");
}

#[test]
fn a_screen_reader_keeps_its_place_when_another_vehicle_leaves() {
    let player = four_queues(json!({}));
    let vehicle = player.get("e2");
    send(&player, "f1");
    assert!(!player.sees("f1"));
    assert_eq!(vehicle.accessible_label().unwrap(), "e2");
}

#[test]
fn a_bumped_vehicle_moves_and_is_left_where_it_stood_with_no_mark() {
    let player = four_queues(json!({}));
    let places = || Vec::from_iter(sprites(&player, "car/").iter().map(|it| it.x));
    let at_first = places();
    player.drag("d2", "d2");
    player.slide_to(player.centre("Pause"));
    let mut has_moved = false;
    while player.is_moving() {
        has_moved |= places() != at_first;
        player.wait(0.02);
    }
    assert!(has_moved && marked(&player, ShapeKind::Blocker).is_empty());
    assert_eq!(places(), at_first);
}

#[test]
fn what_cannot_be_picked_is_dimmed() {
    let player = Player::trying(lot(&queues(&["red sedan"]), json!({"tow_trucks": 1})));
    let bright_columns = || {
        let bright = sprites(&player, "sedan").into_iter().filter(|it| it.tint.red() == 255);
        bright.map(|it| it.x).collect::<Vec<_>>()
    };
    assert_eq!(bright_columns(), [5.5]);
    player.tap("Tow");
    assert_eq!(bright_columns(), [3.5, 4.5]);
}

#[test]
fn the_mouse_shows_a_free_vehicles_route_or_what_blocks_another() {
    let player = Player::trying(lot("b2 tow east, b4 tow east, e4 tow east", json!({})));
    let shown = |label: &str| {
        player.slide_to(player.centre(label));
        player.wait(0.04);
        [ShapeKind::Route, ShapeKind::Blocker].map(|kind| marked(&player, kind))
    };
    assert_eq!(shown("b2"), [vec![(3.9, 1.5)], vec![]]);
    assert_eq!(shown("b4"), [vec![], vec![(4.5, 3.5)]]);
    assert_eq!(shown("Pause"), [vec![], vec![]]);
}

#[test]
fn the_screen_gives_away_nothing_that_is_hidden() {
    let vehicles = "a2 red van east, a5 red van east, a6 red van east, a1 blue sedan east, f1 blue sedan east, \
                    f3 blue sedan east, f4 hypercar east, f4 tow east deck2";
    let player = Player::trying(lot(vehicles, json!({"sightlines": true})));
    assert_eq!(player.description("a1"), "hidden sedan, blocked");
    let count = |name: &str| sprites(&player, name).len();
    assert_eq!(["sedan-blue", "sedan-hidden", "hypercar"].map(count), [2, 1, 0]);
    assert_eq!(marked(&player, ShapeKind::Outline), [(5.5, 3.5)]);
}

#[test]
fn the_keyboard_drives_a_vehicle() {
    let player = four_queues(json!({}));
    for key in [Key::RightArrow, Key::RightArrow, Key::RightArrow, Key::Space] {
        player.press(key);
    }
    assert_eq!(bay(&player), ["pink compact"]);
}

#[test]
fn a_double_tap_drives_one_vehicle_only() {
    let player = four_queues(json!({}));
    player.double_tap_beside("f1", -0.3 * player.get("f1").size().width);
    assert_eq!(bay(&player), ["red compact"]);
}

#[test]
fn more_moves_are_not_sold_where_they_could_not_win() {
    for (moves, is_warned) in [(6, true), (7, false)] {
        let player = four_queues(json!({"moves": moves}));
        send(&player, &["f1", "e1", "d1", "f2", "e2", "d2", "f3"][..moves].join(" "));
        player.wait_for_rest();
        assert_eq!(player.sees("+5 moves"), !is_warned);
        assert_eq!(player.sees("A few more moves would not be enough to win."), is_warned);
    }
}

#[test]
fn the_first_lot_after_a_launch_parks_in_its_slots_whichever_way_it_is_turned() {
    for (width, height) in [(390.0, 844.0), (844.0, 390.0)] {
        let folder = folder_after(GameId::Car, 15, true);
        let player = Player::with_folder(folder.path());
        player.resize(width, height);
        player.taps(&["Play Car Match", "Let's go", "Got it"]);
        player.click(player.free_vehicles("Lot")[0].1);
        player.wait_for_rest();
        let slot = player.centre("Slot 1");
        let mut sprites =
            ElementHandle::find_by_element_type_name(player.app.window(), "PlacedSprite");
        let is_in_slot = |at: LogicalPosition| (at.x - slot.x).hypot(at.y - slot.y) < 4.0;
        assert!(sprites.any(|it| is_in_slot(middle(&it))), "{width}x{height}");
    }
}
