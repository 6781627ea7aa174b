//! Sprint and Battle.

use i_slint_backend_testing::{AccessibleRole, ElementHandle};
use slint::platform::Key;
use tempfile::tempdir;
use tinsel_traffic::car::{Battle, BattleBot, Move, Skill};
use tinsel_traffic::platform::{Folder, KeyPlace, Memory, Signal};
use tinsel_traffic::progress::blueprints;

use crate::ink::marks;
use crate::player::{Player, launch, middle, saved};

const MENU: &str = "Modes of Car Match";

pub fn in_battle(rival: &str) -> Player {
    let player = Player::launch(launch(Memory::default()));
    player.tap(MENU);
    player.start_battle(rival);
    assert!(player.sees("Starting in 3"));
    player.wait(3.0);
    player
}

pub fn vehicles_left(player: &Player) -> [usize; 2] {
    let left = |name: &str| player.find(&format!("Vehicles left for {name}"));
    [left("Player 1"), ["Player 2", "Puddle", "Slick"].into_iter().find_map(left)]
        .map(|meter| meter.unwrap().accessible_value().unwrap().parse().unwrap())
}

/// A winning line on the lot that `in_battle` deals.
pub fn winning_line() -> Vec<String> {
    let (mut battle, mut bot) =
        (Battle::deal(blueprints(), &[], 1), BattleBot::new(0, Skill::Hard, 0));
    battle.pass_time(3000);
    let moves = std::iter::from_fn(|| {
        let chosen: Move = bot.think(&mut battle, 9000)?;
        battle.play(0, chosen, &mut |_| {}).ok().map(|()| chosen.to_string())
    });
    moves.collect()
}

pub fn stall(player: &Player, lot: &str, cell: &str) -> slint::LogicalPosition {
    player.free_vehicles(lot).into_iter().find(|(name, _)| name == cell).unwrap().1
}

fn win_race(player: &Player) {
    for cell in winning_line() {
        player.click(stall(player, "Lot", &cell));
        player.wait(0.1);
    }
    player.wait_for_rest();
}

/// Plays any free vehicle whenever it is `name`'s turn.
fn play_round(player: &Player, name: &str) {
    for _ in 0..900 {
        if player.count("StandingRow") > 0 {
            return player.wait(0.4);
        }
        if player.sees(&format!("Turn of {name}"))
            && let Some((_, place)) = player.free_vehicles("Lot").first()
        {
            player.click(*place);
        }
        player.wait(0.5);
    }
    panic!("the round does not end");
}

#[test]
fn a_named_player_plays_a_whole_match_on_a_chosen_blueprint_through_a_kill() {
    let (folder, name) = (tempdir().unwrap(), "Zoë <b>{}");
    let player = Player::with_folder(folder.path());
    player.taps(&[MENU, "Dispatcher Sprint", "Name of player 1"]);
    name.chars().for_each(|letter| player.press(letter));
    player.taps(&[
        "Seat 1 leads",
        "Who has seat 2",
        "Dozy",
        "This rival",
        "Blueprint",
        "Side Street",
    ]);
    assert_eq!(player.description("Who has seat 2"), "Rival");
    player.tap("Start");
    player.tap("End turn");
    assert_eq!(player.value(&format!("Turn of {name}")), "2");
    player.click(player.free_vehicles("Lot")[0].1);
    let free = player.free_vehicles("Lot");
    drop(player);

    let player = Player::with_folder(folder.path());
    assert_eq!(
        (player.value(&format!("Turn of {name}")), player.free_vehicles("Lot")),
        ("1".into(), free)
    );
    player.tap("End turn");
    assert_eq!(player.description("Dashboard of Dozy"), "Has the Traffic Signal");
    let before = saved(folder.path());
    player.click(player.free_vehicles("Lot")[0].1);
    assert_eq!(saved(folder.path()), before, "it is not a person's turn");
    play_round(&player, name);
    assert!(player.sees("Round 1 of 2") && player.sees("Opening Fleet Credits: 10,000"));
    player.tap("Back to the menu");
    assert_eq!(player.description("Dispatcher Sprint"), "Continue your match");
    player.taps(&["Dispatcher Sprint", "Next round"]);
    assert!(player.sees("Turn of Dozy"));
    play_round(&player, name);
    let credits = |name: &str| player.value(&format!("Ledger of {name}")).parse::<i32>().unwrap();
    let winner = if credits(name) > credits("Dozy") { name } else { "Dozy" };
    assert!(player.sees(&format!("{winner} is Grand Marshal of Gearshift City")));
    assert_eq!(player.sees("Dozy beaten! +25 coins"), winner == name);
    player.tap("Back to the menu");
    assert_ne!(player.description("Dispatcher Sprint"), "Continue your match");
}

#[test]
fn the_turn_timer_drives_for_a_player_who_does_not_and_waits_in_the_background() {
    let player = Player::launch(launch(Memory::default()));
    player.taps(&[MENU, "Dispatcher Sprint", "4 players", "Seat 1 leads", "Turn timer", "Start"]);
    assert_eq!(player.count("Dashboard"), 4);
    player.signal(Signal::Left);
    player.wait(30.0);
    player.tap("Resume");
    player.wait(18.0);
    assert!(player.sees("2 seconds left") && player.description("Slot 1") == "empty");
    player.wait(1.6);
    assert_ne!(player.description("Slot 1"), "empty");
    player.wait(1.5);
    assert!(player.sees("Turn of Dozy"));
    player.taps(&["Pause", "Abandon", "Abandon"]);
    assert_eq!(player.description("Dispatcher Sprint"), "1 to 4 players");
}

#[test]
fn a_quick_player_beats_the_computer_and_an_idle_one_is_blocked_and_beaten() {
    let player = in_battle("Puddle");
    win_race(&player);
    assert!(player.sees("Player 1 wins") && player.sees("Puddle beaten! +50 coins"));
    player.wait(1.0);
    player.taps(&["Back to the menu", "Traffic Jam Battle"]);
    assert_eq!((player.description("Puddle"), player.coins()), ("Beaten".into(), 150));
    drop(player);

    let player = in_battle("Slick");
    let before = vehicles_left(&player);
    player.click(player.free_vehicles("Second lot")[0].1);
    assert_eq!(vehicles_left(&player), before, "the computer's lot is its own");
    player.signal(Signal::Left);
    player.wait(20.0);
    assert_eq!(vehicles_left(&player), before);
    player.tap("Resume");
    let mut countdown: Vec<_> = (0..120)
        .filter_map(|_| {
            player.wait(0.5);
            player.find("Traffic Block")?.accessible_value()
        })
        .collect();
    countdown.dedup();
    assert_eq!(countdown[..5], ["5", "4", "3", "2", "1"]);
    assert!(player.sees("Slick wins"));
}

#[test]
fn two_people_share_the_keyboard_or_use_it_beside_the_mouse() {
    let player = in_battle("Two players");
    player.resize(1180.0, 820.0);
    let (full, line) = (vehicles_left(&player)[0], winning_line());
    let steer = |lot: &str, cell: &str, [left, right, up, down]: [char; 4]| {
        for _ in 0..20 {
            let (here, there) = (player.value(lot).into_bytes(), cell.as_bytes());
            player.press(match (here[0].cmp(&there[0]) as i8, here[1].cmp(&there[1]) as i8) {
                (0, 0) => return,
                (1, _) => left,
                (-1, _) => right,
                (_, 1) => up,
                _ => down,
            });
        }
    };
    let arrows = [Key::LeftArrow, Key::RightArrow, Key::UpArrow, Key::DownArrow].map(char::from);
    steer("Lot", &line[0], ['a', 'D', 'w', 's']);
    steer("Second lot", &line[0], arrows);
    player.press(Key::Return);
    assert_eq!(vehicles_left(&player), [full, full - 1]);
    for cell in &line[1..8] {
        player.click(stall(&player, "Second lot", cell));
    }
    player.press(Key::Space);
    assert_eq!(vehicles_left(&player), [full - 1, full - 8]);
    player.press('e');
    assert!(!player.sees("Traffic Block"));
    player.press(Key::Backspace);
    assert_eq!(player.value("Traffic Block"), "5");
}

#[test]
fn the_first_players_keys_go_by_their_place_and_not_their_letter() {
    let player = in_battle("Two players");
    let cursor = || player.value("Lot")[..2].to_owned();
    let mut path = vec![cursor()];
    // As on a French keyboard, whose W and A are elsewhere.
    for (place, letter) in
        [(KeyPlace::W, 'z'), (KeyPlace::A, 'q'), (KeyPlace::Other, 'w'), (KeyPlace::Other, 'a')]
    {
        player.signal(Signal::Key(Some(place)));
        player.press(letter);
        player.signal(Signal::Key(None));
        path.push(cursor());
    }
    assert_eq!(path, ["d4", "d3", "c3", "c3", "c3"]);
}

#[test]
fn a_blocks_countdown_faces_the_player_who_suffers_it() {
    let player = in_battle("Two players");
    for cell in &winning_line()[..8] {
        player.click(stall(&player, "Lot", cell));
    }
    player.tap("Send a block for Player 1");
    let turn_of_countdown = || {
        let mut marks = marks(&player).into_iter();
        marks.find(|it| it.is_on_grid && it.name == "5").unwrap().turn
    };
    assert_eq!(turn_of_countdown(), 180.0);
    player.resize(1180.0, 820.0);
    assert_eq!(turn_of_countdown(), 0.0);
}

#[test]
fn the_far_lot_is_turned_round_in_portrait_and_upright_again_in_landscape() {
    let player = in_battle("Two players");
    let offsets = |lot: &str, sign: f32| {
        let (lot, centre) = (player.get(lot), player.centre(lot));
        let sprites = lot.query_descendants().match_inherits("PlacedSprite").find_all();
        let places = sprites.iter().filter(|it| it.size().width > 0.0).map(middle);
        places
            .map(|it| [it.x - centre.x, it.y - centre.y].map(|it| (sign * it).round()))
            // The district's props round the lot do not turn.
            .filter(|[x, y]| 2.0 * x.abs() < lot.size().width && 2.0 * y.abs() < lot.size().height)
            .collect::<Vec<_>>()
    };
    let is_alike = |sign: f32| {
        let (near, far) = (offsets("Lot", 1.0), offsets("Second lot", sign));
        near.len() > 20
            && near.iter().flatten().zip(far.iter().flatten()).all(|(a, b)| (a - b).abs() <= 1.0)
    };
    assert!(is_alike(-1.0));
    player.resize(1180.0, 820.0);
    assert!(is_alike(1.0));
}

#[test]
fn computer_players_wait_until_the_system_or_any_input_says_that_the_player_is_back() {
    let returns: [fn(&Player); 3] =
        [|it| it.signal(Signal::Returned), |it| it.press('x'), |it| it.tap("Lot")];
    for come_back in returns {
        let folder = tempdir().unwrap();
        let player = Player::with_folder(folder.path());
        player.taps(&[MENU, "Dispatcher Sprint", "Seat 2 leads", "Start"]);
        player.signal(Signal::Left);
        let as_left = saved(folder.path());
        player.wait(10.0);
        assert_eq!(saved(folder.path()), as_left);
        come_back(&player);
        player.wait(3.0);
        assert_ne!(saved(folder.path()), as_left);
    }
}

#[test]
fn each_side_of_a_battle_has_its_own_combo_lamps() {
    let player = in_battle("Two players");
    let lit = |it: ElementHandle| it.accessible_value().unwrap();
    let lamps = || player.find_all("Combo").into_iter().map(lit).collect::<Vec<_>>();
    let has_lit = winning_line().iter().take(9).any(|cell| {
        player.click(stall(&player, "Lot", cell));
        player.wait_for_rest();
        lamps() == ["1", "0"]
    });
    assert!(has_lit);
}

#[test]
fn a_tournament_goes_on_through_universal_gridlock_to_its_third_blueprint() {
    let player = Player::launch(launch(Memory::default()));
    player.taps(&[MENU, "Dispatcher Sprint", "1 player", "Tournament", "Start"]);
    let mut gridlocks = 0;
    for round in 1..=3 {
        while player.sees("Turn of Player 1") && player.count("StandingRow") == 0 {
            let bay: Vec<_> = (1..=7).map(|it| player.description(&format!("Slot {it}"))).collect();
            let alike = |cell: &String| {
                bay.iter().filter(|it| player.description(cell).starts_with(*it)).count()
            };
            let worst = player.free_vehicles("Lot").into_iter().min_by_key(|it| alike(&it.0));
            player.click(worst.unwrap().1);
            player.wait_for_rest();
        }
        gridlocks += usize::from(player.sees("Universal gridlock: every bay is full."));
        if round < 3 {
            assert!(player.sees(&format!("Round {round} of 3")));
            player.tap("Next round");
        }
    }
    assert!(player.sees("That is your best here!"));
    assert!(gridlocks == 3 && player.sees("Match over!") && player.sees("Gridlock: -3,000"));
}

#[test]
fn a_battle_comes_back_paused_and_goes_on_to_a_result_that_waits_to_be_seen() {
    let folder = tempdir().unwrap();
    let start = || Player::launch(launch(Folder::new(folder.path())));
    let (player, line) = (start(), winning_line());
    player.taps(&[MENU, "Traffic Jam Battle", "Puddle", "Race!"]);
    player.wait(7.0);
    player.click(stall(&player, "Lot", &line[0]));
    let (left, free) = (vehicles_left(&player), player.free_vehicles("Second lot"));
    assert!(left[1] < left[0], "both have moved");
    drop(player);

    let player = start();
    player.wait(20.0);
    assert!(player.sees("Paused"));
    assert_eq!((vehicles_left(&player), player.free_vehicles("Second lot")), (left, free));
    player.tap("Resume");
    for cell in &line[1..] {
        player.click(stall(&player, "Lot", cell));
    }
    player.wait(0.3);
    drop(player);

    let player = start();
    assert!(player.sees("Player 1 wins"));
    player.wait(0.4);
    player.tap("Back to the menu");
    assert_eq!(saved(folder.path()).battle(), None);
}

#[test]
fn a_sprint_that_is_left_at_its_last_move_still_shows_its_result() {
    let folder = tempdir().unwrap();
    let player = Player::with_folder(folder.path());
    player.taps(&[MENU, "Dispatcher Sprint", "1 player", "Start"]);
    while !saved(folder.path()).sprint().unwrap().is_over() {
        player.wait_for_rest();
        player.click(player.free_vehicles("Lot")[0].1);
    }
    player.taps(&["Pause", "Finish later", "Dispatcher Sprint"]);
    assert!(player.sees("Match over!"));
    drop(player);

    let player = Player::with_folder(folder.path());
    assert!(player.sees("Match over!"));
    player.tap("Back to the menu");
    assert_eq!(player.description("Dispatcher Sprint"), "1 to 4 players");
}

#[test]
fn my_bay_stays_through_a_computers_turn_and_its_vehicle_goes_to_its_dashboard() {
    let player = Player::launch(launch(Memory::default()));
    player.taps(&[MENU, "Dispatcher Sprint", "Seat 1 leads", "Start"]);
    player.click(player.free_vehicles("Lot")[0].1);
    player.wait_for_rest();
    let mine = player.description("Slot 1");
    let theirs = || {
        let slots = player
            .get("Dashboard of Dozy")
            .query_descendants()
            .match_accessible_role(AccessibleRole::ListItem);
        slots.find_first().unwrap().accessible_description().unwrap()
    };
    assert!(mine != "empty" && theirs() == "empty");
    player.tap("End turn");
    assert!(player.sees("Turn of Dozy"));
    let comes_back = (0..80).any(|_| {
        assert_eq!(
            (player.description("Slot 1"), player.description("Slot 2")),
            (mine.clone(), "empty".into())
        );
        player.wait(0.1);
        player.sees("Turn of Player 1")
    });
    assert!(comes_back && theirs() != "empty");
}

#[test]
fn on_a_phone_my_lot_is_the_large_one_against_the_computer_only() {
    for (rival, is_larger) in [("Puddle", true), ("Two players", false)] {
        let player = in_battle(rival);
        for (width, height) in [(390.0, 844.0), (360.0, 640.0), (844.0, 390.0), (640.0, 360.0)] {
            player.resize(width, height);
            let [mine, theirs] = ["Lot", "Second lot"].map(|it| player.get(it).size().width);
            assert!(
                if is_larger { mine > 1.25 * theirs } else { mine == theirs },
                "{width}x{height}: {mine}, {theirs}"
            );
        }
    }
}

#[test]
fn a_race_that_is_won_offers_the_next_rival_and_keeps_its_ledger_for_a_tap() {
    let player = in_battle("Dozy");
    win_race(&player);
    player.wait(1.0);
    assert_eq!(player.count("LedgerTable"), 0);
    player.tap("Ledger of Player 1");
    assert_eq!(player.count("LedgerTable"), 1);
    player.tap("Next: Puddle");
    assert!(player.sees("Starting in 3") && player.sees("Vehicles left for Puddle"));
}
