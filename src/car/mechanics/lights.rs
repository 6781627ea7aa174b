//! Exits with traffic lights take turns: north and south are green first, then east and west, and
//! they change whenever a vehicle leaves. When that would leave nothing to drive, all are green.

use crate::car::fleet::Fleet;
use crate::car::ground::Ground;
use crate::car::kerbs::{KerbFields, Kerbs};
use crate::car::lot::Lot;
use crate::car::spot::Heading;
use crate::car::symmetry::Symmetry;
use crate::level_file::LevelError;
use crate::notation::column_letter;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::car) struct Lights {
    kerbs: Kerbs,
    /// As on a lot that has been turned.
    starts_east_west: bool,
}

impl Lights {
    pub fn parse(fields: &KerbFields, ground: &Ground) -> Result<Self, LevelError> {
        let kerbs = Kerbs::parse("lights", fields, ground)?;
        let is_stray = |&(side, lane): &_| kerbs.has(side, lane) && !ground.has_exit(side, lane);
        let Some((side, lane)) = ground.kerbs().find(is_stray) else {
            return Ok(Self { kerbs, starts_east_west: false });
        };
        let name = if side.is_vertical() {
            column_letter(lane).to_string()
        } else {
            (lane + 1).to_string()
        };
        Err(LevelError::new(format!("lights.{}", side.name()), format!("{name} is not an exit")))
    }

    pub fn transformed(&self, symmetry: Symmetry, ground: &Ground) -> Self {
        let is_turned = !symmetry.heading(Heading::North).is_vertical();
        Self {
            kerbs: self.kerbs.transformed(symmetry, ground),
            starts_east_west: self.starts_east_west != is_turned,
        }
    }
}

impl Ground {
    pub fn has_light(&self, side: Heading, lane: usize) -> bool {
        self.lights.kerbs.has(side, lane)
    }

    pub fn has_lights(&self) -> bool {
        self.lights.kerbs != Kerbs::default()
    }

    /// Whether it is a side's turn, once so many vehicles have left.
    pub(in crate::car) fn is_turn_of(&self, side: Heading, gone: usize) -> bool {
        side.is_vertical() == (gone.is_multiple_of(2) != self.lights.starts_east_west)
    }
}

impl Lot {
    /// Of the lights on one side.
    pub fn is_red(&self, side: Heading, parked: &Fleet) -> bool {
        let gone = self.gone(parked);
        let has_turn = |side: Heading| self.ground().is_turn_of(side, gone);
        let mut clear_ways = parked.iter().flat_map(|id| self.clear_ways(id, parked));
        !has_turn(side) && clear_ways.any(|way| !way.has_light || has_turn(way.heading))
    }
}
