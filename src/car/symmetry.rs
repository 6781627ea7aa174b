//! The same puzzle another way round: a lot mirrored, or turned to suit a screen.

use super::event::Event;
use super::ground::Ground;
use super::lot::Lot;
use super::model::{Model, Paint};
use super::obstruction::Obstruction;
use super::spot::{Heading, Spot};
use super::vehicle::Vehicle;

/// The axes are swapped first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Symmetry {
    swaps_axes: bool,
    flips_columns: bool,
    flips_rows: bool,
}

impl Symmetry {
    pub const CLOCKWISE: Self = Self { swaps_axes: true, flips_columns: true, flips_rows: false };

    pub fn inverse(self) -> Self {
        let Self { swaps_axes, flips_columns, flips_rows } = self;
        if swaps_axes {
            Self { swaps_axes, flips_columns: flips_rows, flips_rows: flips_columns }
        } else {
            self
        }
    }

    /// The columns and rows that `ground` will have.
    pub(super) fn size(self, ground: &Ground) -> (usize, usize) {
        if self.swaps_axes {
            (ground.rows(), ground.columns())
        } else {
            (ground.columns(), ground.rows())
        }
    }

    pub(super) fn heading(self, heading: Heading) -> Heading {
        let heading = match heading {
            _ if !self.swaps_axes => heading,
            Heading::North => Heading::West,
            Heading::East => Heading::South,
            Heading::South => Heading::East,
            Heading::West => Heading::North,
        };
        let is_flipped = if heading.is_vertical() { self.flips_rows } else { self.flips_columns };
        if is_flipped { heading.opposite() } else { heading }
    }

    /// Where a cell of `ground` goes.
    pub fn spot(self, Spot { column, row }: Spot, ground: &Ground) -> Spot {
        let (column, row) = if self.swaps_axes { (row, column) } else { (column, row) };
        let (columns, rows) = self.size(ground);
        Spot {
            column: if self.flips_columns { columns - 1 - column } else { column },
            row: if self.flips_rows { rows - 1 - row } else { row },
        }
    }

    pub fn event(self, mut event: Event) -> Event {
        match &mut event {
            Event::Drove { heading, .. }
            | Event::Bumped { obstruction: Obstruction::Ahead { heading, .. }, .. } => {
                *heading = self.heading(*heading);
            }
            Event::Bumped { obstruction: Obstruction::Above(_), .. }
            | Event::Towed { .. }
            | Event::Dispatched { .. }
            | Event::Released { .. }
            | Event::Scored { .. }
            | Event::Undone => {}
        }
        event
    }
}

impl Lot {
    /// Every vehicle keeps its id.
    pub(super) fn transformed(&self, symmetry: Symmetry) -> Self {
        let moved = |vehicle: &Vehicle| Vehicle {
            corner: (vehicle.spots().map(|spot| symmetry.spot(spot, self.ground())).min())
                .unwrap_or(vehicle.corner),
            facing: symmetry.heading(vehicle.facing),
            ..*vehicle
        };
        let vehicles = self.vehicles().iter().map(moved).collect();
        self.rearranged(self.ground().transformed(symmetry), vehicles)
    }

    /// Mirrored and recoloured. Disguise zero is the lot itself, and the next three all look different.
    pub fn disguised(&self, number: usize) -> Self {
        let (flips_columns, flips_rows) = (number & 1 != 0, number & 2 != 0);
        let mirrored = self.transformed(Symmetry { swaps_axes: false, flips_columns, flips_rows });
        let repainted = |vehicle: &Vehicle| Vehicle {
            model: match vehicle.model {
                Model::Kind(paint, class) => {
                    Model::Kind(Paint::ALL[(paint as usize + 3 * number) % Paint::ALL.len()], class)
                }
                other => other,
            },
            ..*vehicle
        };
        mirrored.with_vehicles(mirrored.vehicles().iter().map(repainted).collect())
    }
}
