//! Answers that were worked out elsewhere.

use serde_json::Value;
use tinsel_traffic::christmas::{Board, Game, Level, Refused};

use crate::support::notation;
use crate::waves::first_wave;

#[test]
fn worked_examples() {
    let cases: Vec<Value> =
        serde_json::from_str(include_str!("../fixtures/christmas-cases.json")).unwrap();
    assert_eq!(cases.len(), 14);
    for case in cases {
        let (name, text) = (&case["case"], case["move"].as_str().unwrap());
        let mut game = Game::new(&Level::parse(&case["level"].to_string()).unwrap(), 5);
        if case["legal"] == false {
            let (before, mut events) = (game.clone(), Vec::new());
            assert_eq!(game.play(notation(text), &mut events), Err(Refused), "{name}");
            assert_eq!((game, events), (before, Vec::new()), "{name}");
            continue;
        }
        let (wave, expected) = (first_wave(&mut game, text), &case["first_wave"]);
        let created = expected["created"].as_object().unwrap().iter();
        let created: Vec<_> =
            created.map(|(cell, tile)| format!("{cell}={}", tile.as_str().unwrap())).collect();
        assert_eq!(expected["removed"], wave.removed.to_string(), "{name}");
        assert_eq!(created, wave.created, "{name}");
        assert_eq!(expected["points"], wave.points, "{name}");
        assert_eq!(
            expected["before_settling"],
            Value::from(wave.before_settling.to_rows()),
            "{name}"
        );
    }
}

/// OEIS A222924: 3x3 boards of up to five colours with no three alike in a line, counted up to
/// renaming the colours.
#[test]
fn matchless_three_by_three_boards_number_13571() {
    fn count(colors: &mut Vec<usize>) -> usize {
        if colors.len() == 9 {
            let letters: Vec<_> =
                colors.iter().map(|&color| ["B", "C", "T", "L", "G"][color]).collect();
            let mut rows: Vec<_> =
                letters.chunks(3).map(|row| row.join(" ") + " _ _ _ _").collect();
            rows.resize(7, "_ _ _ _ _ _ _".to_owned());
            return Board::from_rows(&rows).unwrap().matched().is_empty().into();
        }
        // Each new colour is the lowest one unused, which picks one board from each renaming.
        let first_unused = colors.iter().max().map_or(0, |highest| highest + 1);
        let mut total = 0;
        for color in 0..=first_unused.min(4) {
            colors.push(color);
            total += count(colors);
            colors.pop();
        }
        total
    }
    assert_eq!(count(&mut Vec::new()), 13_571);
}
