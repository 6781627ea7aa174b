//! Shipped levels, as people might save or type them, are the same levels.

use std::fs;

use tinsel_traffic::any_level::AnyLevel;
use tinsel_traffic::level_writer::lay_out;
use tinsel_traffic::{car, christmas};

type Change = fn(&str) -> Vec<u8>;

const CHANGES: [(&str, Change); 12] = [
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
    ("comments", |text| {
        format!("// A \"level\"\n{}/* end */", text.replace(",\n", ", // it's so\n")).into()
    }),
    ("trailing commas", |text| text.replace("\n  ]", ",\n  ]").replace("\n}", ",\n}").into()),
    ("single quotes", |text| text.replace('\'', "\\'").replace('"', "'").into()),
    ("bare names", |text| text.replace("\n  \"moves\":", "\n  Moves:").into()),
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
        let level = AnyLevel::parse(&text).unwrap();
        let rewritten = AnyLevel::parse(&lay_out(&level)).unwrap();
        let is_same = (rewritten.as_christmas(), rewritten.as_car())
            == (level.as_christmas(), level.as_car());
        assert!(is_same, "{path:?} loses something when it is written");
        let clean = essence(text.as_bytes(), "no change");
        for (name, change) in CHANGES {
            assert!(essence(&change(&text), name) == clean, "{path:?} with {name}");
        }
    }
}

#[test]
fn a_field_given_twice_in_different_cases_is_refused_where_it_stands() {
    let error = AnyLevel::parse("{\"version\": 1,\n\t\"Version\": 1}").unwrap_err();
    assert_eq!(error.to_string(), "line 2, column 2: duplicate field `version`");
}

#[test]
fn typed_levels_with_a_comment_or_a_trailing_comma_are_the_shipped_one() {
    let read = |path: &str| {
        let level = christmas::Level::parse(&fs::read_to_string(path).unwrap()).unwrap();
        (christmas::Game::new(&level, 4), level.name().to_owned(), level.solution().cloned())
    };
    for name in ["comment-inside", "trailing-array"] {
        assert!(
            read(&format!("tests/fixtures/faults/{name}.json"))
                == read("levels/christmas/001.json")
        );
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_its_place_and_cause() {
    let curly = fs::read_to_string("tests/fixtures/faults/smartquotes.json").unwrap();
    for (text, expected) in [
        (&*curly, "line 5, column 11: “ is a curly quote"),
        ("{“version”: 1}", "line 1, column 2: “ is a curly quote"),
        ("{\"name\": \"Snow”,\n\"moves\": 3}", "line 1, column 17: a quote is not closed; a curly"),
        ("{\"name\": \"Snow,\n\"moves\": 3}", "line 1, column 16: a quote is not closed"),
        ("{\"moves\": 3 # few\n}", "line 1, column 13: a comment starts with //"),
        ("{\"game\": car}", "line 1, column 10: this word needs quotes"),
        ("{\"moves\" = 3}", "line 1, column 10: '=' does not belong"),
        ("{\"stars\": [8 500, 9000]}", "line 1, column 13: expected comma"),
        ("{\"moves\": 3\n\"name\": \"A\"}", "line 1, column 12: expected comma"),
        ("{\"stars\": [1, 2", "line 1, column 11: this `[` is never closed"),
        ("// nothing", "file: is empty"),
        ("{\n 'Version': 'one'}", "version (line 2, column 13): invalid type"),
    ] {
        let error = AnyLevel::parse(text).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{text}: {error}");
    }
}
