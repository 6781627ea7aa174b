//! What a finished level leaves in the profile depends on where it came from, not on its id.

use serde_json::{Value, json};
use tinsel_traffic::any_level::AnyLevel;
use tinsel_traffic::car::Level;
use tinsel_traffic::progress::{GameCounts, Origin, Progress};

use crate::saving::{SAVE, fixture, opened, reloaded};
use crate::support::{lot, queues};

fn played(fields: Value, origin: Origin, moves: &[&str]) -> (Progress, Level) {
    let (mut progress, level) = (Progress::default(), lot(&queues(&["red sedan"]), fields));
    progress.start_car_level(level.clone(), origin);
    progress = reloaded(&progress);
    moves.iter().for_each(|it| progress.drive(it.parse().unwrap(), &mut |_| {}).unwrap());
    (progress, level)
}

#[test]
fn a_file_that_claims_a_campaign_levels_id_earns_it_no_star() {
    for (origin, stars, wins) in
        [(Origin::Campaign, 1, [1, 0]), (Origin::Daily, 1, [0, 1]), (Origin::File, 0, [0, 0])]
    {
        let (progress, level) = played(json!({"id": "first-shift"}), origin, &["f1", "e1", "d1"]);
        assert_eq!(progress.reward().unwrap().win.stars, 1);
        assert_eq!(progress.profile.record(&AnyLevel::from(level)).stars, stars);
        assert_eq!(
            ["car-campaign", "car-daily"].map(|mode| progress.profile.games(mode).won),
            wins
        );
    }
}

#[test]
fn a_defeat_counts_once_it_is_final_and_a_game_that_is_given_up_does_not() {
    let counts = |progress: &Progress| progress.profile.games("car-campaign");
    let lost_once = GameCounts { finished: 1, won: 0 };
    for (fields, moves, at_once, after_leaving) in [
        (json!({"moves": 2}), &["f1", "e1"][..], GameCounts::default(), lost_once),
        (json!({"goal": {"score": 900}}), &["f1", "e1", "d1"], lost_once, lost_once),
        (json!({}), &["f1"], GameCounts::default(), GameCounts::default()),
    ] {
        let (mut progress, _) = played(fields, Origin::Campaign, moves);
        assert_eq!(counts(&progress), at_once);
        progress.leave();
        assert_eq!(counts(&progress), after_leaving);
    }
}

#[test]
fn a_daily_puzzle_in_a_version_1_save_is_still_one() {
    for (name, game) in [("v1", "christmas_game"), ("v1-car", "car_game")] {
        let mut save: Value =
            serde_json::from_slice(&fixture(&format!("saves/{name}.json"))).unwrap();
        let origin =
            |save: &Value| opened(&[(SAVE, save.to_string().as_bytes())]).0.level().unwrap().1;
        assert_eq!(origin(&save), Origin::Campaign);
        save[game]["level"]["id"] = json!("daily-2026-12-25");
        assert_eq!(origin(&save), Origin::Daily);
    }
}
