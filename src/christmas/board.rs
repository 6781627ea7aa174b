//! What is where. A [`Board`] is fixed-size and keeps a [`CellSet`] for each kind of thing, so
//! that the rules ask their questions of whole sets at once.

use std::sync::Arc;

use enum_map::EnumMap;

use super::cell::{CELL_COUNT, Cell, CellSet};
use super::event::Event;
use super::layout::{self, Layout};
use super::mechanics::{Hazard, Hit, Obstacle};
use super::piece::{Color, Piece, Tile};

#[derive(Clone, PartialEq, Eq)]
pub struct Board {
    width: u8,
    height: u8,
    cells: CellSet,
    pieces: [Option<Piece>; CELL_COUNT],
    obstacles: [Option<Obstacle>; CELL_COUNT],
    ice_layers: [u8; CELL_COUNT],
    sets: Sets,
    /// `None` for a bare floor, which then costs nothing to copy.
    layout: Option<Arc<Layout>>,
}

/// Indexes of the arrays above, kept in step by their setters. Icing and bulbs are held only here.
#[derive(Clone, Default, PartialEq, Eq)]
struct Sets {
    colors: EnumMap<Color, CellSet>,
    hazards: EnumMap<Hazard, CellSet>,
    rainbows: CellSet,
    occupied: CellSet,
    specials: CellSet,
    blocked: CellSet,
    fixtures: CellSet,
}

impl Board {
    /// A board that is all gaps until cells are added.
    pub(super) fn new(width: usize, height: usize) -> Self {
        Self {
            width: width as u8,
            height: height as u8,
            cells: CellSet::EMPTY,
            pieces: [None; CELL_COUNT],
            obstacles: [None; CELL_COUNT],
            ice_layers: [0; CELL_COUNT],
            sets: Sets::default(),
            layout: None,
        }
    }

    pub fn width(&self) -> usize {
        self.width.into()
    }

    pub fn height(&self) -> usize {
        self.height.into()
    }

    /// Every cell that is not a gap.
    pub fn cells(&self) -> CellSet {
        self.cells
    }

    pub fn layout(&self) -> &Layout {
        self.layout.as_deref().unwrap_or(Layout::BARE)
    }

    pub fn piece(&self, cell: Cell) -> Option<Piece> {
        self.pieces[cell.index()]
    }

    pub fn obstacle(&self, cell: Cell) -> Option<Obstacle> {
        self.obstacles[cell.index()]
    }

    pub fn ice_layers(&self, cell: Cell) -> u8 {
        self.ice_layers[cell.index()]
    }

    pub fn of_color(&self, color: Color) -> CellSet {
        self.sets.colors[color]
    }

    pub fn occupied(&self) -> CellSet {
        self.sets.occupied
    }

    pub fn rainbows(&self) -> CellSet {
        self.sets.rainbows
    }

    #[inline]
    pub fn cells_with(&self, hazard: Hazard) -> CellSet {
        self.sets.hazards[hazard]
    }

    pub(super) fn hazard_cells(&self) -> EnumMap<Hazard, CellSet> {
        self.sets.hazards
    }

    pub fn specials(&self) -> CellSet {
        self.sets.specials
    }

    /// Cells filled by an obstacle.
    pub fn blocked(&self) -> CellSet {
        self.sets.blocked
    }

    /// Obstacles that stay where they are for the whole game.
    pub fn fixtures(&self) -> CellSet {
        self.sets.fixtures
    }

    /// Cells where a hit does something.
    pub fn breakable(&self) -> CellSet {
        let takes_hits =
            |&cell: &Cell| self.obstacle(cell).is_some_and(|it| it.rules().hit != Hit::Ignored);
        let obstacles: CellSet = self.blocked().iter().filter(takes_hits).collect();
        (self.occupied() - self.presents())
            | obstacles
            | self.iced()
            | self.icing()
            | self.next_bulbs()
    }

    /// Cells with room for a piece.
    pub fn vacant(&self) -> CellSet {
        self.cells - self.occupied() - self.blocked()
    }

    pub fn swappable(&self) -> CellSet {
        self.occupied() - self.ribbons()
    }

    /// Tiles with no power and no ribbon.
    pub fn plain_tiles(&self) -> CellSet {
        self.swappable() - self.specials() - self.presents()
    }

    /// Each column's highest cell, where new pieces enter.
    pub fn entrances(&self) -> CellSet {
        self.columns().filter_map(CellSet::first).collect()
    }

    /// Each column's lowest cell, where presents leave.
    pub fn exits(&self) -> CellSet {
        self.columns().filter_map(CellSet::last).collect()
    }

    fn columns(&self) -> impl Iterator<Item = CellSet> {
        (0..self.width()).map(|column| self.cells & CellSet::column(column))
    }

    /// Makes the change that an event reports. A game changes its board in no other way, so
    /// whoever replays the events has the same board.
    #[inline(always)]
    pub fn apply(&mut self, event: Event) {
        match event {
            Event::Swapped(swap) => {
                let (dragged, displaced) = (self.piece(swap.from), self.piece(swap.to));
                self.set_piece(swap.to, dragged);
                self.set_piece(swap.from, displaced);
            }
            Event::Fell { from, to }
            | Event::Slid { from, to }
            | Event::WentDownChimney { from, to } => {
                self.set_piece(to, self.piece(from));
                self.set_piece(from, None);
            }
            Event::Transformed { cell, piece }
            | Event::Entered { cell, piece }
            | Event::Shuffled { to: cell, piece, .. } => self.set_piece(cell, Some(piece)),
            Event::Created { cell, tile } | Event::Freed { cell, tile } => {
                self.set_piece(cell, Some(Piece::Tile(tile)));
            }
            Event::Removed { cell, .. } | Event::Delivered { cell } => self.set_piece(cell, None),
            Event::Melted { cell, layers_left } => self.set_ice(cell, layers_left),
            Event::Struck { cell, obstacle } => self.set_obstacle(cell, obstacle.after_hit()),
            Event::Uncovered { cell } => self.sets.hazards[Hazard::Men].remove(cell),
            Event::Lit { cell } => self.sets.hazards[Hazard::Lights].remove(cell),
            Event::Drove { from, to } => {
                self.set_obstacle(from, None);
                self.set_obstacle(to, Some(Obstacle::Sleigh));
            }
            Event::TookOff { cell } => self.set_obstacle(cell, None),
            Event::Conveyed => self.convey(),
            Event::SnowSpread { to, .. } => {
                self.set_piece(to, None);
                self.set_obstacle(to, Some(Obstacle::Snow));
            }
            Event::WaveBegan { .. }
            | Event::Matched { .. }
            | Event::Fired { .. }
            | Event::ManFreed { .. }
            | Event::Settled
            | Event::BonusPaid { .. } => {}
        }
    }

    pub(super) fn add_cell(&mut self, cell: Cell) {
        self.cells.insert(cell);
    }

    #[inline]
    pub(super) fn set_piece(&mut self, cell: Cell, piece: Option<Piece>) {
        if let Some(old) = std::mem::replace(&mut self.pieces[cell.index()], piece) {
            self.sets.for_each_holding(old, |set| set.remove(cell));
        }
        if let Some(new) = piece {
            self.sets.for_each_holding(new, |set| set.insert(cell));
        }
    }

    pub(super) fn set_obstacle(&mut self, cell: Cell, obstacle: Option<Obstacle>) {
        let old = std::mem::replace(&mut self.obstacles[cell.index()], obstacle);
        if let Some(hazard) = old.and_then(Obstacle::hazard) {
            self.sets.hazards[hazard].remove(cell);
        }
        if let Some(hazard) = obstacle.and_then(Obstacle::hazard) {
            self.sets.hazards[hazard].insert(cell);
        }
        set_membership(&mut self.sets.fixtures, cell, obstacle.is_some_and(Obstacle::is_fixture));
        set_membership(&mut self.sets.blocked, cell, obstacle.is_some());
    }

    /// Lays the floor as a game starts: every man under icing, and every bulb unlit.
    pub(super) fn lay(&mut self, layout: Layout) {
        self.set_floor(Hazard::Men, layout.men.iter().copied().flatten().collect());
        self.set_floor(Hazard::Lights, layout::cells_of(&layout.lights));
        self.layout = (layout != *Layout::BARE).then(|| Arc::new(layout));
    }

    /// For icing and bulbs.
    pub(super) fn set_floor(&mut self, hazard: Hazard, cells: CellSet) {
        self.sets.hazards[hazard] = cells;
    }

    pub(super) fn set_ice(&mut self, cell: Cell, layers: u8) {
        self.ice_layers[cell.index()] = layers;
        set_membership(&mut self.sets.hazards[Hazard::Ice], cell, layers > 0);
    }
}

impl Sets {
    #[inline]
    fn for_each_holding(&mut self, piece: Piece, change: impl Fn(&mut CellSet)) {
        change(&mut self.occupied);
        change(match piece.tile() {
            Some(Tile::Colored(color, _)) => &mut self.colors[color],
            Some(Tile::Rainbow) => &mut self.rainbows,
            None => &mut self.hazards[Hazard::Presents],
        });
        if piece.tile().is_some_and(Tile::is_special) {
            change(&mut self.specials);
        }
        if let Piece::Ribboned(_) = piece {
            change(&mut self.hazards[Hazard::Ribbons]);
        }
    }
}

fn set_membership(set: &mut CellSet, cell: Cell, is_member: bool) {
    if is_member { set.insert(cell) } else { set.remove(cell) }
}
