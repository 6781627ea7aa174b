//! Loading and saving without ever destroying what could not be read.
//!
//! Each save goes to `save.json` and then to a copy, both atomically, so falling back to the
//! copy loses at most one move. A file that cannot be used is renamed before its name is
//! written again; while that fails, so does saving.

use std::io;

use super::Progress;
use super::save_file::{Decoded, decode, encode};
use super::settings::Settings;
use crate::platform::Storage;

const SAVE: &str = "save.json";
const COPY: &str = "save.backup.json";

pub struct Store {
    storage: Box<dyn Storage>,
    /// Unusable files, each with the name that it is yet to be given.
    in_the_way: Vec<(&'static str, String)>,
}

/// What the player must be told when `save.json` could not be used as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recovery {
    /// Otherwise it was damaged.
    pub was_newer: bool,
    pub set_aside_as: String,
    pub restored: Restored,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Restored {
    FromCopy,
    AllButTheGame,
    Nothing,
}

impl Store {
    pub fn open(storage: Box<dyn Storage>) -> (Self, Progress, Option<Recovery>) {
        let (save, copy) = (load(&*storage, SAVE), load(&*storage, COPY));
        let mut store = Self { storage, in_the_way: Vec::new() };
        let save_fault = store.reserve_name_if_unusable(SAVE, save.as_ref());
        let copy_fault = store.reserve_name_if_unusable(COPY, copy.as_ref());
        let fault = if save.is_some() { save_fault } else { copy_fault };
        let (progress, restored) = choose(save, copy);
        if !store.in_the_way.is_empty() {
            // If this fails, the next save tries again and reports why.
            store.save(&progress).ok();
        }
        let recovery =
            fault.map(|(was_newer, set_aside_as)| Recovery { was_newer, set_aside_as, restored });
        (store, progress, recovery)
    }

    /// Looks without touching anything.
    pub fn peek_at_settings(storage: &dyn Storage) -> Settings {
        choose(load(storage, SAVE), load(storage, COPY)).0.profile.settings
    }

    pub fn save(&mut self, progress: &Progress) -> io::Result<()> {
        let bytes = encode(progress)?;
        // One file at a time, so that a kill between steps always leaves the other.
        for name in [SAVE, COPY] {
            if let Some(index) = self.in_the_way.iter().position(|(old, _)| *old == name) {
                if self.storage.contains(name) {
                    self.storage.rename(name, &self.in_the_way[index].1)?;
                }
                self.in_the_way.remove(index);
            }
            self.storage.write(name, &bytes)?;
        }
        Ok(())
    }

    /// Returns whether the file is from a newer version, and its new name.
    fn reserve_name_if_unusable(
        &mut self,
        name: &'static str,
        found: Option<&Decoded>,
    ) -> Option<(bool, String)> {
        let (is_newer, label) = match found? {
            Decoded::Whole(_) => return None,
            Decoded::Newer => (true, "newer"),
            Decoded::WithoutGame(_) | Decoded::Damaged => (false, "damaged"),
        };
        let stem = name.trim_end_matches(".json");
        let new_name = (1..=u32::MAX)
            .map(|number| format!("{stem}.{label}-{number}.json"))
            .find(|candidate| !self.storage.contains(candidate))?;
        self.in_the_way.push((name, new_name.clone()));
        Some((is_newer, new_name))
    }
}

fn load(storage: &dyn Storage, name: &str) -> Option<Decoded> {
    storage.read(name).map_or(Some(Decoded::Damaged), |bytes| bytes.as_deref().map(decode))
}

fn choose(save: Option<Decoded>, copy: Option<Decoded>) -> (Progress, Restored) {
    use Decoded::{Whole, WithoutGame};

    match (save, copy) {
        (Some(WithoutGame(rest)), Some(Whole(copy))) if copy.profile == rest.profile => {
            (*copy, Restored::FromCopy)
        }
        (Some(WithoutGame(rest)), _) => (*rest, Restored::AllButTheGame),
        (Some(Whole(progress)), _) | (_, Some(Whole(progress))) => (*progress, Restored::FromCopy),
        (_, Some(WithoutGame(rest))) => (*rest, Restored::AllButTheGame),
        _ => (Progress::default(), Restored::Nothing),
    }
}
