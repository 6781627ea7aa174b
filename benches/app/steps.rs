//! What several scenes begin with, or do on the way.

use slint::ComponentHandle;
use tinsel_traffic::any_level::{AnyLevel, GameId};
use tinsel_traffic::christmas::{HeadStart, Silent, Swap};
use tinsel_traffic::progress::{Campaign, Origin, Progress};
use tinsel_traffic_ui::{self as ui, AppWindow, GameKind, Session, Sheet, Shell};

use crate::rig::Rig;

pub fn trying(level: serde_json::Value) -> Rig {
    Rig::new(&Progress::default(), Some(AnyLevel::parse(&level.to_string()).unwrap()))
}

pub fn try_again(rig: &mut Rig) {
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

/// The same, with both worlds built and a whole glade of trees.
pub fn builder() -> Progress {
    let mut progress = veteran();
    for campaign in [GameId::Christmas, GameId::Car].map(Campaign::of) {
        while campaign.build(&mut progress.profile).is_some() {}
    }
    progress.open_zen(1);
    progress.zen_mut().unwrap().grow_to(12);
    progress.plant_trees();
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
