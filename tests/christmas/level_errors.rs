//! A bad level is refused with its place and cause; an untidy one plays like a clean one.

use serde_json::{Value, json};
use tinsel_traffic::any_level::AnyLevel;
use tinsel_traffic::christmas::{Game, Level};

use crate::support::{RANDOM, drawn, level, level_json};

#[track_caller]
fn assert_refused(text: &str, place: &str, cause: &str) {
    let error = Level::parse(text).unwrap_err();
    assert!(error.place.contains(place) && error.cause.contains(cause), "{error}");
}

#[track_caller]
fn assert_fields_refused(fields: Value, place: &str, cause: &str) {
    assert_refused(&level_json(&RANDOM, fields).to_string(), place, cause);
}

#[test]
fn text_that_is_no_level() {
    assert_refused("", "file", "is empty");
    assert_refused("[1, \"christmas\"]", "file", "one JSON object");
    assert_refused("{\"version\": 1,\n\"game\": }", "line 2", "unexpected close brace");
    assert_refused("{\"version\": 1, \"version\": 1}", "line 1", "duplicate field `version`");
    assert_refused(
        &(level_json(&RANDOM, json!({})).to_string() + "x"),
        "line 1",
        "one JSON object",
    );
    assert_refused(&format!("{{\"goals\": {}", "[".repeat(100_000)), "line 1", "nesting depth");
    assert_eq!(AnyLevel::from_bytes(b"{\n\xff").unwrap_err().place, "line 2");
}

#[test]
fn bad_fields() {
    assert_fields_refused(json!({"version": 2, "new": 1}), "version", "is 2");
    assert_fields_refused(json!({"game": "chess"}), "game", "\"chess\"");
    assert_fields_refused(json!({"colours": 5}), "colours", "unknown field");
    assert_fields_refused(json!({"name": null}), "line 1", "missing field `name`");
    assert_fields_refused(json!({"name": " "}), "name", "1 to 60");
    assert_fields_refused(json!({"colors": 3}), "colors", "from 4 to 6");
    assert_fields_refused(json!({"colors": 7}), "colors", "from 4 to 6");
    assert_fields_refused(json!({"moves": 0}), "moves", "from 1 to");
    assert_fields_refused(json!({"moves": -1}), "moves", "-1");
    assert_fields_refused(json!({"moves": "ten"}), "moves", "\"ten\"");
    assert_fields_refused(json!({"moves": null}), "moves", "missing");
    assert_fields_refused(json!({"seconds": 60}), "seconds", "keep one");
    assert_fields_refused(json!({"stars": [1, 2]}), "stars", "three");
    assert_fields_refused(json!({"stars": [3, 2, 1]}), "stars", "lowest to highest");
    assert_fields_refused(json!({"solution": "a1"}), "solution", "\"a1\" is not a move");
    assert_fields_refused(json!({"solution": "hammer:a1"}), "solution", "only swaps");
}

#[test]
fn impossible_goals() {
    assert_fields_refused(json!({"goals": {}}), "goals", "at least one");
    assert_fields_refused(json!({"goals": {"score": 0}}), "goals.score", "from 1 to");
    assert_fields_refused(json!({"goals": {"jelly": 1}}), "goals.jelly", "unknown field");
    assert_fields_refused(
        json!({"goals": {"collect": {"elf": 1}}}),
        "goals.collect.elf",
        "unknown",
    );
    let snowflakes = json!({"colors": 5, "goals": {"collect": {"snowflake": 1}}});
    assert_fields_refused(snowflakes, "goals.collect.snowflake", "5 colors");
    let board = drawn("a1=C3 a2=%% a3=~ a4=T&");
    for goal in ["ice", "blocks", "snow", "ribbons"] {
        level(&board, json!({"goals": {goal: 1}}));
        assert_fields_refused(json!({"board": board, "goals": {goal: 2}}), goal, "only 1");
    }
    assert_fields_refused(
        json!({"board": board, "goals": {"presents": 1}}),
        "presents",
        "draw a P",
    );
}

#[test]
fn bad_boards() {
    let refused =
        |board: Value, place, cause| assert_fields_refused(json!({"board": board}), place, cause);
    refused(json!([]), "board", "0 rows");
    refused(json!(vec![". . . . . . ."; 12]), "board", "12 rows");
    refused(json!(vec!["......."; 7]), "board", "spaces between cells");
    refused(json!([&[". . . . . ."], &RANDOM[1..]].concat()), "row 1", "6 cells");
    for (token, cause) in [
        ("X", "not a cell"),
        ("é", "not a cell"),
        ("B4", "bad suffix"),
        ("B&-", "bad suffix"),
        ("#1", "no suffix"),
        ("*+", "no colour"),
        ("P&", "not a tile"),
        ("o", "empty"),
    ] {
        refused(json!(drawn(&format!("c4={token}"))), "cell c4", cause);
    }
    refused(json!(drawn("a2=B b2=B| c2=B&")), "cell a2", "a2 b2 c2 already match");
    refused(json!(drawn("g7=G")), "board", "legal swap");
    refused(json!(vec!["_ _ _ _ _ _ _"; 7]), "board", "legal swap");
    refused(json!(vec![".& .& .& .& .& .& .&"; 7]), "board", "legal swap");
    assert_fields_refused(json!({"board": drawn(""), "colors": 5}), "cell a3", "snowflake");
}

#[test]
fn untidy_files_play_the_same() {
    let rows = drawn("a1=.|&2 b1=P c1=L1 d4=.");
    let untidy: Vec<_> =
        rows.iter().map(|row| format!(" {}  ", row.to_lowercase().replace(' ', "\t "))).collect();
    let text = format!("\u{feff}{:#}", level_json(&untidy, json!({}))).replace('\n', "\r\n");
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        assert_eq!(
            Game::new(AnyLevel::from_bytes(bytes).unwrap().as_christmas().unwrap(), 8),
            Game::new(&level(&rows, json!({})), 8)
        );
    }
}
