//! An empty lot: its size, walls and exits, and how a file writes them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::spot::{Heading, MAX_SIDE, Spot};
use super::symmetry::Symmetry;
use crate::level_file::{LevelError, within};
use crate::notation::{column_letter, parse_column, parse_row};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ground {
    columns: usize,
    rows: usize,
    walls: BTreeSet<Spot>,
    /// By heading, then by lane.
    exits: [[bool; MAX_SIDE]; 4],
}

/// Each side is `"all"` or a list of lanes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with north, east, south or west")]
pub(super) struct ExitFields {
    #[serde(skip_serializing_if = "Option::is_none")]
    north: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    east: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    south: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    west: Option<Value>,
}

impl Ground {
    pub(super) fn parse(
        size: &[usize],
        exits: &ExitFields,
        walls: &[String],
    ) -> Result<Self, LevelError> {
        let &[columns, rows] = size else {
            return Err(LevelError::new("size", "must be two numbers: columns, then rows"));
        };
        let mut ground = Self {
            columns: within("size, columns", columns, 1..=MAX_SIDE)?,
            rows: within("size, rows", rows, 1..=MAX_SIDE)?,
            walls: BTreeSet::new(),
            exits: [[false; MAX_SIDE]; 4],
        };
        ground.walls = ground.parse_area("walls", walls)?;
        let ExitFields { north, east, south, west } = exits;
        for (heading, lanes) in Heading::ALL.into_iter().zip([north, east, south, west]) {
            let Some(lanes) = lanes else { continue };
            let place = format!("exits.{}", heading.name());
            for lane in
                ground.parse_lanes(heading, lanes).map_err(|cause| LevelError::new(place, cause))?
            {
                ground.exits[heading as usize][lane] = true;
            }
        }
        if !ground.exits.as_flattened().contains(&true) {
            return Err(LevelError::new("exits", "is empty; a lot needs at least one"));
        }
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

    fn parse_lanes(&self, heading: Heading, lanes: &Value) -> Result<Vec<usize>, String> {
        let count = self.lanes(heading);
        let wanted = if heading.is_vertical() {
            format!("a column from \"a\" to \"{}\"", column_letter(count - 1))
        } else {
            format!("a row from 1 to {count}")
        };
        let lane = |name: &Value| {
            let text =
                name.as_str().map_or_else(|| name.to_string(), |text| text.trim().to_owned());
            let lane = if heading.is_vertical() {
                parse_column(&text, count)
            } else {
                parse_row(&text, count)
            };
            lane.ok_or_else(|| format!("{name} is not {wanted}"))
        };
        match lanes {
            Value::String(word) if word.trim().eq_ignore_ascii_case("all") => {
                Ok((0..count).collect())
            }
            Value::Array(names) => names.iter().map(lane).collect(),
            other => Err(format!("is {other}; write \"all\", or a list with each {wanted}")),
        }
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
        self.exits[side as usize][lane]
    }

    pub(super) fn without_exit(&self, side: Heading, lane: usize) -> Self {
        let mut ground = self.clone();
        ground.exits[side as usize][lane] = false;
        ground
    }

    pub(super) fn transformed(&self, symmetry: Symmetry) -> Self {
        let mut exits = [[false; MAX_SIDE]; 4];
        for spot in self.spots() {
            for side in Heading::ALL {
                let new_side = symmetry.heading(side);
                exits[new_side as usize][symmetry.spot(spot, self).lane(new_side)] =
                    self.has_exit(side, spot.lane(side));
            }
        }
        let walls = self.walls.iter().map(|&wall| symmetry.spot(wall, self)).collect();
        let (columns, rows) = symmetry.size(self);
        Self { columns, rows, walls, exits }
    }

    pub fn walls(&self) -> &BTreeSet<Spot> {
        &self.walls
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

    /// Whether a vehicle could leave this way if the lot were empty.
    pub fn leads_out(&self, from: Spot, heading: Heading) -> bool {
        self.has_exit(heading, from.lane(heading))
            && !self.path(from, heading).any(|spot| self.walls.contains(&spot))
    }
}
