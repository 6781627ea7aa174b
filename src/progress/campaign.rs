//! The shipped levels in order, and how far a player has come through them.

use include_dir::{Dir, File, include_dir};

use super::profile::Profile;
use crate::any_level::{AnyLevel, GameId};

static CHRISTMAS_LEVELS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/levels/christmas");
static CAR_LEVELS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/levels/car");

pub struct Campaign {
    levels: Vec<AnyLevel>,
}

impl Campaign {
    /// Panics if a level built into the program is bad, which the tests rule out.
    pub fn of(game: GameId) -> Self {
        let folder = match game {
            GameId::Christmas => &CHRISTMAS_LEVELS,
            GameId::Car => &CAR_LEVELS,
        };
        let is_level = |file: &&File<'_>| file.path().extension().is_some_and(|end| end == "json");
        let mut files: Vec<_> = folder.files().filter(is_level).collect();
        files.sort_by_key(|file| file.path());
        let levels = files.into_iter().map(|file| {
            AnyLevel::from_bytes(file.contents())
                .unwrap_or_else(|error| panic!("{}: {error}", file.path().display()))
        });
        Self { levels: levels.collect() }
    }

    pub fn levels(&self) -> &[AnyLevel] {
        &self.levels
    }

    pub fn index_of(&self, id: &str) -> Option<usize> {
        self.levels.iter().position(|level| level.id() == Some(id))
    }

    /// A won level stays open even if a new one is put before it.
    pub fn is_unlocked(&self, index: usize, profile: &Profile) -> bool {
        let is_won = |index: usize| profile.record(&self.levels[index]).stars > 0;
        index < self.levels.len() && (index == 0 || is_won(index) || is_won(index - 1))
    }

    /// The first level not yet won, or the last if all are.
    pub fn current(&self, profile: &Profile) -> usize {
        let unwon = self.levels.iter().position(|level| profile.record(level).stars == 0);
        unwon.unwrap_or(self.levels.len() - 1)
    }

    pub fn stars(&self, profile: &Profile) -> usize {
        self.levels.iter().map(|level| usize::from(profile.record(level).stars)).sum()
    }

    pub fn possible_stars(&self) -> usize {
        self.levels.len() * 3
    }

    /// Three stars everywhere. At the North Pole that earns a title.
    pub fn is_mastered(&self, profile: &Profile) -> bool {
        self.stars(profile) == self.possible_stars()
    }
}
