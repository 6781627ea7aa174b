//! The shipped levels in order, and how far a player has come through them.

use include_dir::{Dir, include_dir};

use super::profile::Profile;
use crate::christmas::Level;

static CHRISTMAS_LEVELS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/levels/christmas");

pub struct Campaign {
    levels: Vec<Level>,
}

impl Campaign {
    /// Panics if a level built into the program is bad, which the tests rule out.
    pub fn north_pole() -> Self {
        let is_level = |file: &&include_dir::File<'_>| {
            file.path().extension().is_some_and(|extension| extension == "json")
        };
        let mut files: Vec<_> = CHRISTMAS_LEVELS.files().filter(is_level).collect();
        files.sort_by_key(|file| file.path());
        let levels = files.into_iter().map(|file| {
            Level::from_bytes(file.contents())
                .unwrap_or_else(|error| panic!("{}: {error}", file.path().display()))
        });
        Self { levels: levels.collect() }
    }

    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// Where a level stands in the campaign, going by its id.
    pub fn index_of(&self, level: &Level) -> Option<usize> {
        self.levels.iter().position(|shipped| shipped.id() == level.id())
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

    /// Three stars everywhere: Master Elf of Santa's Workshop.
    pub fn is_mastered(&self, profile: &Profile) -> bool {
        self.stars(profile) == self.possible_stars()
    }
}
