//! Achievements, and the counts behind them.

use std::collections::BTreeSet;

use serde_json::json;
use tinsel_traffic::any_level::GameId;
use tinsel_traffic::christmas::{HeadStart, Silent};
use tinsel_traffic::progress::{ACHIEVEMENTS, Campaign, Origin, Progress, Statistic};

use crate::saving::reloaded;
use crate::support::{car_levels, drawn, level, notation, win_any};
use crate::worlds::with_stars;

#[test]
fn an_old_save_has_those_that_it_earned_and_each_is_paid_once() {
    let campaigns = [GameId::Christmas, GameId::Car].map(Campaign::of);
    let old = with_stars(&campaigns[0], 100, 1);
    let due: Vec<_> = old.achievements_due(&campaigns).iter().map(|it| it.id).collect();
    assert_eq!(due, ["apprentice-elf", "halfway-to-the-pole"]);
    let mut progress = old.clone();
    for _ in 0..2 {
        progress.collect_achievements(&campaigns);
        progress = reloaded(&progress);
        progress.merge(&old);
    }
    assert_eq!(progress.profile.coins, 100 + 25 + 100);
    assert_eq!(
        ACHIEVEMENTS.iter().map(|it| it.id).collect::<BTreeSet<_>>().len(),
        ACHIEVEMENTS.len()
    );
}

#[test]
fn a_move_counts_what_the_player_did_and_not_the_bonus_blast() {
    let counts = |moves: u32| {
        let mut progress = Progress::default();
        let level = level(&drawn("d4=* e4=*"), json!({"moves": moves, "goals": {"score": 1}}));
        progress.start_christmas_level(level, Origin::Campaign, 1, HeadStart::default());
        progress.play(notation("d4-e4"), &mut Silent).unwrap();
        [Statistic::RainbowPairs, Statistic::LastMoveWins, Statistic::BiggestMove]
            .map(|it| progress.profile.statistic(it))
    };
    let ([pairs, last_move, tiles], with_spare_moves) = (counts(1), counts(20));
    assert_eq!((pairs, last_move, with_spare_moves), (1, 1, [1, 0, tiles]));
    assert!(tiles >= 49);
}

#[test]
fn each_lot_adds_its_sets() {
    let mut progress = Progress::default();
    (0..2).for_each(|_| win_any(&mut progress, &car_levels().remove(0).into()));
    assert_eq!(
        [Statistic::Sets, Statistic::PerfectClears].map(|it| progress.profile.statistic(it)),
        [6, 2]
    );
}
