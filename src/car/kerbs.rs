//! Some of the lanes' ends round a lot, such as its exits, and how a file writes them.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::ground::Ground;
use super::spot::{Heading, MAX_SIDE};
use super::symmetry::Symmetry;
use crate::level_file::LevelError;
use crate::notation::{column_letter, parse_column, parse_row};

/// By heading, then by lane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Kerbs([[bool; MAX_SIDE]; 4]);

/// Each side is `"all"` or a list of lanes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with north, east, south or west")]
pub(super) struct KerbFields {
    #[serde(skip_serializing_if = "Option::is_none")]
    north: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    east: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    south: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    west: Option<Value>,
}

impl Kerbs {
    pub fn parse(field: &str, sides: &KerbFields, ground: &Ground) -> Result<Self, LevelError> {
        let mut kerbs = Self::default();
        let KerbFields { north, east, south, west } = sides;
        for (side, lanes) in Heading::ALL.into_iter().zip([north, east, south, west]) {
            let Some(lanes) = lanes else { continue };
            let blame = |cause| LevelError::new(format!("{field}.{}", side.name()), cause);
            for lane in parse_lanes(side, ground.lanes(side), lanes).map_err(blame)? {
                kerbs.set(side, lane, true);
            }
        }
        Ok(kerbs)
    }

    pub fn has(&self, side: Heading, lane: usize) -> bool {
        self.0[side as usize][lane]
    }

    pub fn set(&mut self, side: Heading, lane: usize, has: bool) {
        self.0[side as usize][lane] = has;
    }

    pub fn transformed(&self, symmetry: Symmetry, ground: &Ground) -> Self {
        let mut kerbs = Self::default();
        for spot in ground.spots() {
            for side in Heading::ALL {
                let new_side = symmetry.heading(side);
                let new_lane = symmetry.spot(spot, ground).lane(new_side);
                kerbs.set(new_side, new_lane, self.has(side, spot.lane(side)));
            }
        }
        kerbs
    }
}

fn parse_lanes(heading: Heading, count: usize, lanes: &Value) -> Result<Vec<usize>, String> {
    let wanted = if heading.is_vertical() {
        format!("a column from \"a\" to \"{}\"", column_letter(count - 1))
    } else {
        format!("a row from 1 to {count}")
    };
    let lane = |name: &Value| {
        let text = name.as_str().map_or_else(|| name.to_string(), |text| text.trim().to_owned());
        let lane = if heading.is_vertical() {
            parse_column(&text, count)
        } else {
            parse_row(&text, count)
        };
        lane.ok_or_else(|| format!("{name} is not {wanted}"))
    };
    match lanes {
        Value::String(word) if word.trim().eq_ignore_ascii_case("all") => Ok((0..count).collect()),
        Value::Array(names) => names.iter().map(lane).collect(),
        other => Err(format!("is {other}; write \"all\", or a list with each {wanted}")),
    }
}
