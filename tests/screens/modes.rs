//! Countdown Chaos and the daily puzzles.

use std::path::Path;

use slint::platform::Key;
use tempfile::tempdir;
use tinsel_traffic::any_level::GameId;
use tinsel_traffic::app::Launch;
use tinsel_traffic::christmas::best_visible_swap;
use tinsel_traffic::platform::{Folder, Signal};
use tinsel_traffic::progress::{Progress, daily_level};

use crate::player::{Player, december, folder_with, launch, saved};
use crate::support::win_any;

const MENU: &str = "Modes of Christmas Match 3";

pub fn swap_well(player: &Player, folder: &Path) {
    player.swap(best_visible_swap(saved(folder).board_game().unwrap()).unwrap());
}

fn seconds_left(player: &Player) -> u32 {
    (0..200).find(|seconds| player.sees(&format!("{seconds} seconds left"))).unwrap()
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
        player.taps(&["Daily puzzles of Christmas Match 3", "Play today's puzzle", "Play"]);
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
        assert!(
            player.sees(streak) && player.description(&format!("{day} December")) == "3 of 3 stars"
        );
    }
    let player = Player::with_folder(folder.path());
    player.tap("Daily puzzles of Car Match");
    assert!(player.sees("Start a streak"));
    player.taps(&["Play today's puzzle", "Play", "Got it"]);
    for chosen in daily_level(GameId::Car, december(25)).as_car().unwrap().solution().unwrap() {
        player.tap(&chosen.to_string());
    }
    player.wait_for_rest();
    assert!(player.sees("3 of 3 stars") && player.sees("1 day in a row"));
}

#[test]
fn a_missed_day_is_played_from_the_calendar_and_its_prize_is_paid_once_through_a_kill() {
    let mut progress = Progress::default();
    [24, 25]
        .into_iter()
        .for_each(|day| win_any(&mut progress, &daily_level(GameId::Car, december(day))));
    let folder = folder_with(&progress);
    let at_the_calendar = || {
        let player = Player::with_folder(folder.path());
        player.tap("Daily puzzles of Car Match");
        player
    };
    let player = at_the_calendar();
    player.tap("26 December");
    assert!(!player.sees("Play"));
    player.taps(&["23 December", "Play", "Got it"]);
    for chosen in daily_level(GameId::Car, december(23)).as_car().unwrap().solution().unwrap() {
        player.tap(&chosen.to_string());
    }
    player.wait_for_rest();
    let coins = player.coins();
    drop(player);

    let player = at_the_calendar();
    player.tap("Collect your prize");
    drop(player);
    let player = at_the_calendar();
    assert!(player.sees("3 days in a row") && !player.sees("Collect your prize"));
    assert_eq!(player.coins(), coins + 50);
}
