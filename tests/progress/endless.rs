//! The levels after each campaign's end.

use std::collections::BTreeSet;

use rayon::prelude::*;
use serde_json::json;
use tinsel_traffic::any_level::GameId;
use tinsel_traffic::progress::{Campaign, Progress, endless_level};

use crate::support::win_any;
use crate::worlds::with_stars;

#[test]
fn each_is_the_same_every_time_and_its_solution_wins_three_stars_and_all_the_mechanics_appear() {
    let christmas =
        ["men", "conveyors", "stockings", "lights", "tracks", "letters", "presents", "ice", "snow"];
    let car = [
        "one-way",
        "barrier",
        "ambulance",
        "garage",
        "wash",
        "light",
        "deck2",
        "hypercar",
        "cargo",
    ];
    for (game, first, words) in [(GameId::Christmas, 201, christmas), (GameId::Car, 121, car)] {
        let file = |number| {
            let (level, mut progress) = (endless_level(game, number), Progress::default());
            win_any(&mut progress, &level);
            assert_eq!(progress.profile.record(&level).stars, 3, "{number}");
            json!([level.as_christmas().map(|it| json!(it)), level.as_car().map(|it| json!(it))])
                .to_string()
        };
        let files: BTreeSet<String> = (first..first + 48).into_par_iter().map(file).collect();
        assert!(files.len() == 48 && files.contains(&file(first)));
        for word in words {
            assert!(files.iter().any(|it| it.contains(word)), "{word}");
        }
    }
}

#[test]
fn they_follow_the_last_level_and_add_no_star_to_the_campaign() {
    let campaign = Campaign::of(GameId::Christmas);
    assert_eq!(campaign.next_number(&with_stars(&campaign, 199, 2).profile), 200);
    let mut progress = with_stars(&campaign, 200, 2);
    win_any(&mut progress, &endless_level(GameId::Christmas, 201));
    let profile = &progress.profile;
    assert_eq!(
        (campaign.next_number(profile), campaign.stars(profile), campaign.missing_star(profile)),
        (202, 400, Some(0))
    );
}
