//! What each wave must do to the chapters' mechanics, worked out from the cells that it hit.

use std::collections::{BTreeMap, BTreeSet};

use tinsel_traffic::christmas::{Board, Cell, Event, Goal, Hazard, Shape, Tally};

use crate::naive::Grid;

/// Follows a game's events on its own grid, and keeps its own count of the mechanics' goals.
pub struct Referee {
    pub grid: Grid,
    men: Vec<Vec<Cell>>,
    lights: Vec<Vec<Cell>>,
    tracks: Vec<Vec<Cell>>,
    pub counts: BTreeMap<&'static str, u64>,
    wave: Option<Wave>,
}

struct Wave {
    before: Grid,
    hit: BTreeSet<Cell>,
    robins: BTreeSet<Cell>,
    finished: BTreeSet<Cell>,
}

pub const COUNTED: [Hazard; 6] = [
    Hazard::Men,
    Hazard::Lights,
    Hazard::Sleighs,
    Hazard::Stockings,
    Hazard::PostBoxes,
    Hazard::Birdhouses,
];

impl Referee {
    pub fn of(board: &Board) -> Self {
        let layout = board.layout();
        Self {
            grid: Grid::of(board),
            men: layout.men.iter().map(|man| man.iter().collect()).collect(),
            lights: layout.lights.iter().map(|it| it.cells().to_vec()).collect(),
            tracks: layout.tracks.iter().map(|it| it.cells().to_vec()).collect(),
            counts: BTreeMap::new(),
            wave: None,
        }
    }

    pub fn agrees_with(&self, tally: &Tally) -> bool {
        let count = |goal: Goal| self.counts.get(goal.name()).copied().unwrap_or(0);
        COUNTED.map(Goal::Hazard).iter().all(|&goal| tally[goal] == count(goal))
    }

    pub fn follow(&mut self, event: Event) {
        match (event, &mut self.wave) {
            (Event::WaveBegan { .. }, _) => {
                let [hit, robins, finished] = Default::default();
                self.wave = Some(Wave { before: self.grid.clone(), hit, robins, finished });
            }
            (Event::Matched { cells, .. }, Some(wave)) => {
                let letter = &wave.before.content(cells.first().unwrap())[..1];
                let is_hit = |cell: &Cell| {
                    let token = wave.before.content(*cell);
                    let is_beside = cells.iter().any(|it| it.distance(*cell) == 1);
                    let takes_it = token.strip_prefix('U').is_none_or(|it| it.starts_with(letter));
                    cells.contains(*cell) || is_beside && wave.before.is_obstacle(*cell) && takes_it
                };
                wave.hit.extend(wave.before.cells().filter(is_hit));
            }
            (Event::Fired { blast, cells }, Some(wave)) => {
                if let Shape::Robin(target) = blast.shape {
                    assert!(wave.hit.contains(&blast.origin) && !wave.hit.contains(&target));
                    assert!(wave.robins.insert(blast.origin) && cells == target.into());
                } else if blast.shape == Shape::Lights {
                    let string = self.lights.iter().find(|it| it.last() == Some(&blast.origin));
                    let is_near =
                        |cell: &Cell| string.unwrap().iter().any(|it| it.distance(*cell) <= 1);
                    assert!(wave.before.cells().filter(is_near).eq(cells));
                    assert!(wave.finished.insert(blast.origin));
                }
                wave.hit.extend(cells);
            }
            (
                Event::Fell { .. }
                | Event::Slid { .. }
                | Event::Entered { .. }
                | Event::WentDownChimney { .. }
                | Event::Delivered { .. }
                | Event::Settled,
                Some(_),
            ) => self.judge_wave(),
            _ => {}
        }
        self.grid.replay(event);
    }

    fn count(&mut self, goal: &'static str, number: usize) {
        *self.counts.entry(goal).or_default() += number as u64;
    }

    fn judge_wave(&mut self) {
        let Wave { before, hit, robins, finished } = self.wave.take().unwrap();
        let hit_with = |start| {
            hit.iter()
                .copied()
                .filter(|&it| before.content(it).starts_with(start))
                .collect::<BTreeSet<_>>()
        };

        let is_covered = |cell: Cell| {
            before.is_obstacle(cell) || before.ice(cell) > 0 || before.content(cell).contains('&')
        };
        let icing = before.icing.iter().copied().filter(|&it| !hit.contains(&it) || is_covered(it));
        assert_eq!(self.grid.icing, icing.collect());
        let lying = |grid: &Grid| {
            self.men.iter().filter(|man| man.iter().any(|it| grid.icing.contains(it))).count()
        };
        self.count("men", lying(&before) - lying(&self.grid));

        let unlit = self.lights.iter().flat_map(|string| {
            string.iter().copied().skip_while(|it| !before.unlit.contains(it) || hit.contains(it))
        });
        assert_eq!(self.grid.unlit, unlit.collect());
        let ends = self.lights.iter().map(|string| string[string.len() - 1]);
        let lit = ends.filter(|it| before.unlit.contains(it) && !self.grid.unlit.contains(it));
        assert_eq!(finished, lit.collect());
        self.count("lights", finished.len());

        let has_tile_left = self.grid.cells().any(|it| {
            !hit.contains(&it)
                && before.content(it).len() == 1
                && "BCTLGS".contains(before.content(it))
        });
        assert!(robins == hit_with('H') || !has_tile_left);
        self.count("robins", hit_with('H').len());
        self.count("letters", hit_with('M').len());

        for cell in before.cells().filter(|&it| before.content(it).starts_with('U')) {
            let (kind, room) = before.content(cell).split_at(2);
            let expected = match room.parse::<u8>().unwrap() - u8::from(hit.contains(&cell)) {
                0 => format!("{}+", &kind[1..]),
                room => format!("{kind}{room}"),
            };
            assert_eq!(self.grid.content(cell), expected);
            self.count("stockings", expected.ends_with('+').into());
        }

        for track in &self.tracks {
            for pair in track.windows(2).filter(|it| self.grid.content(it[0]) == "Z") {
                assert!(self.grid.content(pair[1]) != "o" || self.grid.ice(pair[1]) > 0);
            }
            assert_ne!(self.grid.content(track[track.len() - 1]), "Z");
        }
        let sleighs = |grid: &Grid| grid.cells().filter(|&it| grid.content(it) == "Z").count();
        self.count("sleighs", sleighs(&before) - sleighs(&self.grid));
    }
}
