//! Whether memory grows with play. Linux only.

use std::time::Duration;

use slint::ComponentHandle;
use tinsel_traffic::any_level::GameId;
use tinsel_traffic::christmas::{Goal, Silent, Zen, ZenBoard, best_visible_swap};
use tinsel_traffic::progress::Campaign;
use tinsel_traffic_ui::{self as ui, AppWindow, GameKind, Shell};

use crate::rig::{Rig, SEED};
use crate::steps::{builder, open_level, swap};

const ROUNDS: usize = 10;
const SWAPS_A_ROUND: usize = 1000;
const STEP: Duration = Duration::from_millis(100);

fn resident_mebibytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find(|line| line.starts_with("VmRSS")).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() / 1024.0
}

fn visit(rig: &mut Rig, open: impl FnOnce(&AppWindow)) {
    rig.frame(open);
    rig.wait(5);
    while !rig.window().global::<ui::Sprites>().invoke_are_ready() {
        rig.wait(1);
    }
}

/// Both worlds, the forest, and each chapter and district: its part of the map, and a level of it.
fn visit_every_place(rig: &mut Rig, round: usize) {
    for (game, id) in [(GameKind::Christmas, GameId::Christmas), (GameKind::Car, GameId::Car)] {
        visit(rig, |window| window.global::<Shell>().invoke_open_world(game));
        for chapter in Campaign::of(id).chapters() {
            visit(rig, |window| open_level(window, game, chapter.levels.end - round));
            visit(rig, |window| window.global::<ui::Session>().invoke_end(ui::Ending::Leave));
            assert_eq!(rig.window().global::<Shell>().get_screen(), ui::Screen::Map);
        }
    }
    visit(rig, |window| window.global::<ui::Forest>().invoke_open());
}

pub fn report() {
    let mut rig = Rig::new(&builder(), None);
    // A twin of the app's board, to choose swaps on.
    let mut zen = Zen::new(ZenBoard::default(), SEED).unwrap();
    for round in 1..=ROUNDS {
        rig.unmeasured(|rig| visit_every_place(rig, round));
        rig.frame(|window| window.global::<ui::Menu>().invoke_open_zen());
        for _ in 0..SWAPS_A_ROUND {
            rig.skip_playback();
            if rig.window().global::<ui::Shell>().get_sheet() == ui::Sheet::Tree {
                rig.window().global::<ui::Shell>().invoke_back();
            }
            let chosen = best_visible_swap(zen.game()).unwrap();
            zen.play(chosen, &mut Silent).unwrap();
            rig.hurried_frame(STEP, |window| {
                swap(window, chosen);
                (0..2).for_each(|_| window.global::<ui::Session>().invoke_frame_passed(100));
            });
        }
        rig.skip_playback();
        assert_eq!(
            rig.window().global::<ui::Play>().get_score() as u64,
            zen.game().tally()[Goal::Score]
        );
        println!("after round {round}: {:.1} MiB", resident_mebibytes());
    }
}
