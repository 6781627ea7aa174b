//! Every pair of the chapters' mechanics, on random boards with the older hazards and every booster.

use rayon::prelude::*;
use serde_json::{Value, json};
use strum::VariantArray;
use tinsel_traffic::christmas::{
    Bot, Cell, Direction, Event, Game, Goal, Level, Move, Outcome, Silent, Snapshot, Swap,
};
use tinsel_traffic::random::{Random, Stream};

use crate::naive::Grid;
use crate::referee::Referee;
use crate::support::level_json;

const OLDER: [&str; 16] =
    ["_", "#", "%%", "%", "~", "P", "*", "*&", ".1", ".2", ".3", ".&", ".&1", ".-", ".|", ".+"];
const BOARDS_A_PAIR: usize = 12;

#[derive(Clone, Copy, Debug, VariantArray)]
enum Mechanic {
    Men,
    Conveyor,
    Birdhouse,
    Stocking,
    Chimney,
    PostBox,
    Lights,
    Sleigh,
}

struct Sketch<'a> {
    tokens: Vec<Vec<String>>,
    fields: Value,
    chimneys: usize,
    random: &'a mut Random,
}

impl Sketch<'_> {
    fn cell(&mut self) -> Cell {
        Cell::new(self.random.below(self.tokens[0].len()), self.random.below(self.tokens.len()))
    }

    fn put(&mut self, cell: Cell, token: &str) {
        self.tokens[cell.row()][cell.column()] = token.to_owned();
    }

    fn scatter(&mut self, token: &str) {
        let cell = self.cell();
        self.put(cell, token);
    }

    fn list(&mut self, field: &str, line: String) {
        let lines = self.fields.as_object_mut().unwrap().entry(field).or_insert(json!([]));
        lines.as_array_mut().unwrap().push(line.into());
    }

    /// With one bend. Returns its start.
    fn path(&mut self, field: &str) -> Cell {
        let (start, end) = (self.cell(), self.cell());
        self.list(field, format!("{start} {} {end}", Cell::new(end.column(), start.row())));
        start
    }

    fn add(&mut self, mechanic: Mechanic) {
        match mechanic {
            Mechanic::Men => {
                let (right, down) = [(0, 1), (1, 0), (1, 2), (2, 1)][self.random.below(4)];
                let corner = Cell::new(self.random.below(5), self.random.below(5));
                let other = Cell::new(corner.column() + right, corner.row() + down);
                self.list("men", format!("{corner}:{other}"));
            }
            Mechanic::Conveyor => _ = self.path("conveyors"),
            Mechanic::Lights => _ = self.path("lights"),
            Mechanic::Sleigh => {
                let start = self.path("tracks");
                self.put(start, "Z");
            }
            Mechanic::Birdhouse => (0..2).for_each(|_| self.scatter("H")),
            Mechanic::PostBox => (0..2).for_each(|_| self.scatter("M")),
            Mechanic::Stocking => ["UB1", "UC2", "UT3"].into_iter().for_each(|it| self.scatter(it)),
            Mechanic::Chimney => {
                self.chimneys += 1;
                self.scatter(&format!("V{}", self.chimneys));
                self.scatter(&format!("F{}", self.chimneys));
            }
        }
    }
}

/// Draws until the level is sound. Its goals are all that the board can give, and one out of reach.
fn level_with(pair: [Mechanic; 2], random: &mut Random) -> Level {
    loop {
        let tokens = vec![vec![".".to_owned(); 7 + random.below(5)]; 7 + random.below(5)];
        let fields =
            json!({"colors": 4 + random.below(3), "moves": 25, "goals": {"score": 900_000_000}});
        let mut sketch = Sketch { tokens, fields, chimneys: 0, random };
        for _ in 0..sketch.random.below(24) {
            let token = OLDER[sketch.random.below(OLDER.len())];
            sketch.scatter(token);
        }
        pair.into_iter().for_each(|it| sketch.add(it));
        let rows: Vec<String> = sketch.tokens.iter().map(|row| row.join(" ")).collect();
        let mut file = level_json(&rows, sketch.fields);
        let Ok(mut level) = Level::parse(&file.to_string()) else { continue };
        for goal in Goal::all().filter(|it| matches!(it, Goal::Hazard(_))) {
            file["goals"][goal.name()] = 1.into();
            match Level::parse(&file.to_string()) {
                Ok(with_goal) => level = with_goal,
                Err(_) => file["goals"][goal.name()] = Value::Null,
            }
        }
        return level;
    }
}

fn any_move(game: &Game, random: &mut Random) -> Move {
    let cell = game.board().cells().pick(random).unwrap();
    match random.below(12) {
        0 => Move::Hammer(cell),
        1 => Move::Sleigh(Swap { from: cell, to: cell.neighbor(Direction::Up).unwrap_or(cell) }),
        2 => Move::Frost { row: cell.row() },
        3..8 => Bot::Greedy.choose(game, random).unwrap().into(),
        _ => Bot::Random.choose(game, random).unwrap().into(),
    }
}

/// Returns the events.
fn referee_a_game(level: &Level, random: &mut Random) -> Vec<Event> {
    let mut game = Game::new(level, random.below(1 << 30) as u64);
    let (mut referee, mut all) = (Referee::of(game.board()), Vec::new());
    while game.outcome() == Outcome::Playing {
        assert!(game.board().legal_swaps().iter().all(|swap| referee.grid.is_legal(swap)));
        let (chosen, mut unwatched, mut events) =
            (any_move(&game, random), game.clone(), Vec::new());
        assert_eq!(game.play(chosen, &mut events), unwatched.play(chosen, &mut Silent));
        assert_eq!(game, unwatched);

        events.iter().for_each(|&event| referee.follow(event));
        assert_eq!(referee.grid, Grid::of(game.board()));
        assert!(referee.agrees_with(game.tally()), "{:?} {:?}", referee.counts, game.tally());
        assert!(referee.grid.is_at_rest() && !referee.grid.has_match(), "{:?}", game.board());
        let belts_are_due = matches!(chosen, Move::Swap(_)) && !game.board().conveyors().is_empty();
        let steps = events.iter().filter(|&&it| it == Event::Conveyed).count();
        assert_eq!(steps, usize::from(belts_are_due));

        let text = serde_json::to_string(&(level, Snapshot::of(&game))).unwrap();
        let (loaded_level, snapshot): (Level, Snapshot) = serde_json::from_str(&text).unwrap();
        assert_eq!(snapshot.restore(&loaded_level).unwrap(), game);
        all.extend(events);
    }
    all
}

fn is_at_work(mechanic: Mechanic, event: &Event) -> bool {
    let text = format!("{event:?}");
    text.contains(match mechanic {
        Mechanic::Men => "ManFreed",
        Mechanic::Conveyor => "Conveyed",
        Mechanic::Birdhouse => "Robin",
        Mechanic::Stocking => "room: 1",
        Mechanic::Chimney => "WentDownChimney",
        Mechanic::PostBox => "PostBox",
        Mechanic::Lights => "shape: Lights",
        Mechanic::Sleigh => "TookOff",
    })
}

#[test]
fn every_pair_of_mechanics_satisfies_the_referee_rests_and_survives_a_save() {
    let all = Mechanic::VARIANTS;
    let pairs: Vec<_> =
        (0..all.len()).flat_map(|a| (0..=a).map(move |b| [all[a], all[b]])).collect();
    pairs.into_par_iter().enumerate().for_each(|(seed, pair)| {
        let mut random = Random::new(seed as u64, Stream::Bot);
        let games =
            (0..BOARDS_A_PAIR).map(|_| referee_a_game(&level_with(pair, &mut random), &mut random));
        let events: Vec<Event> = games.flatten().collect();
        for mechanic in pair {
            assert!(events.iter().any(|it| is_at_work(mechanic, it)), "{mechanic:?} of {pair:?}");
        }
    });
}
