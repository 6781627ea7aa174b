//! What the screen says is so.

use std::cell::Cell;
use std::rc::Rc;

use i_slint_backend_testing::ElementQuery;
use serde_json::json;
use tinsel_traffic::any_level::GameId;
use tinsel_traffic::app::Launch;
use tinsel_traffic::platform::{Folder, Memory};
use tinsel_traffic::progress::{Origin, Progress, daily_level};

use crate::player::{Player, december, folder_with, launch, middle};
use crate::rivals::in_battle;
use crate::support::{lot, queues, win_any};
use crate::tour::tour;

#[test]
fn a_daily_from_an_earlier_day_shows_its_date_and_says_that_todays_is_waiting() {
    let (level, mut progress) = (daily_level(GameId::Car, december(20)), Progress::default());
    let level = level.as_car().unwrap();
    progress.start_car_level(level.clone(), Origin::Daily);
    let folder = folder_with(&progress);
    let player = Player::launch(launch(Folder::new(folder.path())));
    player.tap("Got it");
    assert!(player.sees("Daily, 20 Dec"));
    for chosen in level.solution().unwrap() {
        player.tap(&chosen.to_string());
    }
    player.wait_for_rest();
    assert!(
        player.sees("Daily for 20 Dec done!") && player.sees("Today's puzzle is still to play.")
    );
    assert!(!player.sees("0 days in a row"));
}

#[test]
fn home_that_is_left_open_notices_midnight() {
    let mut progress = Progress::default();
    win_any(&mut progress, &daily_level(GameId::Car, december(25)));
    let (folder, day) = (folder_with(&progress), Rc::new(Cell::new(25)));
    let today = Box::new({
        let day = day.clone();
        move || december(day.get())
    });
    let player = Player::launch(Launch { today, ..launch(Folder::new(folder.path())) });
    assert_eq!(player.description("Daily puzzles of Car Match"), "Won today");
    day.set(26);
    player.wait(21.0);
    assert_eq!(player.description("Daily puzzles of Car Match"), "Today's is still to play");
}

#[test]
fn a_battle_names_the_bay_that_is_gridlocked() {
    for (rival, cause) in
        [("Puddle", "Your bay is gridlocked."), ("Two players", "Player 1's bay is gridlocked.")]
    {
        let player = in_battle(rival);
        let mut sent: Vec<String> = Vec::new();
        while sent.len() < 7 {
            let kind =
                |cell: &str| player.find_all(cell)[0].accessible_description().unwrap().to_string();
            let alike = |cell: &str| sent.iter().filter(|it| **it == kind(cell)).count();
            let (cell, place) =
                player.free_vehicles("Lot").into_iter().min_by_key(|it| alike(&it.0)).unwrap();
            sent.push(kind(&cell));
            player.click(place);
        }
        player.wait(0.5);
        player.wait_for_rest();
        assert!(player.sees(cause), "{cause}");
    }
}

#[test]
fn a_quota_that_is_only_just_met_says_how_to_earn_more_stars() {
    for (stars, is_advised) in [([100, 200, 300], true), ([98, 99, 100], false)] {
        let fields = json!({"goal": {"score": 100}, "stars": stars});
        let player = Player::trying(lot(&queues(&["red compact", "blue compact"]), fields));
        player.taps(&["f1", "e1", "d1"]);
        player.wait_for_rest();
        player.wait(2.0);
        assert!(player.sees("Level complete!"));
        assert_eq!(player.sees("For more stars, finish on a big set."), is_advised, "{stars:?}");
    }
}

#[test]
fn a_quota_asks_for_more_points_and_its_rescue_warns_of_no_bonus() {
    let player = Player::trying(lot(&queues(&["red sedan"]), json!({"goal": {"score": 300}})));
    player.taps(&["f1", "e1", "d1"]);
    player.wait_for_rest();
    assert!(player.sees("Short of the quota") && player.sees("Score 100 more points"));
    drop(player);

    let kinds = ["red compact", "blue compact", "green compact", "pink compact"];
    let goals = [(json!({"goal": {"score": 300}, "moves": 9}), false), (json!({}), true)];
    for (fields, is_warned) in goals {
        let player = Player::trying(lot(&queues(&kinds), fields));
        player.taps(&["f1", "f2", "f3", "e1", "e2", "e3", "f4"]);
        player.wait_for_rest();
        assert!(player.sees("A rescue frees 3 slots."));
        assert_eq!(player.sees("Playing on forfeits the Perfect bonus."), is_warned);
    }
}

#[test]
fn every_grey_button_says_why_when_it_is_tapped() {
    let mut reasons = Vec::new();
    tour(&[], |player, screen| {
        let frame = match screen {
            "lit-tree" => "TreeSheet",
            "looking-at-lot" => "LookSheet",
            _ => "SheetFrame",
        };
        let dialog =
            ElementQuery::from_root(player.app.window()).match_inherits(frame).find_first();
        let query = dialog
            .map_or(ElementQuery::from_root(player.app.window()), |it| it.query_descendants());
        for button in query.match_inherits("Pressable").find_all() {
            let is_in_view = (90.0..720.0).contains(&middle(&button).y) || !screen.ends_with("map");
            if button.accessible_enabled() == Some(false) && is_in_view {
                player.click(middle(&button));
                player.wait(0.04);
                let tip = ElementQuery::from_root(player.app.window())
                    .match_inherits("TipBubble")
                    .find_first();
                let tip =
                    tip.unwrap_or_else(|| panic!("{screen}: {:?}", button.accessible_label()));
                reasons.push(tip.accessible_label().unwrap());
                player.click(middle(&tip));
                player.wait(0.4);
            }
        }
    });
    for reason in ["Win level 6 to open this one.", "There is no move to undo."] {
        assert!(reasons.iter().any(|it| it == reason), "{reason}");
    }
}

#[test]
fn the_purse_is_beside_the_hint_and_the_hint_says_what_it_lacks() {
    let player = Player::launch(launch(Memory::default()));
    player.taps(&["Shop", "Buy Elf Hammer", "Buy Head Start", "Buy Sleigh Swap"]);
    assert!(player.sees("You need 60 more coins."));
    player.taps(&["Close", "Map of Car Match", "Level 1", "Play", "Hint"]);
    assert!(player.sees("You have 0 coins.") && player.sees("You need 5 more coins."));
    player.wait(3.0);
    assert!(!player.sees("You need 5 more coins."));
}

#[test]
fn the_codex_and_each_page_of_it_have_a_key() {
    let player = Player::launch(launch(Memory::default()));
    player.taps(&["Map of Car Match", "Blueprint Codex", "Corner Shop"]);
    for mark in ["Stall", "Deck 2", "Deck 3", "Wall", "Exit", "No exit"] {
        assert_eq!(player.find_all(mark).len(), 2, "{mark}");
    }
}
