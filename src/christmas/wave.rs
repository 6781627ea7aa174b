//! Waves: find what is hit, apply the hits, place new specials, settle, and go round again.

use arrayvec::ArrayVec;

use super::blast::{Blast, Shape};
use super::cell::{CELL_COUNT, Cell, CellSet};
use super::event::{Event, Sink};
use super::matching::groups;
use super::mechanics::{Hazard, Hit, Obstacle, birdhouses};
use super::moves::Swap;
use super::piece::{Color, Piece, Power, Tile};
use super::turn::Turn;

/// Points for a tile in waves 1, 2, 3, and every later one.
const TILE_POINTS: [u32; 4] = [60, 120, 240, 480];

/// A special takes at least four tiles to make.
type NewSpecials = ArrayVec<(Cell, Tile), { CELL_COUNT / 4 }>;

/// What starts a wave.
#[derive(Clone, Copy)]
pub(super) enum Cause {
    Swap(Swap),
    Booster(Blast),
    /// The Bonus Blast sets off the specials on these cells.
    Volley(CellSet),
    Cascade(Echoes),
}

/// The centres of Wrapped blasts that go off again in the next wave.
#[derive(Clone, Copy, Default)]
pub(super) struct Echoes {
    bursts: CellSet,
    wide_bursts: CellSet,
}

#[derive(Default)]
struct Hits {
    cells: CellSet,
    /// Specials and birdhouses that have fired or been used up, and must not fire again.
    spent: CellSet,
    echoes: Echoes,
}

impl<S: Sink> Turn<'_, S> {
    /// Runs waves until the board rests.
    pub fn run_waves(&mut self, mut cause: Cause) {
        if let Cause::Swap(swap) = cause {
            let had_effect = self.board().legal_swaps().contains(swap);
            self.emit(Event::Swapped(swap));
            if !had_effect {
                // A Sleigh Swap that matches nothing may still have put a present on an exit.
                self.settle();
                cause = Cause::Cascade(Echoes::default());
            }
        }
        for number in 1.. {
            if let Cause::Cascade(echoes) = cause
                && (echoes.bursts | echoes.wide_bursts | self.board().matched()).is_empty()
            {
                return;
            }
            cause = Cause::Cascade(self.strike(cause, number));
            self.settle();
        }
    }

    /// One wave up to, but without, its settling. It draws nothing at random.
    pub fn strike(&mut self, cause: Cause, number: u32) -> Echoes {
        self.emit(Event::WaveBegan { number });
        let mut hits = Hits::default();
        let mut swapped = CellSet::EMPTY;
        let mut has_groups = true;
        match cause {
            Cause::Swap(swap) => {
                swapped = CellSet::from(swap.from) | swap.to.into();
                has_groups = !self.fire_pair(swap, &mut hits);
            }
            Cause::Booster(blast) => self.fire_once(blast, &mut hits),
            Cause::Volley(cells) => hits.cells = cells,
            Cause::Cascade(echoes) => self.fire_echoes(echoes, &mut hits),
        }
        let mut earned = NewSpecials::new();
        if has_groups {
            self.match_groups(swapped, &mut hits, &mut earned);
        }
        self.fire_chain(&mut hits);
        while let Some(blast) = self.light_bulbs(hits.cells).or_else(|| self.next_robin(&mut hits))
        {
            self.fire_once(blast, &mut hits);
            self.fire_chain(&mut hits);
        }
        let uncovered = hits.cells & self.board().bare_icing();
        self.apply_hits(hits.cells, number);
        self.take_icing(uncovered);
        for &(cell, tile) in &earned {
            self.emit(Event::Created { cell, tile });
        }
        self.drive_sleighs();
        hits.echoes
    }

    fn next_robin(&self, hits: &mut Hits) -> Option<Blast> {
        let houses = (self.board().cells_with(Hazard::Birdhouses) & hits.cells) - hits.spent;
        let house = houses.first()?;
        hits.spent.insert(house);
        birdhouses::flight(self.game, house, hits.cells)
    }

    fn match_groups(&mut self, swapped: CellSet, hits: &mut Hits, earned: &mut NewSpecials) {
        for color in Color::ALL {
            for group in groups(color, self.board().of_color(color)) {
                let cells = group.cells();
                let special = group.special(swapped, self.board().ribbons());
                earned.extend(special);
                hits.cells |=
                    cells | cells.with_neighbors() & self.board().obstacles_open_to(color);
                self.emit(Event::Matched { cells, color, special_at: special.map(|(at, _)| at) });
            }
        }
    }

    /// Fires a Rainbow swap or a pair of specials, and says whether the swap was one.
    fn fire_pair(&mut self, swap: Swap, hits: &mut Hits) -> bool {
        use Power::{Plain, Wrapped};
        use Tile::{Colored, Rainbow};

        let tile = |cell: Cell| self.board().piece(cell).and_then(Piece::tile);
        let (Some(dragged), Some(displaced)) = (tile(swap.to), tile(swap.from)) else {
            return false;
        };
        let shape = match (dragged, displaced) {
            (Rainbow, Colored(color, power)) | (Colored(color, power), Rainbow) => {
                let origin = if dragged == Rainbow { swap.to } else { swap.from };
                hits.spent.insert(origin);
                self.fire(Blast { origin, shape: Shape::Rays(color) }, hits);
                self.share_power(color, power);
                return true;
            }
            (Colored(_, Plain), _) | (_, Colored(_, Plain)) => return false,
            (Rainbow, Rainbow) => Shape::Everything,
            (Colored(_, Wrapped), Colored(_, Wrapped)) => Shape::WideBurst,
            (Colored(_, Wrapped), _) | (_, Colored(_, Wrapped)) => Shape::WideCross,
            _ => Shape::Cross,
        };
        hits.spent = match shape {
            Shape::Everything => self.board().specials(),
            _ => CellSet::from(swap.from) | swap.to.into(),
        };
        self.fire(Blast { origin: swap.to, shape }, hits);
        true
    }

    /// Gives `power` to every plain tile of `color`, ribboned or not.
    fn share_power(&mut self, color: Color, power: Power) {
        for cell in self.board().of_color(color) - self.board().specials() {
            let power = match power {
                Power::Plain => return,
                Power::Wrapped => Power::Wrapped,
                _ if (cell.column() + cell.row()).is_multiple_of(2) => Power::ClearsRow,
                _ => Power::ClearsColumn,
            };
            self.empower(cell, power);
        }
    }

    pub fn empower(&mut self, cell: Cell, power: Power) {
        if let Some(piece) = self.board().piece(cell) {
            self.emit(Event::Transformed { cell, piece: piece.empowered(power) });
        }
    }

    fn fire_echoes(&mut self, echoes: Echoes, hits: &mut Hits) {
        for origin in echoes.bursts {
            self.fire_once(Blast { origin, shape: Shape::Burst }, hits);
        }
        for origin in echoes.wide_bursts {
            self.fire_once(Blast { origin, shape: Shape::WideBurst }, hits);
        }
    }

    /// Fires every special that has been hit, then those that they hit, and so on.
    fn fire_chain(&mut self, hits: &mut Hits) {
        loop {
            let lit = hits.cells & (self.board().specials() - self.board().ribbons() - hits.spent);
            if lit.is_empty() {
                return;
            }
            hits.spent |= lit;
            for cell in lit {
                let tile = self.board().piece(cell).and_then(Piece::tile);
                if let Some(blast) = tile.and_then(|tile| Blast::of_tile(cell, tile, self.board()))
                {
                    self.fire(blast, hits);
                }
            }
        }
    }

    fn fire(&mut self, blast: Blast, hits: &mut Hits) {
        self.fire_once(blast, hits);
        match blast.shape {
            Shape::Burst => hits.echoes.bursts.insert(blast.origin),
            Shape::WideBurst => hits.echoes.wide_bursts.insert(blast.origin),
            _ => {}
        }
    }

    fn fire_once(&mut self, blast: Blast, hits: &mut Hits) {
        let cells = blast.cells(self.board());
        hits.cells |= cells;
        self.emit(Event::Fired { blast, cells });
    }

    fn apply_hits(&mut self, cells: CellSet, wave: u32) {
        let points = TILE_POINTS[(wave as usize).min(TILE_POINTS.len()) - 1];
        for cell in cells {
            match self.board().piece(cell) {
                Some(Piece::Tile(tile)) => self.emit(Event::Removed { cell, tile, points }),
                Some(Piece::Ribboned(tile)) => self.emit(Event::Freed { cell, tile }),
                Some(Piece::Present) | None => {}
            }
            if let Some(layers_left) = self.board().ice_layers(cell).checked_sub(1) {
                self.emit(Event::Melted { cell, layers_left });
            }
            if let Some(obstacle) = self.board().obstacle(cell) {
                self.hit_obstacle(cell, obstacle);
            }
        }
    }

    fn hit_obstacle(&mut self, cell: Cell, obstacle: Obstacle) {
        let hit = obstacle.rules().hit;
        if hit != Hit::Ignored {
            self.emit(Event::Struck { cell, obstacle });
        }
        if let Hit::Leaves(tile) = hit {
            self.emit(Event::Created { cell, tile });
        }
    }
}
