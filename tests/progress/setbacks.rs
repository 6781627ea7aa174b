//! What helps a player who is stuck.

use serde_json::json;
use tinsel_traffic::christmas::{HeadStart, Level, Limit, Silent};
use tinsel_traffic::progress::{Booster, Origin, Progress};

use crate::saving::reloaded;
use crate::support::{RANDOM, drawn, level, lose, lot, notation, queues};

/// The moves that a try starts with, and the Head Starts that are left.
fn start(progress: &mut Progress, level: &Level, origin: Origin) -> (Limit, u32) {
    let wanted = HeadStart { rainbow: false, extra_moves: true };
    progress.start_christmas_level(level.clone(), origin, 1, wanted);
    (progress.board_game().unwrap().budget().left(), progress.profile.stock(Booster::ExtraMoves))
}

#[test]
fn after_three_defeats_in_a_row_a_try_has_its_head_start_for_nothing() {
    let [hard, other] = ["hard", "other"].map(|id| level(&RANDOM, json!({"id": id})));
    let mut progress = Progress::default();
    for defeats in 1..=4 {
        lose(&mut progress, &hard);
        let left = u32::from(defeats >= 3);
        assert_eq!(start(&mut progress.clone(), &hard, Origin::Campaign), (Limit::Moves(13), left));
    }
    assert_eq!(start(&mut progress.clone(), &other, Origin::Campaign).1, 0);
    assert_eq!(start(&mut progress.clone(), &hard, Origin::File).1, 0);
    // Leaving a gift unused does not turn it into stock.
    start(&mut progress, &hard, Origin::Campaign);
    assert_eq!(progress.profile_after_leaving().stock(Booster::Rainbow), 1);

    let easy = level(&drawn(""), json!({"id": "hard", "goals": {"score": 1}}));
    start(&mut progress, &easy, Origin::Campaign);
    progress.play(notation("hammer:a1"), &mut Silent).unwrap();
    assert!(progress.reward().is_some() && !progress.profile.is_gift_due(&hard, Origin::Campaign));
}

#[test]
fn after_the_last_move_a_booster_is_played_but_no_swap() {
    let mut progress = Progress::default();
    lose(&mut progress, &level(&RANDOM, json!({})));
    let swap = progress.board_game().unwrap().board().legal_swaps().iter().next().unwrap();
    assert!(progress.play(swap.into(), &mut Silent).is_err());
    progress.play(notation("frost:3"), &mut Silent).unwrap();
    assert_eq!(progress.profile.stock(Booster::Frost), 1);
    assert_eq!(progress.christmas_attempt().unwrap().extension_price(), Some(60));
}

#[test]
fn after_three_gridlocks_in_a_row_a_lot_has_its_eighth_slot_for_nothing() {
    let kinds = ["red compact", "blue compact", "green compact", "pink compact"];
    let (level, mut progress) = (lot(&queues(&kinds), json!({"id": "hard"})), Progress::default());
    let slots = [(); 5].map(|()| {
        progress.start_car_level(level.clone(), Origin::Campaign);
        progress = reloaded(&progress);
        assert_eq!(progress.stake(), None, "nothing of the player's is in it");
        let slots = progress.car_attempt().unwrap().game().dashboard().bay.size();
        for cell in ["f1", "f2", "f3", "f4", "e1", "e2", "e3", "e4"].into_iter().take(slots) {
            progress.drive(cell.parse().unwrap(), &mut |_| {}).unwrap();
        }
        slots
    });
    assert_eq!((slots, progress.profile.coins), ([7, 7, 7, 8, 8], 100));
}
