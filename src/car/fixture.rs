//! What is built on a lot's cells, and how a file writes it: `d1:f1 barrier gold`, `a4 wash red`,
//! `a3 garage east`. Like a wall, a fixture stands on every deck.

use super::ground::Ground;
use super::mechanics::{GARAGE_LENGTH, Key};
use super::model::Paint;
use super::spot::{Heading, Spot};
use super::symmetry::Symmetry;
use super::words::choose;
use crate::level_file::LevelError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fixture {
    Barrier(Key),
    Wash(Paint),
    /// Either cell of one whose door faces this way.
    Garage(Heading),
}

impl Fixture {
    fn parse(kind: Option<&str>, detail: Option<&str>) -> Result<Self, String> {
        let kinds = ["barrier", "wash", "garage"];
        Ok(match choose(kind, "a fixture", &kinds, |it| it)? {
            "barrier" => Self::Barrier(choose(detail, "its key", &Key::ALL, Key::name)?),
            "wash" => Self::Wash(choose(detail, "a colour", &Paint::ALL, Paint::name)?),
            _ => Self::Garage(choose(detail, "a facing", &Heading::ALL, Heading::name)?),
        })
    }

    pub(super) fn transformed(self, symmetry: Symmetry) -> Self {
        match self {
            Self::Garage(door) => Self::Garage(symmetry.heading(door)),
            Self::Barrier(_) | Self::Wash(_) => self,
        }
    }
}

impl Ground {
    pub fn fixture(&self, spot: Spot) -> Option<Fixture> {
        self.fixtures.get(&spot).copied()
    }

    pub fn fixtures(&self) -> impl Iterator<Item = (Spot, Fixture)> {
        self.fixtures.iter().map(|(&spot, &fixture)| (spot, fixture))
    }

    /// Those between `from` and the kerb, nearest first.
    pub(super) fn fixtures_ahead(
        &self,
        from: Spot,
        heading: Heading,
    ) -> impl Iterator<Item = (Spot, Fixture)> {
        self.path(from, heading).filter_map(|spot| Some((spot, self.fixture(spot)?)))
    }

    pub(super) fn add_fixtures(&mut self, lines: &[String]) -> Result<(), LevelError> {
        // No fixture may stand on one, whichever is listed first.
        let mut aprons = Vec::new();
        for (index, line) in lines.iter().enumerate() {
            let place = format!("fixtures[{index}] {line:?}");
            let blame = |cause: String| LevelError::new(&place, cause);
            let line = line.to_lowercase();
            let mut words = line.split_whitespace();
            let cells = words.next().unwrap_or_default();
            let fixture = Fixture::parse(words.next(), words.next()).map_err(blame)?;
            if let Some(word) = words.next() {
                return Err(blame(format!("{word:?} is a word too many")));
            }
            let spots: Vec<Spot> = if let Fixture::Garage(door) = fixture {
                let corner: Spot = cells.parse().map_err(blame)?;
                let spots: Vec<Spot> = corner.run(door, GARAGE_LENGTH).collect();
                let mut onward = spots.iter().map(|spot| spot.step(door));
                let apron = onward.find(|next| !next.is_some_and(|it| spots.contains(&it)));
                aprons.push((place.clone(), apron.flatten()));
                spots
            } else {
                self.parse_area(&place, &[cells.to_owned()])?.into_iter().collect()
            };
            for spot in spots {
                self.check_stall(spot).map_err(blame)?;
                self.fixtures.insert(spot, fixture);
            }
        }
        for (index, (place, apron)) in aprons.iter().enumerate() {
            let is_shared = aprons[..index].iter().any(|(_, other)| other == apron);
            if is_shared || !apron.is_some_and(|it| self.is_stall(it)) {
                return Err(LevelError::new(place, "needs a stall of its own before its door"));
            }
        }
        Ok(())
    }

    /// Says why nothing can be put on a cell.
    pub(super) fn check_stall(&self, spot: Spot) -> Result<(), String> {
        let occupant = match self.fixture(spot) {
            _ if !self.contains(spot) => return Err(self.describe_overhang(spot)),
            _ if self.walls().contains(&spot) => "wall",
            Some(Fixture::Barrier(_)) => "barrier",
            Some(Fixture::Wash(_)) => "wash",
            Some(Fixture::Garage(_)) => "garage",
            None => return Ok(()),
        };
        Err(format!("overlaps the {occupant} on {spot}"))
    }
}
