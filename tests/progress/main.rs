//! Stars, coins and boosters, and the save file that keeps them.

mod earning;
mod saving;
#[path = "../support/mod.rs"]
mod support;

use tinsel_traffic::christmas::{HeadStart, Level, Silent};
use tinsel_traffic::progress::Progress;

/// Plays the first `count` swaps of a level's stored solution.
fn follow_solution(progress: &mut Progress, level: &Level, count: usize) {
    let solution = level.solution().unwrap();
    progress.start(level.clone(), solution.seed, HeadStart::default());
    for &swap in solution.swaps.iter().take(count) {
        progress.play(swap.into(), &mut Silent).unwrap();
    }
}

fn win(progress: &mut Progress, level: &Level) {
    follow_solution(progress, level, usize::MAX);
}
