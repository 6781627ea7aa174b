//! The shipped levels in order, and how far a player has come through them.

use std::ops::Range;

use include_dir::{Dir, File, include_dir};

use super::chapters;
use super::profile::Profile;
use crate::any_level::{AnyLevel, GameId};
use crate::level_file::LevelError;

static CHRISTMAS_LEVELS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/levels/christmas");
static CAR_LEVELS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/levels/car");

pub const STARS_A_LEVEL: usize = 3;

pub struct Campaign {
    game: GameId,
    levels: Vec<AnyLevel>,
    chapters: Vec<Chapter>,
}

/// A run of levels with the same `chapter`. Car Match calls it a district.
pub struct Chapter {
    pub id: String,
    pub name: String,
    pub levels: Range<usize>,
}

/// A folder's files in order of name. Panics if one is bad, which the tests rule out.
pub(super) fn built_in<T>(folder: &Dir<'_>, parse: fn(&[u8]) -> Result<T, LevelError>) -> Vec<T> {
    let is_json = |file: &&File<'_>| file.path().extension().is_some_and(|end| end == "json");
    let mut files: Vec<_> = folder.files().filter(is_json).collect();
    files.sort_by_key(|file| file.path());
    let read = |file: &File<'_>| {
        parse(file.contents()).unwrap_or_else(|error| panic!("{}: {error}", file.path().display()))
    };
    files.into_iter().map(read).collect()
}

impl Campaign {
    pub fn of(game: GameId) -> Self {
        let folder = match game {
            GameId::Christmas => &CHRISTMAS_LEVELS,
            GameId::Car => &CAR_LEVELS,
        };
        let levels = built_in(folder, AnyLevel::from_bytes);
        let mut end = 0;
        let chapters = levels.chunk_by(|a, b| a.chapter() == b.chapter()).map(|run| {
            end += run.len();
            let name = run[0].chapter().unwrap_or_default().to_owned();
            Chapter { id: chapters::id_of(&name).to_owned(), name, levels: end - run.len()..end }
        });
        Self { game, chapters: chapters.collect(), levels }
    }

    pub fn game(&self) -> GameId {
        self.game
    }

    pub fn chapters(&self) -> &[Chapter] {
        &self.chapters
    }

    pub fn chapter_of(&self, level: usize) -> usize {
        self.chapters.partition_point(|chapter| chapter.levels.end <= level)
    }

    pub fn is_complete(&self, chapter: &Chapter, profile: &Profile) -> bool {
        self.levels[chapter.levels.clone()].iter().all(|level| profile.record(level).stars > 0)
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

    pub fn levels_won(&self, profile: &Profile) -> usize {
        self.levels.iter().filter(|level| profile.record(level).stars > 0).count()
    }

    pub fn is_finished(&self, profile: &Profile) -> bool {
        self.levels_won(profile) == self.levels.len()
    }

    /// The first level that is won and lacks a star.
    pub fn missing_star(&self, profile: &Profile) -> Option<usize> {
        let lacks_one =
            |level: &AnyLevel| (1..STARS_A_LEVEL).contains(&profile.record(level).stars.into());
        self.levels.iter().position(lacks_one)
    }

    pub fn stars(&self, profile: &Profile) -> usize {
        self.stars_in(0..self.levels.len(), profile)
    }

    pub fn stars_in(&self, levels: Range<usize>, profile: &Profile) -> usize {
        self.levels[levels].iter().map(|level| usize::from(profile.record(level).stars)).sum()
    }

    pub fn possible_stars(&self) -> usize {
        self.levels.len() * STARS_A_LEVEL
    }

    /// Three stars everywhere. At the North Pole that earns a title.
    pub fn is_mastered(&self, profile: &Profile) -> bool {
        self.stars(profile) == self.possible_stars()
    }
}
