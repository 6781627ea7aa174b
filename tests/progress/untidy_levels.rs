//! Shipped levels, as people might save or type them, are the same levels.

use std::fs;

use tinsel_traffic::any_level::AnyLevel;
use tinsel_traffic::{car, christmas};

type Change = fn(&str) -> Vec<u8>;

const CHANGES: [(&str, Change); 8] = [
    ("byte-order mark", |text| format!("\u{feff}{text}").into()),
    ("CRLF", |text| text.replace('\n', "\r\n").into()),
    ("UTF-16 LE", |text| {
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
    }),
    ("UTF-16 BE", |text| {
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect()
    }),
    ("tabs", |text| text.replace(' ', "\t").into()),
    ("extra spaces", |text| text.replace('"', " \" ").replace(", ", " ,  ").into()),
    ("upper case", |text| text.to_uppercase().into()),
    ("lower case", |text| text.to_lowercase().into()),
];

#[test]
fn every_shipped_level_plays_the_same_however_it_is_saved() {
    let files = ["levels/christmas", "levels/car"].map(|folder| fs::read_dir(folder).unwrap());
    for path in files.into_iter().flatten().map(|entry| entry.unwrap().path()) {
        let text = fs::read_to_string(&path).unwrap();
        let essence = |bytes: &[u8], change: &str| {
            let level = AnyLevel::from_bytes(bytes)
                .unwrap_or_else(|error| panic!("{path:?} with {change}: {error}"));
            let board = level
                .as_christmas()
                .map(|it| (christmas::Game::new(it, 1), it.solution().cloned()));
            let lot =
                level.as_car().map(|it| (car::Game::new(it), it.solution().map(<[_]>::to_vec)));
            (board, lot, level.difficulty())
        };
        let clean = essence(text.as_bytes(), "no change");
        for (name, change) in CHANGES {
            assert!(essence(&change(&text), name) == clean, "{path:?} with {name}");
        }
    }
}

#[test]
fn a_field_given_twice_in_different_cases_is_refused_where_it_stands() {
    let error = AnyLevel::parse("{\"version\": 1,\n\t\"Version\": 1}").unwrap_err();
    assert_eq!(error.to_string(), "line 2, column 10: duplicate field `version`");
}
