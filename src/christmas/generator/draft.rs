//! Drawing a board: a symmetrical pattern of one hazard, and one or two of the chapters' mechanics.

use strum::VariantArray;

use crate::christmas::level::LevelFile;
use crate::christmas::mechanics::Obstacle;
use crate::christmas::{Cell, Color, Goal, Hazard};
use crate::random::Random;

const SIDE: usize = 9;
const MIDDLE: usize = SIDE / 2;
const LAST: usize = SIDE - 1;
const COLORS: usize = 5;
/// Each with its token.
const PATTERNS: [(Hazard, &str); 6] = [
    (Hazard::Ice, ".1"),
    (Hazard::Ice, ".2"),
    (Hazard::Blocks, "#"),
    (Hazard::Blocks, "%%"),
    (Hazard::Ribbons, ".&"),
    (Hazard::Snow, "~"),
];

/// They take turns, seed by seed.
#[derive(Clone, Copy, VariantArray)]
pub enum Feature {
    Men,
    Conveyor,
    Stockings,
    Lights,
    Birdhouses,
    Chimneys,
    PostBoxes,
    Sleigh,
}

struct Draft<'a> {
    tokens: [[&'static str; SIDE]; SIDE],
    goals: Vec<(Goal, u64)>,
    file: LevelFile,
    random: &'a mut Random,
}

/// The file may not be a sound level, and then another is drawn.
pub fn draw(name: &str, moves: u32, feature: Feature, random: &mut Random) -> LevelFile {
    let file = LevelFile::new(name, COLORS, moves, Default::default(), Vec::new());
    let mut draft = Draft { tokens: [["."; SIDE]; SIDE], goals: Vec::new(), file, random };
    let (hazard, token) = PATTERNS[draft.random.below(PATTERNS.len())];
    draft.add_pattern(token);
    // These two have no goal, so they can join any other.
    if let Some(&second) = [Feature::Conveyor, Feature::Birdhouses].get(draft.random.below(5)) {
        draft.add(second);
    }
    draft.add(feature);
    let Draft { tokens, mut goals, file, random } = draft;
    let count = tokens.as_flattened().iter().filter(|&&it| it == token).count();
    goals.push((Goal::Hazard(hazard), count as u64));
    goals.push((Goal::Collect(Color::ALL[random.below(COLORS)]), 45));
    let board = tokens.iter().map(|row| row.join(" ")).collect();
    LevelFile { board, goals: goals.into_iter().collect(), ..file }
}

fn mirrored(cell: Cell) -> Cell {
    Cell::new(LAST - cell.column(), cell.row())
}

/// A path or a rectangle, and its mirror image.
fn twice(corners: &[Cell]) -> Vec<String> {
    let mirror = corners.iter().copied().map(mirrored);
    vec![crate::notation::join(corners), crate::notation::join(mirror)]
}

impl Draft<'_> {
    fn add_pattern(&mut self, token: &'static str) {
        let (corner, centre_row) = (self.random.below(4), 4 + self.random.below(3));
        let (radius, is_ring) = (2 + self.random.below(3), self.random.one_in(2));
        for (row, column) in (0..SIDE).flat_map(|row| (0..=MIDDLE).map(move |it| (row, it))) {
            let (cell, distance) =
                (Cell::new(column, row), MIDDLE - column + row.abs_diff(centre_row));
            if column + row.min(LAST - row) < corner {
                self.put_pair(cell, "_");
            } else if row >= 2 && (distance == radius || !is_ring && distance < radius) {
                self.put_pair(cell, token);
            }
        }
    }

    fn add(&mut self, feature: Feature) {
        // On the left, in the upper half and the lower.
        let upper = Cell::new(1 + self.random.below(2), 2 + self.random.below(2));
        let lower = Cell::new(1 + self.random.below(3), 6 + self.random.below(2));
        let beside = |cell: Cell, right, down| Cell::new(cell.column() + right, cell.row() + down);
        match feature {
            Feature::Men => {
                let (large, small) = ([upper, beside(upper, 1, 2)], [lower, beside(lower, 0, 1)]);
                self.file.men = [twice(&large), twice(&small)].concat();
                self.ask(Hazard::Men, 4);
            }
            Feature::Conveyor => {
                let (start, end) = (Cell::new(0, 3 + self.random.below(3)), LAST);
                self.tokens[start.row()] = ["."; SIDE];
                let belts = twice(&[start, beside(start, end, 0)]);
                self.file.conveyors = vec![belts[self.random.below(2)].clone()];
            }
            Feature::Stockings => {
                let first = self.random.below(COLORS);
                for (index, cell) in
                    [upper, mirrored(upper), lower, mirrored(lower)].into_iter().enumerate()
                {
                    self.put(
                        cell,
                        Obstacle::Stocking { color: Color::ALL[(first + index) % COLORS], room: 2 },
                    );
                }
                self.ask(Hazard::Stockings, 4);
            }
            Feature::Lights => {
                let bend = Cell::new(upper.column(), lower.row());
                self.file.lights = twice(&[upper, bend, beside(bend, 1, 0)]);
                self.ask(Hazard::Lights, 2);
            }
            Feature::Birdhouses => self.put_pair(upper, Obstacle::Birdhouse.rules().token),
            Feature::Chimneys => self.add_chimneys(upper),
            Feature::PostBoxes => {
                self.put_pair(upper, Obstacle::PostBox.rules().token);
                self.put_pair(lower, Obstacle::PostBox.rules().token);
                self.ask(Hazard::PostBoxes, 35);
            }
            Feature::Sleigh => {
                let start = Cell::new(1, lower.row());
                self.put(start, Obstacle::Sleigh);
                let corners = [start, mirrored(start), Cell::new(LAST - 1, upper.row())];
                self.file.tracks = vec![crate::notation::join(corners)];
                self.ask(Hazard::Sleighs, 1);
            }
        }
    }

    /// Two columns on the left feed two on the right, with a present to send through.
    fn add_chimneys(&mut self, present: Cell) {
        let row = 5 + self.random.below(2);
        for (pair, column) in [(0, 1), (1, 2)] {
            self.put(Cell::new(column, row), Obstacle::Chimney(pair));
            self.put(Cell::new(column + 5, row - 2), Obstacle::Fireplace(pair));
        }
        self.tokens[present.row() - 2][present.column()] = "P";
        self.ask(Hazard::Presents, 1);
    }

    fn ask(&mut self, hazard: Hazard, count: u64) {
        self.goals.push((Goal::Hazard(hazard), count));
    }

    fn put(&mut self, cell: Cell, obstacle: Obstacle) {
        self.tokens[cell.row()][cell.column()] = obstacle.rules().token;
    }

    fn put_pair(&mut self, cell: Cell, token: &'static str) {
        for cell in [cell, mirrored(cell)] {
            self.tokens[cell.row()][cell.column()] = token;
        }
    }
}
