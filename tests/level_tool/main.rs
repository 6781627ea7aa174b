//! `level-tool` as a designer's script sees it.

mod duels;
mod limits;
mod measuring;
#[cfg(unix)]
mod safety;
#[path = "../support/mod.rs"]
mod support;

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use support::{drawn, level_json, lot_json, queues};
use tempfile::{TempDir, tempdir};

struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

fn run(folder: &Path, arguments: &[&str]) -> Run {
    let output = Command::new(env!("CARGO_BIN_EXE_level-tool"))
        .current_dir(folder)
        .args(arguments)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

fn json_from(folder: &Path, arguments: &[&str]) -> Value {
    let run = run(folder, arguments);
    assert_eq!(run.status, 0, "{}", run.stderr);
    serde_json::from_str(&run.stdout).unwrap()
}

fn folder_of(levels: &[(&str, Value)]) -> TempDir {
    let folder = tempdir().unwrap();
    for (name, fields) in levels {
        fs::write(folder.path().join(name), level_json(&drawn(""), fields.clone()).to_string())
            .unwrap();
    }
    folder
}

fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn check_passes_the_shipped_levels() {
    let run = run(project(), &["check", "levels"]);
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
}

#[test]
fn check_names_every_bad_file_with_its_place_and_cause() {
    let won =
        |stars: u32| json!({"goals": {"score": 1}, "stars": [1, 2, stars], "solution": "g7-g6"});
    let folder = folder_of(&[
        ("1.json", json!({"id": "twin"})),
        ("2.json", json!({"id": "twin"})),
        ("3.json", json!({"board": drawn("b2=Q")})),
        ("4.json", json!({"solution": "a1-a2", "solution_seed": 5})),
        ("5.json", json!({"solution": "g7-g6"})),
        ("6.json", won(9_000_000)),
        ("7.json", won(3)),
    ]);
    fs::write(folder.path().join("8.json"), vec![b' '; 300_000]).unwrap();
    fs::create_dir(folder.path().join("bare")).unwrap();
    let run = run(folder.path(), &["check", ".", "gone.json", "bare"]);
    assert_eq!((run.status, run.stdout.lines().last()), (1, Some("2 of 10 files are fine")));
    let expected = [
        "2.json: id: \"twin\" already belongs to",
        "3.json: board, row 2, cell b2: \"Q\" is not a cell",
        "4.json: solution: move 1, a1-a2, is not legal with seed 5",
        "5.json: solution: does not win",
        "6.json: solution: scores",
        "8.json: file: is larger than",
        "gone.json: file: cannot be read",
        "bare: folder: holds no .json files",
    ];
    assert_eq!(run.stderr.lines().count(), expected.len());
    for (line, expected) in run.stderr.lines().zip(expected) {
        assert!(line.contains(expected), "{line}");
    }
}

#[test]
fn check_searches_where_no_solution_is_stored_and_says_what_it_found() {
    let folder = folder_of(&[("1.json", json!({"goals": {"score": 1}})), ("2.json", json!({}))]);
    let stuck = "d1 red sedan east, e1 red sedan east, a2 red sedan east";
    for (name, lot) in [
        ("3.json", lot_json(&queues(&["red sedan"]), json!({}))),
        ("4.json", lot_json(stuck, json!({"walls": ["f2"]}))),
    ] {
        fs::write(folder.path().join(name), lot.to_string()).unwrap();
    }
    let checked = run(folder.path(), &["check", "1.json", "2.json", "3.json", "4.json"]);
    let expected = "1.json: stores no solution; the expert wins it with seed 0\n\
        2.json: stores no solution; the expert won none of 300 games, so it may be impossible\n\
        3.json: stores no solution; the solver wins it in 3 moves\n\
        3 of 4 files are fine\n";
    assert_eq!((checked.status, checked.stdout.as_str()), (1, expected));
    assert_eq!(checked.stderr, "4.json: goal: lost; no line of play can meet it\n");
    let hurried = run(folder.path(), &["check", "3.json", "--effort", "1"]);
    assert!(hurried.status == 1 && hurried.stderr.contains("3.json: goal: unknown"));
}

#[test]
fn bad_usage_exits_with_2() {
    let folder = folder_of(&[("a.json", json!({}))]);
    for arguments in
        ["", "check", "dance", "play a.json --moves a1", "play a.json --seed x", "rate . --games 0"]
    {
        let run = run(folder.path(), &arguments.split_whitespace().collect::<Vec<_>>());
        assert_eq!((run.status, run.stdout.as_str()), (2, ""), "{arguments}");
    }
}

#[test]
fn play_reports_refused_moves_and_stops_at_the_end() {
    let folder = folder_of(&[("a.json", json!({"moves": 5, "goals": {"score": 100}}))]);
    let trace =
        json_from(folder.path(), &["play", "a.json", "--moves", "a1-a2 g7-g6 hammer:a1", "--json"]);
    let [refused, played] = trace["moves"].as_array().unwrap().as_slice() else {
        panic!("{trace}")
    };
    let unchanged = json!({
        "move": "a1-a2", "legal": false, "score": 0, "moves_left": 5,
        "board": trace["board"], "shuffled": false, "waves": [],
    });
    assert_eq!(refused, &unchanged);
    assert_eq!(
        (&played["waves"][0]["removed"], &played["moves_left"]),
        (&json!(["e6", "f6", "g6"]), &json!(4))
    );
    assert_eq!(trace["outcome"], "won");
    assert!(trace["score"].as_u64().unwrap() > played["score"].as_u64().unwrap() + 4000);
}

#[test]
fn bots_finish_the_game_at_two_seconds_a_swap() {
    let folder = folder_of(&[("a.json", json!({"moves": null, "seconds": 7}))]);
    for bot in ["random", "greedy", "expert"] {
        let trace = json_from(
            folder.path(),
            &["play", "a.json", "--moves", "hammer:a1", "--bot", bot, "--json"],
        );
        let moves = trace["moves"].as_array().unwrap();
        let seconds: Vec<_> =
            moves.iter().map(|played| played["seconds_left"].as_u64().unwrap()).collect();
        assert_eq!(
            (seconds, &trace["outcome"], &trace["stars"]),
            (vec![7, 5, 3, 1, 0], &json!("lost"), &json!(0))
        );
    }
}

#[test]
fn what_solve_finds_passes_check_and_rate_counts_its_wins() {
    let mut fields = json!({"goals": {"score": 1000}, "stars": [1, 2, 12_000]});
    let found =
        json_from(folder_of(&[("a.json", fields.clone())]).path(), &["solve", "a.json", "--json"]);
    fields.as_object_mut().unwrap().extend(found.as_object().unwrap().clone());
    let folder = folder_of(&[("a.json", fields), ("b.json", json!({}))]);
    assert_eq!(run(folder.path(), &["check", "."]).status, 0);
    assert_eq!(run(folder.path(), &["solve", "b.json", "--games", "3"]).status, 1);
    let ratings = json_from(folder.path(), &["rate", ".", "--games", "8", "--json"]);
    assert_eq!(
        (&ratings[0]["random"]["win_rate"], &ratings[1]["greedy"]["win_rate"]),
        (&json!(1.0), &json!(0.0))
    );
}

#[test]
fn bench_plays_thirty_move_games() {
    let report = json_from(project(), &["bench", "--json"]);
    assert_eq!(report["moves"].as_u64().unwrap(), 30 * report["games"].as_u64().unwrap());
    assert!(report["christmas_moves_per_second"].is_u64());
}

/// If this fails, stored solutions and saved games have changed their meaning. Only a corrected
/// rule may do that.
#[test]
fn golden_traces_are_unchanged() {
    let folder = project().join("tests/fixtures/traces");
    for name in ["hazards", "presents-timed", "shuffles"] {
        let text = fs::read_to_string(folder.join(format!("{name}.trace.json"))).unwrap();
        let golden: Value = serde_json::from_str(&text).unwrap();
        let moves: Vec<_> = golden["moves"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["move"].as_str().unwrap())
            .collect();
        let level = format!("{name}.level.json");
        let trace = json_from(
            &folder,
            &["play", &level, "--seed", "2512", "--moves", &moves.join(" "), "--json"],
        );
        assert_eq!(trace, golden, "{name}");
    }
}

#[test]
fn the_worked_car_examples_give_their_traces() {
    let cases: Vec<Value> =
        serde_json::from_str(include_str!("../fixtures/car-cases.json")).unwrap();
    assert_eq!(cases.len(), 6);
    let folder = tempdir().unwrap();
    for case in cases {
        fs::write(folder.path().join("a.json"), case["level"].to_string()).unwrap();
        let trace = json_from(
            folder.path(),
            &["play", "a.json", "--moves", case["moves"].as_str().unwrap(), "--json"],
        );
        assert_eq!(trace, case["trace"], "{}", case["case"]);
    }
}

#[test]
fn a_generated_lot_is_repeatable_passes_check_and_can_be_solved() {
    let command = "generate levels/blueprints/rooftop-garage.json --sets 6 --upper 3 --hypercars 1 --effort 9000";
    let generate = |seed: &str| {
        run(project(), &[&command.split(' ').collect::<Vec<_>>()[..], &["--seed", seed]].concat())
            .stdout
    };
    let (folder, text) = (tempdir().unwrap(), generate("1"));
    assert!(text == generate("1") && text != generate("2"));
    fs::write(folder.path().join("a.json"), text).unwrap();
    assert_eq!(run(folder.path(), &["check", "a.json"]).status, 0);
    let found = json_from(folder.path(), &["solve", "a.json", "--effort", "50000", "--json"]);
    let trace = json_from(
        folder.path(),
        &["play", "a.json", "--moves", found["solution"].as_str().unwrap(), "--json"],
    );
    assert_eq!((&trace["outcome"], &trace["score"]), (&json!("won"), &found["score"]));
}

#[test]
fn what_cannot_be_generated_or_solved_is_said_plainly() {
    let crowded =
        run(project(), &["generate", "levels/blueprints/corner-shop.json", "--sets", "6"]);
    assert!(
        crowded.status == 1
            && crowded.stderr.contains("corner-shop.json: recipe: its vehicles do not fit")
    );
    for flag in ["--hold=7", "--sets=0", "--tow-trucks=100", "--name="] {
        assert_eq!(
            run(project(), &["generate", "levels/blueprints/corner-shop.json", flag]).status,
            2,
            "{flag}"
        );
    }
    let folder = tempdir().unwrap();
    fs::write(
        folder.path().join("a.json"),
        lot_json("a1 tow east", json!({"walls": ["f1"]})).to_string(),
    )
    .unwrap();
    let walled_in = run(folder.path(), &["solve", "a.json"]);
    assert!(walled_in.status == 1 && walled_in.stderr.contains("a.json: goal: lost"));
    assert_eq!(run(folder.path(), &["play", "a.json", "--moves", "a1-b1"]).status, 2);
}

#[test]
fn the_manuals_example_levels_pass_check() {
    let (manual, folder) = (include_str!("../../docs/level-files.md"), tempdir().unwrap());
    for (index, rest) in manual.split("```json").skip(1).enumerate() {
        fs::write(folder.path().join(format!("{index}.json")), rest.split("```").next().unwrap())
            .unwrap();
    }
    let run = run(folder.path(), &["check", "."]);
    assert_eq!((run.stdout.lines().last(), &*run.stderr), (Some("2 of 2 files are fine"), ""));
}
