//! The laws by which two saves meet.

use proptest::collection::{btree_map, btree_set, vec};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use tinsel_traffic::car::{Mechanic, Setup, Sprint};
use tinsel_traffic::christmas::{Silent, best_visible_swap};
use tinsel_traffic::progress::{Gains, Origin, Progress, blueprints};
use tinsel_traffic::save::import;

use crate::saving::{fixture, reloaded, some_progress};
use crate::support::car_levels;

/// Few names and small numbers, so that two profiles often overlap and tie.
fn profile() -> impl Strategy<Value = Value> {
    let records = || {
        let record = (1..=3_u8, 0..5_u64, proptest::option::of(1..4_u32)).prop_map(
            |(stars, score, moves)| json!({"stars": stars, "best_score": score, "fewest_moves": moves}),
        );
        btree_map("[a-e]", record, 0..5)
    };
    let scores = vec((1..30_u64, "[xy]"), 0..=10).prop_map(|mut scores| {
        scores.sort_by(|a, b| b.cmp(a));
        scores.iter().map(|(score, day)| json!({"score": score, "day": day})).collect::<Value>()
    });
    let inventory = btree_map("hammer|frost|wand", 0..4_u32, 0..3);
    let names = || btree_set("[a-e]", 0..4);
    (0..300_u32, inventory, any::<bool>(), records(), records(), names(), names(), scores).prop_map(
        |(coins, inventory, hints, christmas, car, awards, met, chaos_scores)| {
            json!({
                "coins": coins, "inventory": inventory, "settings": {"hints": hints},
                "christmas": christmas, "car": car, "awards": awards, "met": met,
                "chaos_scores": chaos_scores,
            })
        },
    )
}

fn play_zen(progress: &mut Progress, swaps: u64) {
    progress.open_zen(swaps);
    for _ in 0..swaps {
        let swap = best_visible_swap(progress.board_game().unwrap()).unwrap();
        progress.play(swap.into(), &mut Silent).unwrap();
    }
}

fn progress() -> impl Strategy<Value = Progress> {
    let lot = car_levels().remove(0);
    (profile(), vec((0..5, 0..3_u64), 0..3)).prop_map(move |(profile, games)| {
        let mut progress =
            import(json!({"version": 2, "profile": profile}).to_string().as_bytes()).unwrap();
        for (game, seed) in games {
            match game {
                0 => play_zen(&mut progress, seed),
                1 => progress.start_sprint(Sprint::new(
                    Setup::default(),
                    blueprints(),
                    &Mechanic::FOR_RIVALS,
                    seed,
                )),
                2 => progress.start_car_level(lot.clone(), Origin::Campaign),
                3 => progress.start_run(seed, "2026-12-25".parse().unwrap()),
                _ => progress.leave(),
            }
        }
        progress
    })
}

fn merged(own: &Progress, other: &Progress) -> Progress {
    let mut merged = own.clone();
    merged.merge(other);
    merged
}

/// All of a profile that no side has first claim to.
fn earnings(progress: &Progress) -> Value {
    let mut profile = json!(progress.profile);
    profile["settings"].take();
    // Which of two equal scores makes the last place is for the side that was there first.
    profile["chaos_scores"] = progress.profile.chaos_scores().iter().map(|it| it.score).collect();
    profile
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200, rng_seed: RngSeed::Fixed(14), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn doing_it_twice_changes_nothing(a in progress(), b in progress()) {
        let once = merged(&a, &b);
        prop_assert_eq!(&merged(&a, &a), &a);
        prop_assert_eq!(&merged(&once, &b), &once);
        prop_assert_eq!(&merged(&once, &a), &once);
        prop_assert!(once.gains_from(&b).is_empty() && once.has_achieved_all_of(&b));
        prop_assert_eq!(reloaded(&once), once);
    }

    #[test]
    fn the_order_makes_no_difference_to_what_was_earned(a in progress(), b in progress(), c in progress()) {
        prop_assert_eq!(earnings(&merged(&a, &b)), earnings(&merged(&b, &a)));
        prop_assert_eq!(earnings(&merged(&merged(&a, &b), &c)), earnings(&merged(&a, &merged(&b, &c))));
    }

    #[test]
    fn each_figure_is_the_better_of_the_two_and_never_their_sum(a in progress(), b in progress()) {
        let [ours, theirs, both] = [&a, &b, &merged(&a, &b)].map(|it| json!(it.profile));
        let figures = |pointer: &str| {
            [&ours, &theirs, &both].map(|profile| profile.pointer(pointer).and_then(Value::as_u64))
        };
        let mut highest = vec!["/coins".to_owned()];
        highest.extend(["hammer", "frost", "wand"].map(|booster| format!("/inventory/{booster}")));
        for (game, level) in ["christmas", "car"].into_iter().flat_map(|it| ('a'..='e').map(move |id| (it, id))) {
            highest.extend(["stars", "best_score"].map(|field| format!("/{game}/{level}/{field}")));
            let [ours, theirs, both] = figures(&format!("/{game}/{level}/fewest_moves"));
            prop_assert_eq!(both, ours.into_iter().chain(theirs).min());
        }
        for pointer in highest {
            let [ours, theirs, both] = figures(&pointer);
            prop_assert_eq!(both, ours.max(theirs), "{}", pointer);
        }
        for (set, name) in ["awards", "met"].into_iter().flat_map(|it| ('a'..='e').map(move |id| (it, id))) {
            let [ours, theirs, both] =
                [&ours, &theirs, &both].map(|it| it[set].as_array().unwrap().contains(&json!(name)));
            prop_assert_eq!(both, ours || theirs);
        }
    }

    #[test]
    fn a_game_is_taken_over_only_where_there_is_none(a in progress(), b in progress()) {
        let both = merged(&a, &b);
        prop_assert_eq!(both.in_play(), a.in_play().or(b.in_play()));
        prop_assert_eq!(both.waiting_sprint(), a.waiting_sprint().or(b.waiting_sprint()));
    }
}

#[test]
fn the_gains_are_what_a_merge_would_add() {
    let rich = import(&fixture("faults/save-rich.json")).unwrap();
    let gains = Gains {
        stars: 480,
        levels: 240,
        awards: 13,
        coins: 7677,
        settings: true,
        ..Gains::default()
    };
    assert_eq!(Progress::default().gains_from(&rich), gains);

    let mut other = some_progress();
    play_zen(&mut other, 70);
    let gains = Gains { stars: 1, records: 4, trees: 1, games: 1, ..Gains::default() };
    assert_eq!(rich.gains_from(&other), gains);
}
