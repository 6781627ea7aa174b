//! Vehicles, and how a level writes them: `a2 blue van east deck2 cargo`.

use std::fmt;
use std::str::FromStr;

use enum_map::EnumMap;
use strum::{IntoStaticStr, VariantArray};

use super::mechanics::Tag;
use super::spot::{Heading, Spot};

pub const DECKS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Class {
    Compact,
    Sedan,
    Suv,
    Van,
}

impl Class {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn length(self) -> usize {
        match self {
            Self::Compact | Self::Sedan => 1,
            Self::Suv | Self::Van => 2,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Paint {
    Red,
    Blue,
    Yellow,
    Green,
    Orange,
    Purple,
    Pink,
    Silver,
}

impl Paint {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Model {
    /// Three of one kind make a set.
    Kind(Paint, Class),
    Hypercar,
    Tow,
}

impl Model {
    pub(super) const COUNT: usize = Paint::ALL.len() * Class::ALL.len() + 2;

    pub fn kinds() -> impl Iterator<Item = Self> {
        Class::ALL.into_iter().flat_map(|class| Paint::ALL.map(|paint| Self::Kind(paint, class)))
    }

    pub fn class(self) -> Option<Class> {
        if let Self::Kind(_, class) = self { Some(class) } else { None }
    }

    pub fn length(self) -> usize {
        self.class().map_or(1, Class::length)
    }

    pub(super) fn index(self) -> usize {
        match self {
            Self::Kind(paint, class) => class as usize * Paint::ALL.len() + paint as usize,
            Self::Hypercar => Self::COUNT - 2,
            Self::Tow => Self::COUNT - 1,
        }
    }
}

impl fmt::Display for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Kind(paint, class) => write!(f, "{} {}", paint.name(), class.name()),
            Self::Hypercar => f.write_str("hypercar"),
            Self::Tow => f.write_str("tow"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vehicle {
    /// Its top left cell.
    pub corner: Spot,
    pub model: Model,
    pub facing: Heading,
    /// Zero is the ground, which levels call deck 1.
    pub deck: usize,
    pub tags: EnumMap<Tag, bool>,
}

impl Vehicle {
    pub fn tags(self) -> impl Iterator<Item = Tag> {
        self.tags.into_iter().filter_map(|(tag, has)| has.then_some(tag))
    }

    /// What its tags pay as it leaves.
    pub(super) fn tag_points(self) -> i32 {
        self.tags().map(|tag| tag.rules().points).sum()
    }

    pub fn spots(self) -> impl Iterator<Item = Spot> {
        let onward = if self.facing.is_vertical() { Heading::South } else { Heading::East };
        std::iter::successors(Some(self.corner), move |spot| spot.step(onward))
            .take(self.model.length())
    }

    /// The cell that leads when it drives toward `heading`.
    pub fn front(self, heading: Heading) -> Spot {
        let is_far_end = matches!(heading, Heading::East | Heading::South);
        self.spots().last().filter(|_| is_far_end).unwrap_or(self.corner)
    }

    /// Forward, then backward.
    pub fn headings(self) -> [Heading; 2] {
        [self.facing, self.facing.opposite()]
    }
}

impl fmt::Display for Vehicle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.corner, self.model, self.facing.name())?;
        if self.deck > 0 {
            write!(f, " deck{}", self.deck + 1)?;
        }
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
            word => Model::Kind(
                choose(word, "hypercar, tow or a colour", &Paint::ALL, Paint::name)?,
                choose(words.next(), "a class", &Class::ALL, Class::name)?,
            ),
        };
        let facing = choose(words.next(), "a facing", &Heading::ALL, Heading::name)?;
        let mut vehicle = Self { corner, model, facing, deck: 0, tags: EnumMap::default() };
        for word in words {
            let tag = Tag::VARIANTS.iter().copied().find(|tag| tag.rules().word == word);
            match (word, tag) {
                ("deck2", _) if vehicle.deck == 0 => vehicle.deck = 1,
                ("deck3", _) if vehicle.deck == 0 => vehicle.deck = 2,
                (_, Some(tag)) if !vehicle.tags[tag] => {
                    (tag.rules().check)(model)?;
                    vehicle.tags[tag] = true;
                }
                _ => {
                    let tags: Vec<&str> =
                        Tag::VARIANTS.iter().map(|tag| tag.rules().word).collect();
                    return Err(format!(
                        "{word:?} is out of place: only deck2 or deck3, and {}, may follow",
                        tags.join(", ")
                    ));
                }
            }
        }
        Ok(vehicle)
    }
}

fn choose<T: Copy>(
    word: Option<&str>,
    what: &str,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, String> {
    all.iter().copied().find(|&item| word == Some(name(item))).ok_or_else(|| {
        let names: Vec<_> = all.iter().map(|&item| name(item)).collect();
        let found = word.map_or("nothing".to_owned(), |word| format!("{word:?}"));
        format!("found {found} in place of {what} ({})", names.join(", "))
    })
}
