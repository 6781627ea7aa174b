//! Everything that happens in a move, in the order it happens.

use super::blast::Blast;
use super::cell::{Cell, CellSet};
use super::mechanics::Obstacle;
use super::moves::Swap;
use super::piece::{Color, Piece, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Swapped(Swap),
    /// Counted from 1 within a move.
    WaveBegan {
        number: u32,
    },
    /// A group was found. Its special, if it earns one, will appear on `special_at`.
    Matched {
        cells: CellSet,
        color: Color,
        special_at: Option<Cell>,
    },
    /// Comes after the match or blast that set it off.
    Fired {
        blast: Blast,
        cells: CellSet,
    },
    /// A piece turned into another where it stood.
    Transformed {
        cell: Cell,
        piece: Piece,
    },
    Removed {
        cell: Cell,
        tile: Tile,
        points: u32,
    },
    /// A tile lost its ribbon.
    Freed {
        cell: Cell,
        tile: Tile,
    },
    Melted {
        cell: Cell,
        layers_left: u8,
    },
    /// `obstacle` is what stood there before the hit.
    Struck {
        cell: Cell,
        obstacle: Obstacle,
    },
    /// A cell lost its icing.
    Uncovered {
        cell: Cell,
    },
    /// The gingerbread man on these cells has lost the last of his.
    ManFreed {
        cells: CellSet,
    },
    /// A string's next bulb came on. If it was the last, the string fires.
    Lit {
        cell: Cell,
    },
    /// A sleigh went one cell on.
    Drove {
        from: Cell,
        to: Cell,
    },
    /// A sleigh left from the end of its track.
    TookOff {
        cell: Cell,
    },
    Created {
        cell: Cell,
        tile: Tile,
    },
    Fell {
        from: Cell,
        to: Cell,
    },
    /// One step diagonally down, into the shade of an obstacle.
    Slid {
        from: Cell,
        to: Cell,
    },
    /// From above a chimney to somewhere below its fireplace.
    WentDownChimney {
        from: Cell,
        to: Cell,
    },
    /// A new piece dropped in from the top of the column.
    Entered {
        cell: Cell,
        piece: Piece,
    },
    /// A present left by the bottom of its column.
    Delivered {
        cell: Cell,
    },
    /// Nothing more can fall. Ends every wave, and follows a conveyor's step.
    Settled,
    /// Everything on a conveyor went one cell on.
    Conveyed,
    SnowSpread {
        from: Cell,
        to: Cell,
    },
    /// One for each tile in a shuffle; they all move at once.
    Shuffled {
        from: Cell,
        to: Cell,
        piece: Piece,
    },
    /// One spare move was cashed in by the Bonus Blast.
    BonusPaid {
        points: u32,
    },
}

pub trait Sink {
    fn receive(&mut self, event: Event);
}

/// Listens to nothing, and compiles to nothing.
pub struct Silent;

impl Sink for Silent {
    #[inline(always)]
    fn receive(&mut self, _: Event) {}
}

impl Sink for Vec<Event> {
    fn receive(&mut self, event: Event) {
        self.push(event);
    }
}
