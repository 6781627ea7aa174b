//! What a vehicle is: a class in a paint, or one of the few that have no kind.

use std::fmt;

use strum::{IntoStaticStr, VariantArray};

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
    Ambulance,
}

impl Model {
    pub(super) const COUNT: usize = Paint::ALL.len() * Class::ALL.len() + 3;

    pub fn kinds() -> impl Iterator<Item = Self> {
        Class::ALL.into_iter().flat_map(|class| Paint::ALL.map(|paint| Self::Kind(paint, class)))
    }

    pub fn class(self) -> Option<Class> {
        if let Self::Kind(_, class) = self { Some(class) } else { None }
    }

    pub fn length(self) -> usize {
        match self {
            Self::Kind(_, class) => class.length(),
            Self::Hypercar | Self::Tow => 1,
            Self::Ambulance => 2,
        }
    }

    /// One that has no kind has no paint to change.
    pub fn painted(self, paint: Paint) -> Self {
        self.class().map_or(self, |class| Self::Kind(paint, class))
    }

    pub(super) fn index(self) -> usize {
        match self {
            Self::Kind(paint, class) => class as usize * Paint::ALL.len() + paint as usize,
            Self::Hypercar => Self::COUNT - 3,
            Self::Tow => Self::COUNT - 2,
            Self::Ambulance => Self::COUNT - 1,
        }
    }
}

impl fmt::Display for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Kind(paint, class) => write!(f, "{} {}", paint.name(), class.name()),
            Self::Hypercar => f.write_str("hypercar"),
            Self::Tow => f.write_str("tow"),
            Self::Ambulance => f.write_str("ambulance"),
        }
    }
}
