//! `rate`, `tune` and `economy`.

use std::fs;

use serde_json::{Value, json};
use tempfile::tempdir;
use tinsel_traffic::christmas::Level;

use crate::support::{RANDOM, lot_json, queues};
use crate::{folder_of, json_from, project, run};

fn draft(fields: Value) -> Value {
    let mut level = json!({"board": RANDOM, "colors": 5, "goals": {"collect": {"bell": 35}}});
    level.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    level
}

#[test]
fn tune_sets_a_limit_that_holds_on_other_seeds_with_stars_and_a_solution() {
    let folder = folder_of(&[
        ("a.json", draft(json!({"difficulty": "hard", "id": "a"}))),
        ("b.json", draft(json!({"difficulty": "breather", "moves": null, "seconds": 9}))),
    ]);
    assert_eq!(run(folder.path(), &["tune", ".", "--games", "100"]).status, 0);
    assert_eq!(run(folder.path(), &["check", "."]).stdout, "2 of 2 files are fine\n");
    let ratings = json_from(folder.path(), &["rate", ".", "--json"]);
    for (index, band) in [0.3..=0.55, 0.65..=0.9].into_iter().enumerate() {
        let greedy = &ratings[index]["greedy"];
        let wins = greedy["win_rate"].as_f64().unwrap();
        let three_stars = greedy["stars"][2].as_f64().unwrap() / 100.0 / wins;
        assert!(band.contains(&wins) && (0.1..=0.45).contains(&three_stars), "{greedy}");
    }
    let read = |name| -> Value {
        serde_json::from_slice(&fs::read(folder.path().join(name)).unwrap()).unwrap()
    };
    assert!(read("a.json")["solution"].is_string() && read("a.json")["id"] == "a");
    assert!(read("b.json")["seconds"].is_u64() && read("b.json")["moves"].is_null());
}

#[test]
fn tune_leaves_what_it_cannot_tune_as_it_was() {
    let folder = folder_of(&[("a.json", json!({}))]);
    fs::write(
        folder.path().join("b.json"),
        lot_json(&queues(&["red sedan"]), json!({})).to_string(),
    )
    .unwrap();
    let bytes = || ["a.json", "b.json"].map(|name| fs::read(folder.path().join(name)).unwrap());
    let (before, run) = (bytes(), run(folder.path(), &["tune", ".", "--games", "3"]));
    assert!(run.stderr.contains("a.json: goals: the bot wins only 0%"), "{}", run.stderr);
    assert!(run.stderr.contains("b.json: game:") && run.status == 1 && bytes() == before);
}

#[test]
fn rate_names_a_level_that_is_off_its_curve_and_draws_a_labelled_chart() {
    let easy = |difficulty| json!({"goals": {"score": 1}, "stars": [1, 2, 3], "difficulty": difficulty, "chapter": "A <b> & C"});
    let folder = folder_of(&[("1.json", easy("opening")), ("2.json", easy("hard"))]);
    let run = run(folder.path(), &["rate", ".", "--games", "5", "--check", "--chart", "c.svg"]);
    assert!(run.status == 1 && !run.stderr.contains("1.json"));
    assert!(run.stderr.contains("2.json: difficulty: the greedy bot wins 100%, not 15-65%"));
    let chart = fs::read_to_string(folder.path().join("c.svg")).unwrap();
    assert!(chart.contains("Bot results") && chart.contains("A &lt;b&gt; &amp; C"));
    assert_eq!(chart.matches("<circle").count(), 3 * 2 + 3, "each bot on each level, and the key");
}

#[test]
fn rate_judges_a_stretch_of_the_campaign_only_when_it_has_all_of_it() {
    let names: Vec<String> = (11..=40).map(|number| format!("{number:03}.json")).collect();
    let levels: Vec<_> =
        names.iter().map(|it| (it.as_str(), json!({"goals": {"score": 1}}))).collect();
    let faults =
        |levels| run(folder_of(levels).path(), &["rate", ".", "--games", "2", "--check"]).stderr;
    let whole = faults(&levels);
    assert!(whole.contains("on levels 11 to 40, the greedy bot wins 100%, not 72-80%"), "{whole}");
    assert!(
        whole.contains("and the expert only 100%")
            && whole.contains("the random bot wins at least half")
    );
    assert!(!faults(&levels[1..]).contains("on levels"));
}

#[test]
fn in_the_simulated_economy_help_saves_tries_and_nobody_gives_up() {
    let report = json_from(project(), &["economy", "--players", "2", "--json"]);
    let total = |chapters: &[Value], habit: &str, field: &str| -> f64 {
        chapters.iter().map(|chapter| chapter[habit][field].as_f64().unwrap()).sum()
    };
    for campaign in report.as_array().unwrap().chunks(10) {
        let [saver, spender] = ["saver", "spender"].map(|it| total(campaign, it, "tries_a_level"));
        assert!(spender < saver, "{spender} {saver}");
        assert!(
            total(campaign, "saver", "spent") == 0.0 && total(campaign, "spender", "spent") > 0.0
        );
        for (habit, field) in
            [("saver", "levels_given_up"), ("spender", "levels_given_up"), ("spender", "replays")]
        {
            assert_eq!(total(campaign, habit, field), 0.0, "{habit} {field}");
        }
    }
}

#[test]
fn tune_keeps_a_fixed_limit_and_all_that_the_designer_typed() {
    let typed = |stars: &str, solution: &str| {
        let board = RANDOM.map(|row| format!("    '{row}',\r\n")).concat();
        format!(
            "// Keep it short.\r\n{{\r\n  version: 1, game: 'christmas', name: 'A', colors: 5,\r\n  \
             \"Moves\": 33, /* on purpose */ fixed_limit: true,\r\n  goals: {{collect: {{bell: 35}}}},\r\n  \
             Stars: {stars}, // to be tuned\r\n  board: [\r\n{board}  ],\r\n{solution}}}\r\n"
        )
    };
    let folder = tempdir().unwrap();
    let path = folder.path().join("a.json");
    fs::write(&path, typed("[1, 2, 3]", "")).unwrap();
    let tuned = run(folder.path(), &["tune", "a.json", "--games", "20", "--wins", "40"]);
    assert!(tuned.stdout.starts_with("a.json: 33 moves (fixed), expert"), "{}", tuned.stderr);

    let text = fs::read_to_string(&path).unwrap();
    let level = Level::parse(&text).unwrap();
    let (stars, solution) = (level.star_scores(), level.solution().unwrap());
    let added =
        format!("  \"solution\": \"{solution}\",\r\n  \"solution_seed\": {},\r\n", solution.seed);
    assert!(stars[2] > 3);
    assert_eq!(text, typed(&format!("{stars:?}"), &added));
}
