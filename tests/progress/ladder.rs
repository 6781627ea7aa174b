//! Wins over rivals, and the best solo Sprint.

use tinsel_traffic::car::{OPENING_CREDITS, Seat, Setup, Skill, Sprint};
use tinsel_traffic::progress::{GameCounts, Ladder, Progress, blueprints};

use crate::saving::reloaded;

/// The person plays as well as the turn timer would.
fn play_sprint(progress: &mut Progress, setup: &Setup, seed: u64) -> Sprint {
    progress.start_sprint(Sprint::new(setup.clone(), blueprints(), &[], seed));
    loop {
        let sprint = progress.sprint().unwrap().clone();
        match sprint.computer_play().map(|(play, _)| play).or(sprint.forced_play()) {
            Some(play) => progress.play_sprint(play, &mut |_| {}).unwrap(),
            None if sprint.is_over() => return sprint,
            None => progress.next_sprint_round().unwrap(),
        }
    }
}

#[test]
fn every_win_is_recorded_against_its_own_rival_and_only_the_first_pays() {
    let seats = [None, Some(Skill::Learner), Some(Skill::Champion)].map(Seat::of).into();
    let (setup, mut progress, mut wins) =
        (Setup { seats, ..Setup::default() }, Progress::default(), [0, 0]);
    for seed in 0..4 {
        let sprint = play_sprint(&mut progress, &setup, seed);
        for (seat, wins) in (1..).zip(&mut wins) {
            *wins += u32::from(sprint.ledger(0).total() > sprint.ledger(seat).total());
        }
        progress = reloaded(&progress);
    }
    let record = |ladder, rival| progress.profile.record_against(ladder, rival);
    assert!(wins[0] > 1 && wins[1] == 0, "{wins:?}");
    assert_eq!(
        [Skill::Learner, Skill::Champion].map(|it| record(Ladder::Sprint, it)),
        wins.map(|won| GameCounts { finished: 4, won })
    );
    assert_eq!(
        (record(Ladder::Battle, Skill::Learner), progress.profile.coins),
        (GameCounts::default(), 125)
    );
}

#[test]
fn computers_that_play_each_other_win_the_player_nothing() {
    let seats = [Skill::Learner, Skill::Champion].map(|it| Seat::of(Some(it))).into();
    let mut progress = Progress::default();
    play_sprint(&mut progress, &Setup { seats, ..Setup::default() }, 1);
    assert_eq!(
        (progress.profile.rivals_beaten_in(Ladder::Sprint), progress.profile.coins),
        (0, 100)
    );
}

#[test]
fn a_solo_sprint_keeps_its_best_for_each_blueprint() {
    let (setup, mut progress) =
        (Setup { seats: vec![Seat::of(None)], ..Setup::default() }, Progress::default());
    let scores = [1, 2, 3, 4]
        .map(|seed| OPENING_CREDITS + play_sprint(&mut progress, &setup, seed).ledger(0).total());
    let profile = reloaded(&progress).profile;
    assert_eq!(profile.solo_best(&setup), scores.iter().max().map(|&it| it as u64));
    assert_eq!(profile.solo_best(&Setup { blueprint: "side-street".into(), ..setup }), None);
}

#[test]
fn no_rival_has_two_seats() {
    let mut setup = Setup::default();
    setup.set_seat_count(4);
    setup.fill_seat(1, Some(Skill::Steady));
    let seated: Vec<_> = setup.seats.iter().map(|it| it.computer).collect();
    assert_eq!(seated, [None, Some(Skill::Steady), Some(Skill::Easy), Some(Skill::Learner)]);
}
