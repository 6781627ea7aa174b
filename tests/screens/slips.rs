//! Input that was meant for something else does nothing, on every screen and dialog.

use std::time::Duration;

use i_slint_backend_testing::{AccessibleRole, ElementHandle, ElementQuery};
use serde_json::json;
use slint::{ComponentHandle, LogicalPosition, Model};
use tinsel_traffic::any_level::GameId;
use tinsel_traffic::car::Spot;
use tinsel_traffic::platform::{Memory, Phase, Signal, Touch};
use tinsel_traffic_ui::{Play, Sheet};

use crate::player::{Player, folder_after, launch, middle};
use crate::rivals::{in_battle, vehicles_left};
use crate::support::{lot, queues};
use crate::tour::{ROUTES, SIZES, tour};

fn is_cell(button: &ElementHandle) -> bool {
    button.accessible_label().unwrap().parse::<Spot>().is_ok()
}

/// All that a press could have changed.
fn state(player: &Player) -> impl PartialEq + std::fmt::Debug + use<> {
    let describe = |it: ElementHandle| {
        (it.accessible_label(), it.accessible_description(), it.accessible_checked())
    };
    let buttons: Vec<_> = player.buttons().into_iter().map(describe).collect();
    let marks = player.app.window().global::<Play>().get_marks().row_count();
    (player.whereabouts(), player.coins(), marks, buttons)
}

fn swipe_across(player: &Player, centre: LogicalPosition) {
    let [from, to] = [-8.0, 8.0].map(|shift| LogicalPosition::new(centre.x + shift, centre.y));
    player.press_at(from);
    player.slide_to(to);
    player.lift_at(to);
}

fn touch(player: &Player, phase: Phase, position: LogicalPosition, millis: u64) {
    let time = Duration::from_millis(millis);
    player.signal(Signal::Touch(Touch { finger: 0, phase, position, time }));
}

#[test]
fn a_swipe_presses_no_button() {
    let mut swiped = 0;
    tour(&[], |player, screen| {
        let before = state(player);
        let in_use = |it: &ElementHandle| !is_cell(it) && it.accessible_enabled() == Some(true);
        for button in player.buttons().into_iter().filter(in_use) {
            swipe_across(player, middle(&button));
            assert_eq!(state(player), before, "{screen}: {:?}", button.accessible_label());
            swiped += 1;
        }
    });
    assert!(swiped > 200, "{swiped}");
}

#[test]
fn nor_does_a_finger_that_slides_onto_a_button_in_battle() {
    let player = in_battle("Two players");
    let pause = player.centre("Pause");
    touch(&player, Phase::Down, LogicalPosition::new(pause.x - 90.0, pause.y), 0);
    touch(&player, Phase::Up, pause, 80);
    assert_eq!(player.whereabouts().1, Sheet::None);
    touch(&player, Phase::Down, pause, 200);
    touch(&player, Phase::Up, pause, 280);
    assert_eq!(player.whereabouts().1, Sheet::Pause);
}

#[test]
fn a_player_who_is_still_swapping_as_the_clock_runs_out_buys_nothing() {
    let player = Player::trying_board("", json!({"moves": null, "seconds": 3}));
    while !player.sees("Out of time") {
        player.wait(0.02);
    }
    player.wait(0.6);
    for label in ["+15 seconds", "Try again"] {
        player.click(player.centre(label));
    }
    player.wait(2.0);
    for label in ["+15 seconds", "Try again"] {
        swipe_across(&player, player.centre(label));
    }
    assert_eq!((player.whereabouts().1, player.coins()), (Sheet::Defeat, 100));
    player.tap("+15 seconds");
    assert_eq!((player.whereabouts().1, player.coins()), (Sheet::None, 40));
}

#[test]
fn a_double_tap_on_any_button_does_what_one_tap_does() {
    for route in ROUTES {
        let [single, double] = [1, 2].map(|taps| {
            let player = Player::launch(launch(Memory::default()));
            let step = |&(label, _): &(&str, &str)| {
                let place = player.centre(label);
                for tap in 1..=2 {
                    if tap <= taps {
                        player.click(place);
                    }
                    player.wait(0.36);
                }
                state(&player)
            };
            route.iter().map(step).collect::<Vec<_>>()
        });
        for (step, (single, double)) in route.iter().zip(single.iter().zip(&double)) {
            assert_eq!(single, double, "{step:?}");
        }
    }
}

#[test]
fn a_double_tap_on_resume_drives_nothing() {
    let column = (1..=6).map(|row| format!("d{row} red sedan east"));
    let player = Player::trying(lot(&column.collect::<Vec<_>>().join(","), json!({})));
    let vehicles: Vec<_> = (1..=6).map(|row| player.centre(&format!("d{row}"))).collect();
    player.tap("Pause");
    let resume = player.get("Resume");
    let beneath = vehicles
        .into_iter()
        .find(|it| (it.y - middle(&resume).y).abs() < resume.size().height / 2.0);
    let beneath = beneath.unwrap();
    for _ in 0..2 {
        player.click(beneath);
        player.wait(0.2);
    }
    assert!(!player.sees("Paused") && player.sees("30 moves left"));
    player.wait(0.1);
    player.click(beneath);
    player.wait(0.1);
    assert!(player.sees("29 moves left"));
}

#[test]
fn nor_does_it_in_battle_where_fingers_go_round_slint() {
    let player = in_battle("Two players");
    let parked = || vehicles_left(&player).iter().sum::<usize>();
    let before = parked();
    player.tap("Pause");
    let free_under_resume = |(width, height)| {
        player.resize(width, height);
        let resume = player.get("Resume");
        let (centre, size) = (middle(&resume), resume.size());
        ["Lot", "Second lot"]
            .into_iter()
            .flat_map(|lot| player.free_vehicles(lot))
            .map(|(_, place)| place)
            .find(|place| {
                (place.x - centre.x).abs() < size.width / 2.5
                    && (place.y - centre.y).abs() < size.height / 2.5
            })
    };
    let beneath = SIZES.into_iter().find_map(free_under_resume).unwrap();
    let mut left = Vec::new();
    for _ in 0..3 {
        touch(&player, Phase::Down, beneath, 0);
        touch(&player, Phase::Up, beneath, 0);
        left.push(parked());
        player.wait(0.3);
    }
    assert_eq!(left, [before, before, before - 1]);
}

#[test]
fn a_double_tap_collects_one_prize_and_buys_one_booster() {
    let folder = folder_after(GameId::Christmas, 40, false);
    let player = Player::with_folder(folder.path());
    let coins = player.coins();
    player.tap("Shop");
    player.double_tap_beside("Buy Elf Hammer", 0.0);
    assert_eq!(player.coins(), coins - 50);
    player.taps(&["Close", "Map of Christmas Match 3"]);
    player.double_tap_beside("Collect", 0.0);
    assert!(player.sees("Candy Cane Forest") && player.sees("Collect"));
    assert_eq!(player.coins(), coins - 50 + 150);
}

#[test]
fn a_screen_reader_can_work_nothing_that_is_under_a_dialog() {
    let mut tried = 0;
    tour(&[], |player, screen| {
        let dialog =
            ElementQuery::from_root(player.app.window()).match_inherits("SheetFrame").find_first();
        let Some(dialog) = dialog else { return };
        let own =
            dialog.query_descendants().match_accessible_role(AccessibleRole::Button).find_all();
        let (before, all) = (state(player), player.buttons());
        for button in &all[..all.len() - own.len()] {
            assert_eq!(
                button.accessible_enabled(),
                Some(false),
                "{screen}: {:?}",
                button.accessible_label()
            );
            button.invoke_accessible_default_action();
            tried += usize::from(is_cell(button));
        }
        assert_eq!(state(player), before, "{screen}");
    });
    assert!(tried > 300, "{tried}");
}

#[test]
fn a_bubble_lets_no_tap_through_to_what_it_covers() {
    for (width, height) in [(360.0, 640.0), (844.0, 390.0)] {
        let player = Player::launch(launch(Memory::default()));
        player.start_first_level();
        player.resize(width, height);
        let (bubble, before) = (player.get("Swap these two to line up three."), state(&player));
        let (corner, size) = (bubble.absolute_position(), bubble.size());
        assert!(!player.sees("Elf Hammer"));
        for share in [0.15, 0.5, 0.85] {
            player.click(LogicalPosition::new(
                corner.x + share * size.width,
                corner.y + share * size.height,
            ));
            player.wait(0.4);
        }
        assert_eq!(state(&player), before);
    }
}

#[test]
fn a_long_press_plays_when_a_booster_or_a_tow_is_aimed_and_under_the_magnifier() {
    let slow_press = |player: &Player, cell: &str| {
        let place = player.centre(cell);
        touch(player, Phase::Down, place, 0);
        player.wait(2.5);
        touch(player, Phase::Up, place, 2500);
        player.wait_for_rest();
        assert_eq!(player.whereabouts().1, Sheet::None);
    };
    let player = Player::trying_board("", json!({}));
    player.tap("Elf Hammer");
    slow_press(&player, "d4");
    assert_eq!(player.description("Elf Hammer"), "Hits any one cell. You have 2.");
    drop(player);

    let player =
        Player::trying(lot(&queues(&["red sedan", "blue sedan"]), json!({"tow_trucks": 1})));
    player.tap("Tow");
    slow_press(&player, "d1");
    assert_eq!(player.description("Tow"), "0 trucks in the dock");
    drop(player);

    let player = Player::trying(lot(&queues(&["red sedan"]), json!({"size": [12, 12]})));
    slow_press(&player, "f1");
    assert_eq!(player.description("Slot 1"), "red sedan");
}

#[test]
fn a_booster_aimed_during_a_cascade_is_marked_and_then_used_or_handed_back() {
    // The match takes the top of columns a to c, and leaves g7 alone.
    for (target, stock, is_handed_back) in [("g7", 2, false), ("a1", 3, true)] {
        let player = Player::trying_board("a1=B b1=B c2=B", json!({}));
        player.drag("c2", "c1");
        player.click(player.centre("Elf Hammer"));
        player.click(player.centre(target));
        assert_eq!(player.app.window().global::<Play>().get_marks().row_count(), 1);
        player.wait_for_rest();
        assert_eq!(
            player.description("Elf Hammer"),
            format!("Hits any one cell. You have {stock}.")
        );
        assert_eq!(player.get("Elf Hammer").accessible_checked(), Some(is_handed_back));
        assert_eq!(
            player.sees("The tiles had changed, so nothing was spent. Aim again."),
            is_handed_back
        );
    }
}
