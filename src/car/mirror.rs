//! The same puzzle in disguise: a lot mirrored and recoloured.

use super::ground::Ground;
use super::lot::Lot;
use super::spot::{Heading, Spot};
use super::vehicle::{Model, Paint, Vehicle};

#[derive(Clone, Copy)]
pub(super) struct Mirror {
    flips_columns: bool,
    flips_rows: bool,
}

impl Mirror {
    pub fn heading(self, heading: Heading) -> Heading {
        let is_flipped = if heading.is_vertical() { self.flips_rows } else { self.flips_columns };
        if is_flipped { heading.opposite() } else { heading }
    }

    pub fn spot(self, Spot { column, row }: Spot, ground: &Ground) -> Spot {
        Spot {
            column: if self.flips_columns { ground.columns() - 1 - column } else { column },
            row: if self.flips_rows { ground.rows() - 1 - row } else { row },
        }
    }
}

impl Lot {
    /// Disguise zero is the lot itself, and the next three all look different.
    pub fn disguised(&self, number: usize) -> Self {
        let mirror = Mirror { flips_columns: number & 1 != 0, flips_rows: number & 2 != 0 };
        let disguise = |vehicle: &Vehicle| Vehicle {
            corner: (vehicle.spots().map(|spot| mirror.spot(spot, self.ground())).min())
                .unwrap_or(vehicle.corner),
            facing: mirror.heading(vehicle.facing),
            model: match vehicle.model {
                Model::Kind(paint, class) => {
                    Model::Kind(Paint::ALL[(paint as usize + 3 * number) % Paint::ALL.len()], class)
                }
                other => other,
            },
            ..*vehicle
        };
        let vehicles = self.vehicles().iter().map(disguise).collect();
        Self::new(self.ground().mirrored(mirror), vehicles, self.has_sightlines())
            .expect("a mirror keeps a lot valid")
    }
}
