//! `duel`.

use std::path::Path;

use tinsel_traffic::car::Skill;

use crate::{json_from, run};

fn wins(mode: &str, bots: &str, games: &str) -> Vec<u64> {
    let tally =
        json_from(Path::new("."), &["duel", mode, "--bots", bots, "--games", games, "--json"]);
    tally["wins"].as_array().unwrap().iter().map(|it| it.as_u64().unwrap()).collect()
}

#[test]
fn each_rival_beats_the_one_below_more_often_than_not() {
    for mode in ["sprint", "battle"] {
        for pair in Skill::ALL.map(Skill::name).windows(2) {
            let wins = wins(mode, &pair.join(","), "100");
            assert!(wins[1] > 55, "{mode} {pair:?}: {wins:?}");
        }
    }
}

#[test]
fn equal_players_split_the_matches_evenly_by_seat() {
    for (mode, bots, fair) in [
        ("sprint", "normal,normal", 125..=175),
        ("sprint", "normal,normal,normal", 75..=125),
        ("battle", "normal,normal", 125..=175),
    ] {
        let wins = wins(mode, bots, "300");
        assert!(wins.iter().all(|count| fair.contains(count)), "{mode} {bots}: {wins:?}");
    }
}

#[test]
fn the_wrong_number_of_seats_is_bad_usage() {
    for (mode, bots, fault) in
        [("battle", "easy", "seats two"), ("sprint", "easy,easy,easy,easy,easy", "one to four")]
    {
        let run = run(Path::new("."), &["duel", mode, "--bots", bots]);
        assert!(run.status == 2 && run.stderr.contains(fault), "{}", run.stderr);
    }
}
