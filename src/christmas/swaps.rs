//! Listing every legal swap at once.

use super::board::Board;
use super::cell::Direction::{self, Down, Left, Right, Up};
use super::cell::{Cell, CellSet};
use super::moves::Swap;
use super::piece::Color;

/// A set of swaps, each held by its upper or left cell. Either way round counts as the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swaps {
    rightward: CellSet,
    downward: CellSet,
}

impl Swaps {
    pub fn is_empty(self) -> bool {
        (self.rightward | self.downward).is_empty()
    }

    pub fn len(self) -> usize {
        self.rightward.len() + self.downward.len()
    }

    pub fn contains(self, swap: Swap) -> bool {
        let (first, second) = (swap.from.min(swap.to), swap.from.max(swap.to));
        let held = if first.row() == second.row() { self.rightward } else { self.downward };
        first.distance(second) == 1 && held.contains(first)
    }

    pub fn iter(self) -> impl Iterator<Item = Swap> {
        let toward = |direction: Direction| {
            move |from: Cell| from.neighbor(direction).map(|to| Swap { from, to })
        };
        let rightward = self.rightward.iter().filter_map(toward(Right));
        rightward.chain(self.downward.iter().filter_map(toward(Down)))
    }
}

impl Board {
    /// Neighbours that could change places, match or no match.
    pub fn possible_swaps(&self) -> Swaps {
        let free = self.swappable();
        Swaps { rightward: free & free.shifted(Left), downward: free & free.shifted(Up) }
    }

    /// Assumes that the board has no match, which holds whenever it is the player's turn.
    pub fn legal_swaps(&self) -> Swaps {
        let (mut rightward, mut downward) = (self.magic_pairs(Left), self.magic_pairs(Up));
        for color in Color::ALL {
            let tiles = self.of_color(color);
            // Cells with a tile of this colour on the named side.
            let (left, right) = (tiles.shifted(Right), tiles.shifted(Left));
            let (above, below) = (tiles.shifted(Down), tiles.shifted(Up));
            // Cells where one more would finish a run, by where the other two lie.
            let (two_left, two_right) = (left & left.shifted(Right), right & right.shifted(Left));
            let (two_above, two_below) = (above & above.shifted(Down), below & below.shifted(Up));
            let in_row = two_left | two_right | left & right;
            let in_column = two_above | two_below | above & below;
            // The arriving tile cannot also be one of those two.
            rightward |= (left & (in_column | two_right)).shifted(Left);
            rightward |= right & (in_column | two_left);
            downward |= (above & (in_row | two_below)).shifted(Up);
            downward |= below & (in_row | two_above);
        }
        let possible = self.possible_swaps();
        Swaps { rightward: rightward & possible.rightward, downward: downward & possible.downward }
    }

    /// Pairs that need no match: two specials, or a Rainbow Star and any tile.
    fn magic_pairs(&self, back: Direction) -> CellSet {
        let (specials, rainbows) = (self.specials(), self.rainbows());
        let tiles = self.occupied() - self.presents();
        specials & specials.shifted(back)
            | rainbows & tiles.shifted(back)
            | tiles & rainbows.shifted(back)
    }
}
