//! The player is asked before moves, coins or boosters are lost, and only then.

use serde_json::json;
use slint::platform::Key;
use tinsel_traffic::any_level::GameId;
use tinsel_traffic::platform::Memory;
use tinsel_traffic::progress::Origin;
use tinsel_traffic_ui::{Screen, Sheet};

use crate::player::{Player, folder_after, launch};
use crate::rivals::in_battle;
use crate::support::{drawn, level, lot, queues};
use crate::tour::{in_sprint, playing};

const MOVES: &str = "Your moves so far will be lost.";
const SPENDING: &str =
    "This try will be lost, with the coins and boosters that you have put into it.";

fn board(moves: u32) -> Player {
    playing(&[], level(&drawn(""), json!({"moves": moves})), Origin::File)
}

fn cars(moves: u32) -> Player {
    playing(&[], lot(&queues(&["red sedan"]), json!({"moves": moves})), Origin::File)
}

fn chaos() -> Player {
    let player = Player::launch(launch(Memory::default()));
    player.taps(&["Modes of Christmas Match 3", "Countdown Chaos", "Start"]);
    player
}

fn drive(player: &Player) {
    player.click(player.free_vehicles("Lot")[0].1);
}

fn swap_until_scored(player: &Player) {
    for (column, row) in ('a'..='h').flat_map(|column| (1..9).map(move |row| (column, row))) {
        if player.score() == 0 {
            player.drag(&format!("{column}{row}"), &format!("{column}{}", row + 1));
            player.wait_for_rest();
        }
    }
}

#[test]
fn restarting_or_giving_up_asks_once_something_is_at_stake_and_going_back_loses_nothing() {
    type Game = (fn() -> Player, fn(&Player), &'static str);
    let games: [Game; 6] = [
        (|| board(9), |it| it.drag("g7", "g6"), MOVES),
        (|| board(9), |it| it.taps(&["Elf Hammer", "a1"]), SPENDING),
        (|| cars(9), drive, MOVES),
        (|| cars(9), |it| it.tap("Hint"), SPENDING),
        (chaos, swap_until_scored, MOVES),
        (|| in_battle("Two players"), drive, MOVES),
    ];
    for (index, (start, play, loss)) in games.into_iter().enumerate() {
        for (untouched, way, answer) in
            [("Restart", "Restart", "Start again"), ("Leave", "Give up", "Give up")]
        {
            let player = start();
            player.taps(&["Pause", untouched]);
            assert!(
                ![Sheet::Confirm, Sheet::Pause].contains(&player.whereabouts().1),
                "{index} {way}"
            );
            drop(player);

            let player = start();
            let screen = player.whereabouts().0;
            play(&player);
            player.wait_for_rest();
            player.taps(&["Pause", way]);
            assert!(player.sees(loss), "{index} {way}");
            player.tap("Go back");
            assert_eq!(player.whereabouts(), (screen, Sheet::Pause));
            player.taps(&[way, answer]);
            let ends_on = if way == "Restart" { screen } else { Screen::Menu };
            assert_eq!(player.whereabouts(), (ends_on, Sheet::None), "{index} {way}");
            if way == "Restart" {
                player.taps(&["Pause", "Leave"]);
                assert_eq!(player.whereabouts().0, Screen::Menu, "the new game is untouched");
            }
        }
    }
}

#[test]
fn abandoning_a_sprint_asks_and_finishing_later_does_not() {
    let player = in_sprint("corner-shop", &[]);
    drive(&player);
    player.taps(&["Pause", "Abandon"]);
    assert!(
        player.sees("The whole match will be erased, in round 1 of 4. “Finish later” keeps it.")
    );
    player.taps(&["Go back", "Finish later"]);
    assert_eq!(player.description("Dispatcher Sprint"), "Continue your match");
    player.taps(&["Dispatcher Sprint", "Pause", "Abandon", "Abandon"]);
    assert_eq!(player.description("Dispatcher Sprint"), "1 to 4 players");
}

#[test]
fn back_on_a_defeat_asks_only_while_its_offer_can_be_taken() {
    let losses: [fn() -> Player; 2] = [
        || {
            let player = board(1);
            player.drag("g7", "g6");
            player
        },
        || {
            let player = cars(1);
            drive(&player);
            player
        },
    ];
    for lose in losses {
        let player = lose();
        player.wait_for_rest();
        for expected in [Sheet::Confirm, Sheet::Defeat] {
            player.press(Key::Back);
            assert_eq!(player.whereabouts().1, expected);
        }
        player.wait(0.4);
        player.tap("+5 moves");
        assert!(player.sees("5 moves left"));
    }

    let player = Player::trying_board("", json!({"moves": null, "seconds": 2}));
    player.wait(3.0);
    player.tap("+15 seconds");
    player.wait(17.0);
    assert_eq!(player.get("+15 seconds").accessible_enabled(), Some(false));
    player.press(Key::Back);
    assert!(!player.sees("Give up?"));
}

#[test]
fn every_way_to_another_try_offers_the_boosters_to_begin_with() {
    let ways: [(u32, u64, bool, &[&str], &str); 4] = [
        (1, 900_000, true, &[], "Try again"),
        (1, 1, true, &["Replay"], "Play"),
        (2, 900_000, true, &["Pause", "Restart"], "Start again"),
        (2, 900_000, false, &["Pause", "Restart"], "Play"),
    ];
    for (moves, score, makes_a_move, way, button) in ways {
        let player = Player::trying_board("", json!({"moves": moves, "goals": {"score": score}}));
        if makes_a_move {
            player.drag("g7", "g6");
        }
        player.wait_for_rest();
        player.taps(way);
        player.taps(&["Head Start", button]);
        assert!(player.sees(&format!("{} moves left", moves + 3)), "{way:?}");

        // It has not been used, so it is still chosen, and can be put back.
        player.taps(&["Pause", "Restart"]);
        assert_eq!(player.get("Head Start").accessible_checked(), Some(true));
        player.taps(&["Head Start", "Play", "Pause", "Restart"]);
        assert_eq!(player.get("Head Start").accessible_checked(), Some(false));
        assert!(player.description("Head Start").ends_with("You have 1."));
    }
}

#[test]
fn a_card_that_was_never_closed_comes_again() {
    let folder = folder_after(GameId::Christmas, 5, true);
    Player::with_folder(folder.path()).taps(&["Map of Christmas Match 3", "Level 6", "Play"]);
    let player = Player::with_folder(folder.path());
    assert!(player.sees("Gingerbread Block"));
    player.tap("Got it");
    drop(player);
    assert_eq!(Player::with_folder(folder.path()).whereabouts(), (Screen::Board, Sheet::None));
}
