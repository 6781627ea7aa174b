//! The things that can be in a cell.

use enum_map::Enum;
use strum::{IntoStaticStr, VariantArray};

/// In the rules' order, which decides the colours a level uses and breaks ties.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Color {
    Bauble,
    Cane,
    Tree,
    Bell,
    Gingerbread,
    Snowflake,
}

impl Color {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// As spelt in level files.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// What a coloured tile does when it is hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    Plain,
    ClearsRow,
    ClearsColumn,
    Wrapped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Colored(Color, Power),
    Rainbow,
}

impl Tile {
    pub fn color(self) -> Option<Color> {
        match self {
            Self::Colored(color, _) => Some(color),
            Self::Rainbow => None,
        }
    }

    pub fn is_special(self) -> bool {
        !matches!(self, Self::Colored(_, Power::Plain))
    }
}

/// Anything that falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Tile(Tile),
    Ribboned(Tile),
    Present,
}

impl Piece {
    pub fn plain(color: Color) -> Self {
        Self::Tile(Tile::Colored(color, Power::Plain))
    }

    pub fn tile(self) -> Option<Tile> {
        match self {
            Self::Tile(tile) | Self::Ribboned(tile) => Some(tile),
            Self::Present => None,
        }
    }

    pub fn color(self) -> Option<Color> {
        self.tile()?.color()
    }

    pub(super) fn recolored(self, color: Color) -> Self {
        self.with_colored_tile(|_, power| Tile::Colored(color, power))
    }

    pub(super) fn empowered(self, power: Power) -> Self {
        self.with_colored_tile(|color, _| Tile::Colored(color, power))
    }

    fn with_colored_tile(self, change: impl Fn(Color, Power) -> Tile) -> Self {
        match self {
            Self::Tile(Tile::Colored(color, power)) => Self::Tile(change(color, power)),
            Self::Ribboned(Tile::Colored(color, power)) => Self::Ribboned(change(color, power)),
            other => other,
        }
    }
}
