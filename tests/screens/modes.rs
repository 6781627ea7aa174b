//! Zen, Countdown Chaos and the daily puzzles.

use std::path::Path;

use slint::platform::Key;
use tempfile::tempdir;
use tinsel_traffic::any_level::GameId;
use tinsel_traffic::app::Launch;
use tinsel_traffic::christmas::best_visible_swap;
use tinsel_traffic::platform::{Folder, Memory, Signal};
use tinsel_traffic::progress::daily_level;

use crate::player::{Player, december, launch, saved};

const MENU: &str = "Modes of Christmas Match 3";

fn swap_well(player: &Player, folder: &Path) {
    player.swap(best_visible_swap(saved(folder).board_game().unwrap()).unwrap());
}

fn seconds_left(player: &Player) -> u32 {
    (0..200).find(|seconds| player.sees(&format!("{seconds} seconds left"))).unwrap()
}

#[test]
fn zen_decorates_its_tree_and_keeps_its_board_through_a_kill_and_a_visit_elsewhere() {
    let folder = tempdir().unwrap();
    let player = Player::with_folder(folder.path());
    player.taps(&[MENU, "Relaxed Holiday"]);
    for _ in 0..8 {
        swap_well(&player, folder.path());
        player.wait_for_rest();
    }
    let seen = |player: &Player| (player.board(), player.value("Score"), player.value("Tree"));
    let before = seen(&player);
    assert_eq!((before.0.len(), &*before.2), (88, "1"));
    drop(player);

    let player = Player::with_folder(folder.path());
    assert_eq!(seen(&player), before);
    player.taps(&["Options", "Leave", "Countdown Chaos", "Start", "Pause", "Give up"]);
    player.tap("Relaxed Holiday");
    assert_eq!(seen(&player), before);
    player.taps(&["Options", "7×9", "4 colours", "Resume"]);
    assert_eq!((player.board().len(), player.value("Score")), (63, before.1));
    assert!(player.board().iter().all(|cell| cell != "snowflake"));
}

#[test]
fn zen_fills_a_tablet_either_way_up() {
    let player = Player::launch(launch(Memory::default()));
    player.taps(&[MENU, "Relaxed Holiday"]);
    for (width, height) in [(820.0, 1180.0), (1180.0, 820.0)] {
        player.resize(width, height);
        let size = player.get("Board").size();
        assert!(size.width * size.height > 0.65 * width * height, "{size:?}");
    }
}

#[test]
fn chaos_takes_swaps_during_cascades_shows_the_time_won_and_enters_the_score() {
    let folder = tempdir().unwrap();
    let player = Player::with_folder(folder.path());
    player.taps(&[MENU, "Countdown Chaos", "Start"]);
    let score = || saved(folder.path()).board_game().unwrap().score();
    let (mut taken_early, mut bonuses_shown) = (0, 0);
    for _ in 0..40 {
        let (before, was_moving) = (score(), player.is_moving());
        swap_well(&player, folder.path());
        player.wait(0.2);
        taken_early += u32::from(was_moving && score() > before);
        bonuses_shown += u32::from((1..9).any(|seconds| player.sees(&format!("+{seconds} s"))));
    }
    assert!(taken_early >= 15 && bonuses_shown > 0, "{taken_early}, {bonuses_shown}");
    player.wait_for_rest();
    let score = score();
    player.wait(seconds_left(&player) as f32 - 11.5);
    assert_eq!(player.count("Alarm"), 0);
    player.wait(3.0);
    assert_eq!(player.count("Alarm"), 1);
    player.wait(10.0);
    assert!(player.sees("A new best!"));
    assert_eq!(player.value("Best score 1").replace(',', ""), score.to_string());
    player.wait(1.0);
    player.tap("Play again");
    assert_eq!((player.score(), seconds_left(&player)), (0, 60));
}

#[test]
fn the_chaos_clock_stops_when_paused_in_the_background_and_across_a_kill() {
    let folder = tempdir().unwrap();
    let player = Player::with_folder(folder.path());
    player.taps(&[MENU, "Countdown Chaos", "Start"]);
    player.wait(2.0);
    let stops: [&dyn Fn(); 2] = [&|| player.press(Key::Escape), &|| player.signal(Signal::Left)];
    for stop in stops {
        stop();
        let before = seconds_left(&player);
        player.wait(70.0);
        assert!(player.sees("Paused") && seconds_left(&player) == before && before > 55);
        player.press(Key::Escape);
    }
    player.signal(Signal::Left);
    let before = seconds_left(&player);
    drop(player);
    let player = Player::with_folder(folder.path());
    assert!(player.sees("Paused") && seconds_left(&player) == before);
}

#[test]
fn each_daily_puzzle_is_won_by_its_solution_whatever_the_seed_and_the_streak_grows() {
    let folder = tempdir().unwrap();
    for (day, streak) in [(24, "1 day in a row"), (25, "2 days in a row")] {
        let today = Box::new(move || december(day));
        let player =
            Player::launch(Launch { today, seed: None, ..launch(Folder::new(folder.path())) });
        player.taps(&[MENU, "Daily puzzle", "Play"]);
        if player.sees("Got it") {
            player.tap("Got it");
        }
        let level = daily_level(GameId::Christmas, december(day));
        for &swap in &level.as_christmas().unwrap().solution().unwrap().swaps {
            player.swap(swap);
            player.wait_for_rest();
        }
        assert!(player.sees(&format!("Daily for {day} Dec done!")) && player.sees(streak));
        player.tap("Continue");
        assert_eq!(player.description("Daily puzzle"), streak);
    }
    let player = Player::with_folder(folder.path());
    player.tap("Modes of Car Match");
    assert_eq!(player.description("Daily puzzle"), "Start a streak");
    player.taps(&["Daily puzzle", "Play", "Got it"]);
    for chosen in daily_level(GameId::Car, december(25)).as_car().unwrap().solution().unwrap() {
        player.tap(&chosen.to_string());
    }
    player.wait_for_rest();
    assert!(player.sees("3 of 3 stars") && player.sees("1 day in a row"));
}
