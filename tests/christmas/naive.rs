//! The rules done slowly on a grid of tokens, to check the engine's bit tricks against.

use std::collections::BTreeSet;

use tinsel_traffic::christmas::{Board, Cell, Event, Piece, Swap};

use crate::support::tokens;

#[derive(Clone, Debug, PartialEq)]
struct Square {
    content: String,
    ice: u8,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    rows: Vec<Vec<Square>>,
    conveyors: Vec<Vec<Cell>>,
    pub icing: BTreeSet<Cell>,
    pub unlit: BTreeSet<Cell>,
}

const OBSTACLES: [char; 9] = ['#', '%', '~', 'H', 'U', 'V', 'F', 'M', 'Z'];

fn token(piece: Piece) -> String {
    match piece {
        Piece::Tile(tile) => tile.to_string(),
        Piece::Ribboned(tile) => format!("{tile}&"),
        Piece::Present => "P".to_owned(),
    }
}

impl Grid {
    pub fn of(board: &Board) -> Self {
        let square = |token: &String| {
            let has_own_digit = token.starts_with(OBSTACLES);
            let content = token.trim_end_matches(|it: char| it.is_ascii_digit() && !has_own_digit);
            Square { content: content.to_owned(), ice: token[content.len()..].parse().unwrap_or(0) }
        };
        Self {
            rows: tokens(&board.to_rows())
                .iter()
                .map(|row| row.iter().map(square).collect())
                .collect(),
            conveyors: board.layout().conveyors.iter().map(|it| it.cells().to_vec()).collect(),
            icing: board.icing().iter().collect(),
            unlit: board.unlit_bulbs().iter().collect(),
        }
    }

    /// All but the gaps.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let places = self.places().filter(|&(x, y)| self.get(x, y) != "_");
        places.map(|(x, y)| Cell::new(x as usize, y as usize))
    }

    pub fn is_obstacle(&self, cell: Cell) -> bool {
        self.content(cell).starts_with(OBSTACLES)
    }

    pub fn ice(&self, cell: Cell) -> u8 {
        self.rows[cell.row()][cell.column()].ice
    }

    /// The cell above the chimney that feeds this one, if the nearest obstacle above is a fireplace.
    fn feeder(&self, x: isize, y: isize) -> Option<(isize, isize)> {
        let roof =
            (0..y).rev().map(|above| self.get(x, above)).find(|it| it.starts_with(OBSTACLES))?;
        let chimney = format!("V{}", roof.strip_prefix('F')?);
        self.places().find(|&(x, y)| self.get(x, y + 1) == chimney)
    }

    fn get(&self, column: isize, row: isize) -> &str {
        let square = self.rows.get(row as usize).and_then(|row| row.get(column as usize));
        square.map_or("_", |square| &square.content)
    }

    pub fn content(&self, cell: Cell) -> &str {
        self.get(cell.column() as isize, cell.row() as isize)
    }

    fn square(&mut self, cell: Cell) -> &mut Square {
        &mut self.rows[cell.row()][cell.column()]
    }

    fn put(&mut self, cell: Cell, content: &str) -> String {
        std::mem::replace(&mut self.square(cell).content, content.to_owned())
    }

    fn places(&self) -> impl Iterator<Item = (isize, isize)> + use<> {
        let (width, height) = (self.rows[0].len() as isize, self.rows.len() as isize);
        (0..width).flat_map(move |column| (0..height).map(move |row| (column, row)))
    }

    pub fn has_match(&self) -> bool {
        let color =
            |column, row| self.get(column, row).chars().next().filter(|c| "BCTLGS".contains(*c));
        self.places().any(|(x, y)| {
            let is_run = |(dx, dy): (isize, isize)| {
                (1..3).all(|step| color(x + dx * step, y + dy * step) == color(x, y))
            };
            color(x, y).is_some() && [(1, 0), (0, 1)].into_iter().any(is_run)
        })
    }

    pub fn is_legal(&self, swap: Swap) -> bool {
        let pair = [self.content(swap.from), self.content(swap.to)];
        if swap.from.distance(swap.to) != 1
            || !pair.iter().all(|it| is_piece(it) && !it.contains('&'))
        {
            return false;
        }
        let mut swapped = self.clone();
        swapped.replay(Event::Swapped(swap));
        pair.iter().all(|token| token.contains(['*', '-', '|', '+']))
            || pair.contains(&"*") && !pair.contains(&"P")
            || swapped.has_match()
    }

    /// No empty cell could be filled from above, from the top, by a chimney or from the side.
    pub fn is_at_rest(&self) -> bool {
        let is_loose = |x: isize, y: isize| {
            is_piece(self.get(x, y)) && self.rows[y as usize][x as usize].ice == 0
        };
        self.places().filter(|&(x, y)| self.get(x, y) == "o").all(|(x, y)| {
            let roof = (0..y).rev().find(|&above| self.get(x, above).starts_with(OBSTACLES));
            roof.is_some_and(|roof| !(roof..y).any(|above| is_loose(x, above)))
                && !self.feeder(x, y).is_some_and(|(x, y)| is_loose(x, y))
                && !is_loose(x - 1, y - 1)
                && !is_loose(x + 1, y - 1)
        })
    }

    /// Applies an event, checking that it is true of the grid as it stands.
    pub fn replay(&mut self, event: Event) {
        match event {
            Event::Swapped(Swap { from, to }) => {
                let dragged = self.put(from, "o");
                let displaced = self.put(to, &dragged);
                self.put(from, &displaced);
            }
            Event::Fell { from, to } | Event::Slid { from, to } => {
                assert!(to.row() > from.row() && self.square(from).ice == 0, "{event:?}");
                let piece = self.put(from, "o");
                assert!(is_piece(&piece));
                assert_eq!(self.put(to, &piece), "o");
            }
            Event::Entered { cell, piece } => assert_eq!(self.put(cell, &token(piece)), "o"),
            Event::Created { cell, tile } => assert_eq!(self.put(cell, &tile.to_string()), "o"),
            Event::Removed { cell, tile, .. } => assert_eq!(self.put(cell, "o"), tile.to_string()),
            Event::Freed { cell, tile } => {
                assert_eq!(self.put(cell, &tile.to_string()), format!("{tile}&"))
            }
            Event::Delivered { cell } => assert_eq!(self.put(cell, "o"), "P"),
            Event::Transformed { cell, piece } | Event::Shuffled { to: cell, piece, .. } => {
                assert!(is_piece(&self.put(cell, &token(piece))));
            }
            Event::Melted { cell, layers_left } => {
                self.square(cell).ice -= 1;
                assert_eq!(self.square(cell).ice, layers_left);
            }
            Event::Struck { cell, .. } => {
                let left = match self.content(cell) {
                    "%%" => "%".to_owned(),
                    "#" | "%" | "~" => "o".to_owned(),
                    kept @ ("H" | "M") => kept.to_owned(),
                    other if !other.starts_with('U') => panic!("{other} takes no hit"),
                    stocking if stocking.ends_with('1') => "o".to_owned(),
                    stocking => stocking.replace('2', "1").replace('3', "2"),
                };
                self.put(cell, &left);
            }
            Event::Uncovered { cell } => assert!(self.icing.remove(&cell)),
            Event::Lit { cell } => assert!(self.unlit.remove(&cell)),
            Event::Drove { from, to } => {
                assert_eq!((from.distance(to), self.ice(to)), (1, 0));
                assert_eq!([self.put(from, "o"), self.put(to, "Z")], ["Z", "o"]);
            }
            Event::TookOff { cell } => assert_eq!(self.put(cell, "o"), "Z"),
            Event::WentDownChimney { from, to } => {
                let place = |cell: Cell| (cell.column() as isize, cell.row() as isize);
                assert_eq!(
                    (self.feeder(place(to).0, place(to).1), self.ice(from)),
                    (Some(place(from)), 0)
                );
                let piece = self.put(from, "o");
                assert!(is_piece(&piece) && self.put(to, &piece) == "o");
            }
            Event::Conveyed => {
                for belt in self.conveyors.clone() {
                    let last = self.content(belt[belt.len() - 1]).to_owned();
                    belt.iter().fold(last, |carried, &cell| {
                        assert!(!self.is_obstacle(cell));
                        self.put(cell, &carried)
                    });
                }
            }
            Event::SnowSpread { from, to } => {
                assert_eq!((self.content(from), from.distance(to)), ("~", 1));
                assert!("BCTLGS".contains(&self.put(to, "~")));
            }
            _ => {}
        }
    }
}

fn is_piece(token: &str) -> bool {
    !token.starts_with(['_', 'o']) && !token.starts_with(OBSTACLES)
}
