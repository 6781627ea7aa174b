//! Whether memory grows with play. Linux only.

use std::time::Duration;

use slint::ComponentHandle;
use tinsel_traffic::christmas::{Goal, Silent, Zen, ZenBoard, best_visible_swap};
use tinsel_traffic_ui::{self as ui, GameKind};

use crate::rig::Rig;
use crate::scenes::{open_level, swap, veteran};

const SWAPS_A_LEVEL: usize = 100;
const STEP: Duration = Duration::from_millis(100);

fn resident_mebibytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find(|line| line.starts_with("VmRSS")).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() / 1024.0
}

pub fn report() {
    let mut rig = Rig::new(&veteran(), None);
    // A twin of the app's board, to choose swaps on.
    let mut zen = Zen::new(ZenBoard::default(), 1).unwrap();
    for round in 1..=100 {
        let (game, level) =
            if round % 2 == 0 { (GameKind::Car, round) } else { (GameKind::Christmas, 2 * round) };
        rig.unmeasured(|rig| {
            rig.frame(|window| open_level(window, game, level));
            rig.wait(15);
            rig.frame(|window| window.global::<ui::Menu>().invoke_open_zen());
        });
        for _ in 0..SWAPS_A_LEVEL {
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
        if round == 10 || round == 100 {
            let (swaps, memory) = (round * SWAPS_A_LEVEL, resident_mebibytes());
            println!("after {swaps} Zen moves and {round} levels: {memory:.1} MiB");
        }
    }
}
