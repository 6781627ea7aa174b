//! Random input on every screen. `MONKEY_EVENTS` says how much, and `MONKEY_SEED` which.
//! It finds nothing by label, so it also runs in a release build.

mod auditor;
mod hands;

use std::collections::BTreeSet;
use std::rc::Rc;
use std::{env, fs};

use slint::ComponentHandle;
use slint::platform::{Key, WindowEvent, WindowEventDispatchResult};
use tinsel_traffic::any_level::GameId;
use tinsel_traffic::app::Launch;
use tinsel_traffic::christmas::GROWTH_A_TREE;
use tinsel_traffic::random::{Random, Stream};
use tinsel_traffic::save::export;
use tinsel_traffic_ui as ui;
use tinsel_traffic_ui::{GameKind, Screen, SeatKind, Sheet, Shell};

use self::auditor::Auditor;
use self::hands::Hands;
use crate::calm::grown;
use crate::player::{DRAWS, Player, folder_after, launch};
use crate::structure::all_places;
use crate::transfer::OneFile;

const EVENTS_A_LAUNCH: u64 = 400;
const LAUNCHES_A_SAVE: u64 = 5;
const WAYS_IN: u64 = 10;
const EVENTS_BETWEEN_CHECKS: u64 = 100;

fn setting(name: &str, usual: u64) -> u64 {
    env::var(name).map_or(usual, |value| value.parse().unwrap())
}

type SetDown = fn(&Player);

fn shell(player: &Player) -> Shell<'_> {
    player.app.window().global()
}

/// A start from the home screen that spares the monkey most of the way to each mode.
fn set_down(player: &Player, way: u64, random: &mut Random) {
    let window = player.app.window();
    let (shell, game) =
        (window.global::<Shell>(), [GameKind::Christmas, GameKind::Car][way as usize % 2]);
    shell.invoke_open_menu(game);
    match way % WAYS_IN {
        0 | 1 | 8 | 9 => {
            shell.invoke_open_map(game);
            let open = window.global::<ui::Map>().get_standing().current as usize;
            window.global::<ui::Map>().invoke_open_level(random.below(open + 1) as i32);
            window.global::<ui::Briefing>().invoke_start();
        }
        2 => window.global::<ui::Menu>().invoke_open_zen(),
        3 => window.global::<ui::SprintSetup>().invoke_start(),
        4 => window.global::<ui::Chaos>().invoke_start(),
        5 => window
            .global::<ui::Battle>()
            .invoke_start([SeatKind::Person, SeatKind::Hard][random.below(2)]),
        7 => window.global::<ui::Codex>().invoke_open(),
        _ => window.global::<ui::Menu>().invoke_open_drive(),
    }
}

/// Playback ends, a game that is over shows its result, and Back leads somewhere.
fn assert_not_stuck(player: &Player, auditor: &mut Auditor, hands: &mut Hands) {
    hands.release(player);
    auditor.check(player);
    if !matches!(player.whereabouts().0, Screen::Sprint | Screen::Battle) {
        let rests = (0..1200).any(|_| {
            i_slint_backend_testing::mock_elapsed_time(std::time::Duration::from_millis(100));
            auditor.check(player);
            !player.is_moving()
        });
        assert!(rests, "{:?} never comes to rest", player.whereabouts());
    }
    let start = player.whereabouts();
    if let (Screen::Board | Screen::Lot, Sheet::None) = start {
        assert!(auditor.has_level_in_play(), "{start:?} shows no result");
    }
    let window = player.app.window().window();
    let leads_somewhere = (0..4).any(|_| {
        let answer =
            window.dispatch_event_with_result(WindowEvent::KeyPressed { text: Key::Back.into() });
        window.dispatch_event(WindowEvent::KeyReleased { text: Key::Back.into() });
        auditor.check(player);
        // Android closes an app that does not take it.
        let is_taken = answer.unwrap() == WindowEventDispatchResult::Accepted;
        assert_eq!(is_taken, start != (Screen::Home, Sheet::None), "Back on {start:?}");
        !is_taken || player.whereabouts() != start
    });
    assert!(leads_somewhere, "Back does nothing on {start:?}");
    if player.whereabouts().1 == Sheet::Pause {
        player.press(Key::Back);
    }
}

/// Notes each place that it acts on, and returns how often coins came in.
fn act_at_random(
    player: &Player,
    auditor: &mut Auditor,
    random: Random,
    events: u64,
    seen: &mut BTreeSet<String>,
) -> u32 {
    let (mut hands, mut payouts) = (Hands::new(random), 0);
    for event in 1..=events {
        seen.extend(player.places());
        hands.act(player);
        payouts += u32::from(auditor.check(player));
        if event % EVENTS_BETWEEN_CHECKS == 0 {
            assert_not_stuck(player, auditor, &mut hands);
        }
    }
    payouts
}

#[test]
fn a_monkey_finds_no_panic_no_stuck_screen_and_no_coins_from_nowhere() {
    DRAWS.set(true);
    let saves = [
        (GameId::Car, 0, true),
        (GameId::Christmas, 20, false),
        (GameId::Car, 119, true),
        (GameId::Christmas, 199, true),
    ]
    .map(|(game, levels, collects)| {
        fs::read(folder_after(game, levels, collects).path().join("save.json")).unwrap()
    });
    let (first_seed, launches) =
        (setting("MONKEY_SEED", 0), setting("MONKEY_EVENTS", 4000) / EVENTS_A_LAUNCH);
    let (mut seen, mut payouts) = (BTreeSet::new(), 0);
    let mut auditor = Auditor::default();
    for seed in first_seed..first_seed + launches {
        let mut random = Random::new(seed, Stream::Bot);
        if seed % LAUNCHES_A_SAVE == 0 {
            println!("from MONKEY_SEED={seed}");
            auditor = Auditor::with_save(&saves[random.below(saves.len())]);
        }
        // Its file dialogs are always cancelled, since the auditor knows of no coins from imports.
        let file_dialogs = Some(Rc::new(OneFile(Ok(None).into())) as _);
        let player =
            Player::launch(Launch { seed: Some(seed), file_dialogs, ..launch(auditor.storage()) });
        // Sprites and drawing take longer than all the rest.
        if seed % 15 != 0 {
            player.spare_sprites();
        }
        auditor.check(&player);
        assert_ne!(player.whereabouts().1, Sheet::Notice, "its own save is damaged");
        if player.whereabouts().0 != Screen::Home && (seed < WAYS_IN || random.one_in(2)) {
            player.app.window().global::<ui::Session>().invoke_end(ui::Ending::Leave);
            player.app.window().global::<ui::Confirm>().invoke_accept();
        }
        if !matches!(
            player.whereabouts().0,
            Screen::Board
                | Screen::Lot
                | Screen::Zen
                | Screen::Drive
                | Screen::Chaos
                | Screen::Sprint
                | Screen::Battle
        ) {
            set_down(&player, seed, &mut random);
        }
        payouts += act_at_random(&player, &mut auditor, random, EVENTS_A_LAUNCH, &mut seen);
        if seed % 3 == 0 {
            player.app.window().window().take_snapshot().unwrap();
        }
    }
    // Some places are too far in for chance, so it is set down in them.
    let lit_tree = export(&grown(1, GROWTH_A_TREE));
    let ways: [(&[u8], SetDown); 18] = [
        (&saves[1], |it| shell(it).invoke_open_map(GameKind::Christmas)),
        (&saves[1], |it| it.app.window().global::<ui::Transfer>().invoke_import_progress()),
        (&saves[1], |it| shell(it).invoke_open(Sheet::BattleSetup)),
        (&saves[1], |it| shell(it).invoke_open(Sheet::Scores)),
        (&saves[1], |it| shell(it).invoke_open(Sheet::Shop)),
        (&saves[1], |it| shell(it).invoke_open(Sheet::Look)),
        (&saves[1], |it| shell(it).invoke_open(Sheet::Language)),
        (&saves[1], |it| shell(it).invoke_open(Sheet::SprintSetup)),
        (&saves[1], |it| shell(it).invoke_open(Sheet::RivalChoice)),
        (&saves[3], |it| shell(it).invoke_open(Sheet::PaintShop)),
        (&saves[3], |it| shell(it).invoke_open_world(GameKind::Christmas)),
        (&saves[3], |it| shell(it).invoke_open_calendar(GameKind::Car)),
        (&saves[3], |it| it.app.window().global::<ui::Trophies>().invoke_open()),
        (&saves[1], |it| it.app.window().global::<ui::Forest>().invoke_open()),
        (&lit_tree, |_| {}),
        (&saves[1], |it| shell(it).invoke_play_next_level(GameKind::Car)),
        (&saves[1], |it| {
            shell(it).invoke_play_next_level(GameKind::Car);
            shell(it).invoke_back();
            shell(it).invoke_open(Sheet::Toolbox);
        }),
        (&saves[1], |it| {
            it.app.window().global::<ui::Battle>().invoke_start(SeatKind::Hard);
            it.wait(60.0);
        }),
    ];
    for (seed, (save, set_down)) in (first_seed..).zip(ways) {
        let mut auditor = Auditor::with_save(save);
        let file = OneFile::holding(Vec::new());
        let player =
            Player::launch(Launch { file_dialogs: Some(file), ..launch(auditor.storage()) });
        set_down(&player);
        auditor.check(&player);
        let random = Random::new(seed, Stream::Bot);
        payouts += act_at_random(&player, &mut auditor, random, EVENTS_BETWEEN_CHECKS, &mut seen);
    }
    println!("{} events, {payouts} payouts, on {seen:?}", launches * EVENTS_A_LAUNCH);
    let missed: Vec<String> = all_places().filter(|name| !seen.contains(name)).collect();
    assert!(missed.is_empty(), "it never reached {missed:?}");
}
