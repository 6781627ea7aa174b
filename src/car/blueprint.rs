//! The shape of a lot before it is filled.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::fixture::Fixture;
use super::ground::{Ground, GroundFields};
use super::kerbs::KerbFields;
use super::spot::{Heading, Spot};
use super::vehicle::DECKS;
use crate::level_file::{self, Document, LevelError};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct BlueprintFile {
    #[serde(rename = "version")]
    _version: u32,
    #[serde(rename = "game")]
    _game: String,
    id: Option<String>,
    pub name: String,
    pub size: Vec<usize>,
    pub exits: KerbFields,
    pub lights: Option<KerbFields>,
    #[serde(default)]
    pub walls: Vec<String>,
    #[serde(default)]
    pub fixtures: Vec<String>,
    #[serde(default)]
    deck2: Vec<String>,
    #[serde(default)]
    deck3: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Blueprint {
    pub(super) file: BlueprintFile,
    pub(super) ground: Ground,
    /// Where vehicles may stand on each deck.
    floors: [BTreeSet<Spot>; DECKS],
}

impl Blueprint {
    /// What a blueprint's file has for its `game`.
    pub const GAME: &str = "car-blueprint";

    pub fn parse(text: &str) -> Result<Self, LevelError> {
        Self::new(Document::new(text)?.fields(Self::GAME)?)
    }

    pub(super) fn new(file: BlueprintFile) -> Result<Self, LevelError> {
        level_file::check_labels(&file.name, file.id.as_deref(), None)?;
        let ground = Ground::parse(&GroundFields {
            size: &file.size,
            exits: &file.exits,
            lights: file.lights.as_ref(),
            walls: &file.walls,
            fixtures: &file.fixtures,
        })?;
        let mut floors: [BTreeSet<Spot>; DECKS] = [
            ground.spots().collect(),
            ground.parse_area("deck2", &file.deck2)?,
            ground.parse_area("deck3", &file.deck3)?,
        ];
        for (deck, floor) in floors.iter_mut().enumerate() {
            let hides_apron = |spot| deck > 0 && ground.aprons().any(|(apron, _)| apron == spot);
            floor.retain(|&spot| ground.is_stall(spot) && !hides_apron(spot));
        }
        let blueprint = Self { file, ground, floors };
        blueprint.check_fixtures().map_err(|cause| LevelError::new("fixtures", cause))?;
        Ok(blueprint)
    }

    /// Refuses those round which no lot could be parked.
    fn check_fixtures(&self) -> Result<(), String> {
        let ground = &self.ground;
        if let Some((apron, _)) =
            ground.aprons().find(|&(apron, door)| !ground.leads_out(apron, door))
        {
            return Err(format!("the garage whose apron is {apron} has no way to an exit"));
        }
        let is_barrier = |(_, fixture)| matches!(fixture, Fixture::Barrier(_));
        let is_open = |spot, way| {
            ground.leads_out(spot, way) && !ground.fixtures_ahead(spot, way).any(is_barrier)
        };
        let has_open_way =
            self.stalls(0).any(|spot| Heading::ALL.iter().any(|&way| is_open(spot, way)));
        if ground.fixtures().any(is_barrier) && !has_open_way {
            return Err("barriers close every exit, so no key could leave".to_owned());
        }
        Ok(())
    }

    /// Its permanent key in saves. One that has no id goes by its name.
    pub fn id(&self) -> &str {
        self.file.id.as_deref().unwrap_or(&self.file.name)
    }

    pub fn name(&self) -> &str {
        &self.file.name
    }

    pub fn ground(&self) -> &Ground {
        &self.ground
    }

    /// On every deck.
    pub fn capacity(&self) -> usize {
        (0..DECKS).map(|deck| self.stalls(deck).count()).sum()
    }

    pub fn is_flat(&self) -> bool {
        self.stalls(1).next().is_none()
    }

    /// The cells of a deck that have a lane to an exit. Zero is the ground.
    pub fn stalls(&self, deck: usize) -> impl Iterator<Item = Spot> {
        let leads_out =
            |spot: &Spot| Heading::ALL.iter().any(|&way| self.ground.leads_out(*spot, way));
        self.floors.get(deck).into_iter().flatten().copied().filter(leads_out)
    }
}
