//! The coach, the cards and the rules.

use serde_json::json;
use slint::platform::Key;
use slint::{ComponentHandle, LogicalPosition};
use tempfile::tempdir;
use tinsel_traffic::any_level::GameId;
use tinsel_traffic_ui::{Coaching, Teaching};

use crate::player::{Player, folder_after};
use crate::support::{lot, queues};

/// The cells that the hand goes from and to.
fn pointed(player: &Player) -> [String; 2] {
    let Coaching { from_x, from_y, to_x, to_y, .. } =
        player.app.window().global::<Teaching>().get_coaching();
    assert_eq!(player.count("Hand"), 1);
    [LogicalPosition::new(from_x, from_y), LogicalPosition::new(to_x, to_y)]
        .map(|it| format!("{}{}", char::from(b'a' + it.x as u8), it.y as u8 + 1))
}

#[test]
fn two_taps_from_launch_the_hand_shows_a_first_match_and_then_goes() {
    let folder = tempdir().unwrap();
    let player = Player::with_folder(folder.path());
    player.taps(&["Play Christmas Match 3", "Let's go"]);
    assert!(player.sees("Swap these two to line up three."));
    let [from, to] = pointed(&player);
    player.drag(&from, &to);
    player.wait_for_rest();
    assert!(player.sees("19 moves left") && !player.sees("Collect 20 baubles"));
    assert_eq!(player.count("Hand"), 0);
}

#[test]
fn following_the_hand_makes_the_special_that_the_elf_names() {
    for (won, line, made) in [
        (1, "Line up four to make a Striped tile.", "striped"),
        (2, "An L or a T makes a Wrapped Gift.", "wrapped"),
    ] {
        let folder = folder_after(GameId::Christmas, won, true);
        let player = Player::with_folder(folder.path());
        player.taps(&["Map of Christmas Match 3", &format!("Level {}", won + 1), "Play"]);
        assert!(player.sees(line));
        let [from, to] = pointed(&player);
        player.drag(&from, &to);
        player.wait_for_rest();
        assert!(player.board().iter().any(|cell| cell.contains(made)), "{made}");
    }
}

#[test]
fn the_dispatcher_leads_the_first_set_and_a_level_once_won_has_no_coach() {
    let folder = tempdir().unwrap();
    let player = Player::with_folder(folder.path());
    player.taps(&["Map of Car Match", "Level 1", "Play"]);
    for line in [
        "Tap a car that has a clear road out.",
        "Gather three alike in the bay.",
        "One more, and they all drive off!",
    ] {
        assert!(player.sees(line), "{line}");
        player.tap(&pointed(&player)[0]);
    }
    player.wait_for_rest();
    assert!(player.score() > 0 && player.count("Hand") == 0);
    drop(player);

    let folder = folder_after(GameId::Car, 1, true);
    let player = Player::with_folder(folder.path());
    player.taps(&["Map of Car Match", "Level 1", "Play"]);
    assert!(player.sees("15 moves left") && player.count("Hand") == 0);
}

#[test]
fn a_mechanic_has_its_card_once_even_across_a_kill() {
    let folder = folder_after(GameId::Christmas, 5, true);
    let player = Player::with_folder(folder.path());
    player.taps(&["Map of Christmas Match 3", "Level 6", "Play"]);
    assert!(player.sees("Something new!") && player.sees("Gingerbread Block"));
    player.press(Key::Escape);
    player.taps(&["Pause", "Restart", "Play"]);
    assert!(!player.sees("Got it"));
    drop(player);
    let player = Player::with_folder(folder.path());
    assert!(player.sees("Board") && !player.sees("Got it"));
}

#[test]
fn a_long_press_or_f1_explains_a_piece_and_costs_no_move() {
    let player = Player::trying_board("b2=B|&2 d4=%%", json!({}));
    player.hold("b2");
    assert!(["Striped", "Ribbon", "Frosted Ice"].iter().all(|title| player.sees(title)));
    player.tap("Got it");
    player.press(Key::F1);
    assert!(player.sees("Chocolate Block") && player.sees("10 moves left"));
    drop(player);

    let player = Player::trying(lot(&queues(&["red sedan"]), json!({})));
    player.hold("f1");
    assert!(player.sees("Compacts and sedans") && !player.sees("A clear road"));
    player.tap("Got it");
    player.hold("d1");
    assert!(player.sees("A clear road") && player.sees("30 moves left"));
}

#[test]
fn each_menu_has_its_games_rules_and_four_tips() {
    let folder = tempdir().unwrap();
    let player = Player::with_folder(folder.path());
    for (game, rule, last_tip) in [
        ("Christmas Match 3", "Rainbow Star", "Dig under presents"),
        ("Car Match", "The holding bay", "Save a hypercar"),
    ] {
        player.taps(&[&format!("Modes of {game}"), "How to play"]);
        assert!(player.sees(rule));
        (0..5).for_each(|_| player.press(Key::PageDown));
        assert!(player.sees(last_tip));
        (0..2).for_each(|_| player.press(Key::Escape));
    }
}

#[test]
fn the_second_lot_warns_of_the_bay_and_combos_wait_for_the_eleventh() {
    for (won, line) in [(1, "Dark cars are blocked. If the bay fills, you lose."), (10, "Combos")] {
        let folder = folder_after(GameId::Car, won, true);
        let player = Player::with_folder(folder.path());
        player.tap("Play Car Match");
        assert!(player.sees(line) && player.sees("Got it") == (won == 10), "{line}");
    }
}
