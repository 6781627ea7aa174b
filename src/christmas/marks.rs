//! What a position has that its rows of tokens do not show.

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::cell::CellSet;
use super::mechanics::Hazard;
use super::path::parse_cells;

/// Each is a list of cells, and is left out where there are none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Marks {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub icing: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub unlit: String,
}

impl Marks {
    pub(super) fn of(board: &Board) -> Self {
        Self { icing: board.icing().to_string(), unlit: board.unlit_bulbs().to_string() }
    }

    /// Takes from a freshly laid floor what has since gone. `None` if play could not have led here.
    pub(super) fn restore(&self, board: &mut Board) -> Option<()> {
        for (hazard, text) in [(Hazard::Men, &self.icing), (Hazard::Lights, &self.unlit)] {
            let left: CellSet = parse_cells(text).ok()?.into_iter().collect();
            (left - board.cells_with(hazard)).is_empty().then_some(())?;
            board.set_floor(hazard, left);
        }
        let is_lit = |cell: &_| !board.unlit_bulbs().contains(*cell);
        let mut strings = board.layout().lights.iter();
        strings.all(|it| it.cells().iter().is_sorted_by_key(|cell| !is_lit(cell))).then_some(())
    }
}
