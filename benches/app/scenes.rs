//! What is played while frames are timed. Each scene checks that it happened.

use serde_json::json;
use slint::platform::{PointerEventButton, WindowEvent};
use slint::{ComponentHandle, LogicalPosition, Model};
use tinsel_traffic::any_level::{AnyLevel, GameId};
use tinsel_traffic::car::{Move, Paint, Seat, Setup, Skill};
use tinsel_traffic::christmas::{Cell, HeadStart, Silent, Swap};
use tinsel_traffic::progress::{Campaign, Origin, Progress, blueprints};
use tinsel_traffic_ui::{self as ui, AppWindow, GameKind, Screen, SeatKind, Session, Sheet, Shell};

use crate::rig::{Frame, Rig};

fn trying(level: serde_json::Value) -> Rig {
    Rig::new(&Progress::default(), Some(AnyLevel::parse(&level.to_string()).unwrap()))
}

fn try_again(rig: &mut Rig) {
    rig.unmeasured(|rig| {
        rig.frame(|window| {
            window.global::<Session>().invoke_end(ui::Ending::Restart);
            // Whichever of the two that has opened.
            window.global::<ui::Briefing>().invoke_start();
            window.global::<ui::Confirm>().invoke_accept();
        });
        rig.wait_for_rest();
    });
}

pub fn swap(window: &AppWindow, swap: Swap) {
    for cell in [swap.from, swap.to] {
        window.global::<ui::Play>().invoke_cell_chosen(cell.column() as i32, cell.row() as i32);
    }
}

/// Both campaigns won, which makes the largest save.
pub fn veteran() -> Progress {
    let mut progress = Progress::default();
    for campaign in [GameId::Christmas, GameId::Car].map(Campaign::of) {
        for level in campaign.levels() {
            if let Some((level, solution)) =
                level.as_christmas().and_then(|it| Some((it, it.solution()?)))
            {
                progress.start_christmas_level(
                    level.clone(),
                    Origin::Campaign,
                    solution.seed,
                    HeadStart::default(),
                );
                solution
                    .swaps
                    .iter()
                    .for_each(|&it| progress.play(it.into(), &mut Silent).unwrap());
            } else if let Some(level) = level.as_car() {
                progress.start_car_level(level.clone(), Origin::Campaign);
                level
                    .solution()
                    .unwrap()
                    .iter()
                    .for_each(|&it| progress.drive(it, &mut |_| {}).unwrap());
            }
            (0..2).for_each(|_| campaign.collect_award(&mut progress.profile));
        }
    }
    progress.leave();
    progress
}

/// Past any card that introduces a mechanic.
pub fn open_level(window: &AppWindow, game: GameKind, index: usize) {
    let shell = window.global::<Shell>();
    shell.invoke_open_map(game);
    window.global::<ui::Map>().invoke_open_level(index as i32);
    window.global::<ui::Briefing>().invoke_start();
    if shell.get_sheet() == Sheet::Card {
        shell.invoke_back();
    }
    assert_eq!(window.global::<Session>().get_number(), index as i32 + 1);
}

pub fn two_rainbows() -> Vec<Frame> {
    let mut board = vec![". . . . . . . . . . ."; 11];
    board[5] = ". . . . . * * . . . .";
    let mut rig = trying(json!({
        "version": 1, "game": "christmas", "name": "Bench", "moves": 9,
        "goals": {"score": 1_000_000_000}, "stars": [1, 2, 3], "board": board,
    }));
    for _ in 0..6 {
        try_again(&mut rig);
        rig.frame(|window| swap(window, Swap { from: Cell::new(5, 5), to: Cell::new(6, 5) }));
        rig.wait_for_rest();
        assert!(rig.window().global::<ui::Play>().get_score() > 119 * 60);
    }
    rig.frames
}

/// A car sets off every tenth of a second, until a quarter of them have gone.
pub fn full_lot() -> Vec<Frame> {
    let car = |cell: usize| {
        let (column, paint) =
            (char::from(b'a' + (cell % 12) as u8), Paint::ALL[cell / 3 % 8].name());
        format!("{column}{} {paint} sedan west", cell / 12 + 1)
    };
    let mut rig = trying(json!({
        "version": 1, "game": "car", "name": "Bench", "size": [12, 12], "exits": {"west": "all"},
        "moves": 200, "goal": "clear", "stars": [1, 2, 3], "vehicles": Vec::from_iter((0..144).map(car)),
    }));
    for _ in 0..3 {
        try_again(&mut rig);
        for cell in 0..36 {
            rig.frame(|window| {
                window.global::<ui::Lot>().invoke_cell_chosen(0, cell % 12, cell / 12)
            });
            rig.wait(5);
        }
        let layers = rig.window().global::<ui::Lot>().get_layers();
        assert!(layers.row_data(0).unwrap().drivers.row_count() >= 5);
    }
    rig.frames
}

/// The last lot with a hint before each move, saved as it goes.
pub fn hinted_lot() -> Vec<Frame> {
    let (progress, campaign) = (veteran(), Campaign::of(GameId::Car));
    let (mut rig, last) = (Rig::new(&progress, None), campaign.levels().len() - 1);
    rig.unmeasured(|rig| {
        rig.frame(|window| open_level(window, GameKind::Car, last));
        rig.wait(30);
    });
    for &chosen in &campaign.levels()[last].as_car().unwrap().solution().unwrap()[..20] {
        let (Move::Point(spot) | Move::Tow(spot)) = chosen else { continue };
        rig.frame(|window| window.global::<ui::CarLevel>().invoke_hint());
        rig.wait(20);
        rig.frame(|window| {
            let lot = window.global::<ui::Lot>();
            if lot.get_lots().row_data(0).unwrap().is_towing != (chosen == Move::Tow(spot)) {
                lot.invoke_toggle_tow();
            }
            lot.invoke_cell_chosen(0, spot.column as i32, spot.row as i32);
        });
        rig.wait(10);
    }
    assert!((rig.window().global::<Shell>().get_coins() as u32) < progress.profile.coins);
    rig.frames
}

/// Twenty seconds of four champions on the largest blueprint.
pub fn computers_sprint() -> Vec<Frame> {
    let largest = blueprints().iter().max_by_key(|it| it.capacity()).unwrap();
    let mut progress = veteran();
    progress.profile.sprint_setup = Setup {
        seats: vec![Seat::of(Some(Skill::Champion)); 4],
        blueprint: largest.id().to_owned(),
        ..Setup::default()
    };
    race(&progress, |window| window.global::<ui::SprintSetup>().invoke_start())
}

/// Twenty seconds against the fox.
pub fn battle() -> Vec<Frame> {
    race(&veteran(), |window| window.global::<ui::Battle>().invoke_start(SeatKind::Hard))
}

fn race(progress: &Progress, start: fn(&AppWindow)) -> Vec<Frame> {
    let mut rig = Rig::new(progress, None);
    rig.unmeasured(|rig| {
        rig.frame(start);
        rig.wait(60);
    });
    let vehicles_left = |rig: &Rig| {
        let contenders = rig.window().global::<ui::Rivals>().get_contenders();
        contenders.row_data(1).unwrap().vehicles_left
    };
    let at_first = vehicles_left(&rig);
    rig.wait(1200);
    assert!(vehicles_left(&rig) + 10 <= at_first);
    rig.frames
}

fn swipe_up(rig: &mut Rig) {
    const STEPS: u8 = 15;
    let at = |step: u8| LogicalPosition::new(10.0, 750.0 - 42.0 * f32::from(step));
    let button = PointerEventButton::Left;
    let press = WindowEvent::PointerPressed { position: at(0), button };
    let moves = (1..=STEPS).map(|step| WindowEvent::PointerMoved { position: at(step) });
    let release = WindowEvent::PointerReleased { position: at(STEPS), button };
    for event in [press].into_iter().chain(moves).chain([release]) {
        rig.frame(|window| window.window().dispatch_event(event));
    }
}

/// Swiping down each map and the Codex, at three screens a second.
pub fn scrolling() -> Vec<Frame> {
    let mut rig = Rig::new(&veteran(), None);
    let screens: [fn(&AppWindow); 3] = [
        |it| it.global::<Shell>().invoke_open_map(GameKind::Christmas),
        |it| it.global::<Shell>().invoke_open_map(GameKind::Car),
        |it| it.global::<ui::Codex>().invoke_open(),
    ];
    for (open, swipes) in screens.into_iter().zip([18, 18, 5]) {
        rig.unmeasured(|rig| {
            rig.frame(open);
            rig.wait(60);
        });
        let before = rig.pixels.clone();
        (0..swipes).for_each(|_| swipe_up(&mut rig));
        // More than the fairy lights would change by themselves.
        let changed = rig.pixels.iter().zip(before).filter(|(now, then)| now.red != then.red);
        assert!(changed.count() > rig.pixels.len() / 5);
    }
    rig.frames
}

/// Into each mode in turn, with two thirds of a second in each.
pub fn changing_screens() -> Vec<Frame> {
    let mut rig = Rig::new(&veteran(), None);
    type Press = fn(&AppWindow);
    let steps: [(Press, Screen); 8] = [
        (|it| open_level(it, GameKind::Christmas, 164), Screen::Board),
        (|it| open_level(it, GameKind::Car, 119), Screen::Lot),
        (|it| it.global::<Shell>().invoke_open_map(GameKind::Christmas), Screen::Map),
        (|it| it.global::<Shell>().invoke_open_calendar(GameKind::Car), Screen::Calendar),
        (|it| it.global::<ui::Menu>().invoke_open_zen(), Screen::Zen),
        (|it| it.global::<ui::Chaos>().invoke_start(), Screen::Chaos),
        (|it| it.global::<ui::SprintSetup>().invoke_start(), Screen::Sprint),
        (|it| it.global::<ui::Battle>().invoke_start(SeatKind::Hard), Screen::Battle),
    ];
    for (press, screen) in steps {
        rig.frame(press);
        rig.wait(40);
        assert_eq!(rig.window().global::<Shell>().get_screen(), screen);
    }
    rig.frames
}
