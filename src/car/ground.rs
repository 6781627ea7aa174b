//! An empty lot: its size, walls, exits and fixtures.

use std::collections::{BTreeMap, BTreeSet};

use super::fixture::Fixture;
use super::kerbs::{KerbFields, Kerbs};
use super::mechanics::Lights;
use super::spot::{Heading, MAX_SIDE, Spot};
use super::symmetry::Symmetry;
use crate::level_file::{LevelError, within};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ground {
    columns: usize,
    rows: usize,
    walls: BTreeSet<Spot>,
    exits: Kerbs,
    pub(super) fixtures: BTreeMap<Spot, Fixture>,
    pub(super) lights: Lights,
}

/// What a level's file and a blueprint's both have.
pub(super) struct GroundFields<'a> {
    pub size: &'a [usize],
    pub exits: &'a KerbFields,
    pub lights: Option<&'a KerbFields>,
    pub walls: &'a [String],
    pub fixtures: &'a [String],
}

impl Ground {
    pub(super) fn parse(fields: &GroundFields<'_>) -> Result<Self, LevelError> {
        let &[columns, rows] = fields.size else {
            return Err(LevelError::new("size", "must be two numbers: columns, then rows"));
        };
        let mut ground = Self {
            columns: within("size, columns", columns, 1..=MAX_SIDE)?,
            rows: within("size, rows", rows, 1..=MAX_SIDE)?,
            walls: BTreeSet::new(),
            exits: Kerbs::default(),
            fixtures: BTreeMap::new(),
            lights: Lights::default(),
        };
        ground.walls = ground.parse_area("walls", fields.walls)?;
        ground.exits = Kerbs::parse("exits", fields.exits, &ground)?;
        if ground.exits == Kerbs::default() {
            return Err(LevelError::new("exits", "is empty; a lot needs at least one"));
        }
        if let Some(lights) = fields.lights {
            ground.lights = Lights::parse(lights, &ground)?;
        }
        ground.add_fixtures(fields.fixtures)?;
        Ok(ground)
    }

    /// Reads cells such as `c3`, and rectangles such as `c3:e4`.
    pub(super) fn parse_area(
        &self,
        field: &str,
        names: &[String],
    ) -> Result<BTreeSet<Spot>, LevelError> {
        let corner = |name: &str| {
            let spot: Spot = name.trim().parse().map_err(|cause| LevelError::new(field, cause))?;
            if self.contains(spot) {
                Ok(spot)
            } else {
                Err(LevelError::new(field, self.describe_overhang(spot)))
            }
        };
        let mut area = BTreeSet::new();
        for name in names {
            let (first, last) = name.split_once(':').unwrap_or((name, name));
            let (first, last) = (corner(first)?, corner(last)?);
            let span = |a: usize, b: usize| a.min(b)..=a.max(b);
            let (columns, rows) = (span(first.column, last.column), span(first.row, last.row));
            area.extend(
                self.spots()
                    .filter(|spot| columns.contains(&spot.column) && rows.contains(&spot.row)),
            );
        }
        Ok(area)
    }

    pub(super) fn describe_overhang(&self, spot: Spot) -> String {
        let last = Spot { column: self.columns - 1, row: self.rows - 1 };
        format!("{spot} is off the lot, which ends at {last}")
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    /// How many lanes meet the kerb on one side.
    pub fn lanes(&self, side: Heading) -> usize {
        if side.is_vertical() { self.columns } else { self.rows }
    }

    /// The end of every lane, on each side.
    pub fn kerbs(&self) -> impl Iterator<Item = (Heading, usize)> {
        Heading::ALL
            .into_iter()
            .flat_map(|side| (0..self.lanes(side)).map(move |lane| (side, lane)))
    }

    pub fn has_exit(&self, side: Heading, lane: usize) -> bool {
        self.exits.has(side, lane)
    }

    pub(super) fn without_exit(&self, side: Heading, lane: usize) -> Self {
        let mut ground = self.clone();
        ground.exits.set(side, lane, false);
        ground
    }

    pub(super) fn transformed(&self, symmetry: Symmetry) -> Self {
        let moved = |spot: &Spot| symmetry.spot(*spot, self);
        let (columns, rows) = symmetry.size(self);
        Self {
            columns,
            rows,
            walls: self.walls.iter().map(moved).collect(),
            exits: self.exits.transformed(symmetry, self),
            fixtures: (self.fixtures.iter())
                .map(|(spot, fixture)| (moved(spot), fixture.transformed(symmetry)))
                .collect(),
            lights: self.lights.transformed(symmetry, self),
        }
    }

    pub fn walls(&self) -> &BTreeSet<Spot> {
        &self.walls
    }

    /// Whether nothing can ever drive through a cell.
    pub fn is_solid(&self, spot: Spot) -> bool {
        self.walls.contains(&spot) || matches!(self.fixture(spot), Some(Fixture::Garage(_)))
    }

    /// Whether a vehicle may be parked on a cell.
    pub fn is_stall(&self, spot: Spot) -> bool {
        self.contains(spot) && !self.walls.contains(&spot) && self.fixture(spot).is_none()
    }

    pub fn contains(&self, spot: Spot) -> bool {
        spot.column < self.columns && spot.row < self.rows
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let (columns, rows) = (self.columns, self.rows);
        (0..rows).flat_map(move |row| (0..columns).map(move |column| Spot { column, row }))
    }

    /// The cells from just past `from` to the kerb.
    pub fn path(&self, from: Spot, heading: Heading) -> impl Iterator<Item = Spot> {
        let beyond = std::iter::successors(from.step(heading), move |spot| spot.step(heading));
        beyond.take_while(|&spot| self.contains(spot))
    }

    /// Whether a vehicle could leave this way if the lot were empty, and its barriers up.
    pub fn leads_out(&self, from: Spot, heading: Heading) -> bool {
        self.has_exit(heading, from.lane(heading))
            && !self.path(from, heading).any(|spot| self.is_solid(spot))
    }
}
