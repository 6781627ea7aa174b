//! Scenes of Car Match.

use serde_json::json;
use slint::{ComponentHandle, Model};
use tinsel_traffic::any_level::GameId;
use tinsel_traffic::car::{Move, Paint, Seat, Setup, Skill};
use tinsel_traffic::progress::{Campaign, Progress, blueprints};
use tinsel_traffic_ui::{self as ui, AppWindow, GameKind, SeatKind, Sheet, Shell};

use crate::rig::{Frame, Rig};
use crate::steps::{open_level, try_again, trying, veteran};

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

/// Sets of vans, each a convoy hard behind the last, and then the win.
pub fn convoys() -> Vec<Frame> {
    let van = |place: usize| {
        let (column, paint) = (['a', 'c', 'e'][place % 3], Paint::ALL[place / 3].name());
        format!("{column}{} {paint} van west", place / 3 + 1)
    };
    let mut rig = trying(json!({
        "version": 1, "game": "car", "name": "Bench", "size": [6, 8], "exits": {"west": "all"},
        "moves": 30, "goal": "clear", "stars": [1, 2, 3], "vehicles": Vec::from_iter((0..24).map(van)),
    }));
    for _ in 0..2 {
        try_again(&mut rig);
        for place in 0..24 {
            rig.frame(|window| {
                window.global::<ui::Lot>().invoke_cell_chosen(0, place % 3 * 2, place / 3)
            });
            rig.wait(9);
        }
        rig.wait_for_rest();
        rig.wait(120);
        assert_eq!(rig.window().global::<Shell>().get_sheet(), Sheet::Victory);
    }
    rig.frames
}

/// The last lot with a hint before each move, saved as it goes.
pub fn hinted_lot() -> Vec<Frame> {
    let (progress, campaign) = (veteran(), Campaign::of(GameId::Car));
    let (mut rig, last) = (Rig::new(&progress, None), campaign.levels().len() - 1);
    rig.unmeasured(|rig| {
        rig.frame(|window| open_level(window, GameKind::Car, last));
        rig.wait(60);
    });
    for &chosen in &campaign.levels()[last].as_car().unwrap().solution().unwrap()[..20] {
        let (Move::Point(spot) | Move::Tow(spot)) = chosen else { continue };
        rig.frame(|window| window.global::<ui::CarLevel>().invoke_hint());
        rig.wait(20);
        rig.frame(|window| {
            let lot = window.global::<ui::Lot>();
            if lot.get_bays().row_data(0).unwrap().is_towing != (chosen == Move::Tow(spot)) {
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
    assert!(vehicles_left(&rig) + 5 <= at_first);
    rig.frames
}
