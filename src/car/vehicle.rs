//! Vehicles, and how a level writes them: `a2 blue van east deck2 cargo`.

use std::fmt;
use std::str::FromStr;

use enum_map::EnumMap;
use strum::VariantArray;

use super::mechanics::{AMBULANCE_POINTS, DEADLINES, GARAGE_ROOM, Key, Tag};
use super::model::{Class, Model, Paint};
use super::spot::{Heading, Spot};
use super::words::choose;

pub const DECKS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vehicle {
    /// Its top left cell. For one that waits in a garage, that is the apron.
    pub corner: Spot,
    pub model: Model,
    pub facing: Heading,
    /// Zero is the ground, which levels call deck 1.
    pub deck: usize,
    pub tags: EnumMap<Tag, bool>,
    pub is_one_way: bool,
    pub key: Option<Key>,
    /// How many must leave a garage's apron before it rolls out. Zero for any other.
    pub queue: usize,
    /// The moves within which an ambulance must be out.
    pub deadline: Option<u32>,
}

impl Vehicle {
    pub(super) fn new(corner: Spot, model: Model, facing: Heading) -> Self {
        Self {
            corner,
            model,
            facing,
            deck: 0,
            tags: EnumMap::default(),
            is_one_way: false,
            key: None,
            queue: 0,
            deadline: None,
        }
    }

    pub fn tags(self) -> impl Iterator<Item = Tag> {
        self.tags.into_iter().filter_map(|(tag, has)| has.then_some(tag))
    }

    /// What it pays as it leaves, set or no set.
    pub(super) fn leaving_points(self) -> i32 {
        let own = if self.model == Model::Ambulance { AMBULANCE_POINTS } else { 0 };
        own + self.tags().map(|tag| tag.rules().points).sum::<i32>()
    }

    /// Whether a player has to plan round it, so that no deck may hide it.
    pub(super) fn must_be_seen(self) -> bool {
        self.is_one_way || self.key.is_some() || self.deadline.is_some() || self.queue > 0
    }

    pub fn spots(self) -> impl Iterator<Item = Spot> {
        self.corner.run(self.facing, self.model.length())
    }

    /// The cell that leads when it drives toward `heading`.
    pub fn front(self, heading: Heading) -> Spot {
        let is_far_end = matches!(heading, Heading::East | Heading::South);
        self.spots().last().filter(|_| is_far_end).unwrap_or(self.corner)
    }

    /// Forward, then backward unless it is one-way.
    pub fn headings(self) -> impl Iterator<Item = Heading> {
        [self.facing, self.facing.opposite()].into_iter().take(if self.is_one_way { 1 } else { 2 })
    }

    /// Takes in one of the words that may follow the facing, each at most once.
    fn add_word(&mut self, word: &str) -> Result<(), String> {
        let tag = Tag::VARIANTS.iter().copied().find(|tag| tag.rules().word == word);
        let key = Key::ALL.into_iter().find(|key| word.strip_suffix("-key") == Some(key.name()));
        let number = |prefix: &str| word.strip_prefix(prefix)?.parse::<u32>().ok();
        if let Some(deck @ 2..=3) = number("deck").filter(|_| self.deck == 0) {
            self.deck = deck as usize - 1;
        } else if let Some(tag) = tag.filter(|&tag| !self.tags[tag]) {
            (tag.rules().check)(self.model)?;
            self.tags[tag] = true;
        } else if word == "one-way" && !self.is_one_way {
            self.is_one_way = true;
        } else if key.is_some() && self.key.is_none() {
            self.key = key;
        } else if let Some(place) = number("queue").filter(|_| self.queue == 0) {
            self.queue = place as usize;
            if !(1..=GARAGE_ROOM).contains(&self.queue) {
                return Err(format!("a garage holds queue1 to queue{GARAGE_ROOM}"));
            }
        } else if let Some(moves) = number("within").filter(|_| self.deadline.is_none()) {
            self.deadline = Some(moves);
        } else {
            let tags: Vec<&str> = Tag::VARIANTS.iter().map(|tag| tag.rules().word).collect();
            return Err(format!(
                "{word:?} is out of place: only deck2 or deck3, {}, one-way, gold-key or teal-key, \
                 queueN and withinN may follow, once each",
                tags.join(", ")
            ));
        }
        Ok(())
    }
}

impl fmt::Display for Vehicle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.corner, self.model, self.facing.name())?;
        let words = [
            (self.deck > 0).then(|| format!("deck{}", self.deck + 1)),
            self.is_one_way.then(|| "one-way".to_owned()),
            self.key.map(|key| format!("{}-key", key.name())),
            (self.queue > 0).then(|| format!("queue{}", self.queue)),
            self.deadline.map(|moves| format!("within{moves}")),
        ];
        words.iter().flatten().try_for_each(|word| write!(f, " {word}"))?;
        self.tags().try_for_each(|tag| write!(f, " {}", tag.rules().word))
    }
}

impl FromStr for Vehicle {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.to_lowercase();
        let mut words = text.split_whitespace();
        let corner = words.next().unwrap_or_default().parse()?;
        let model = match words.next() {
            Some("hypercar") => Model::Hypercar,
            Some("tow") => Model::Tow,
            Some("ambulance") => Model::Ambulance,
            word => Model::Kind(
                choose(word, "hypercar, tow, ambulance or a colour", &Paint::ALL, Paint::name)?,
                choose(words.next(), "a class", &Class::ALL, Class::name)?,
            ),
        };
        let facing = choose(words.next(), "a facing", &Heading::ALL, Heading::name)?;
        let mut vehicle = Self::new(corner, model, facing);
        words.try_for_each(|word| vehicle.add_word(word))?;
        match (model, vehicle.deadline) {
            (Model::Ambulance, Some(moves)) if DEADLINES.contains(&moves) => Ok(vehicle),
            (Model::Ambulance, _) => Err(format!(
                "an ambulance needs its moves, from within{} to within{}",
                DEADLINES.start(),
                DEADLINES.end()
            )),
            (_, Some(_)) => Err("only an ambulance has to be out within some moves".to_owned()),
            (_, None) => Ok(vehicle),
        }
    }
}
