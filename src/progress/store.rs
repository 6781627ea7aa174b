//! Loading and saving without ever destroying what could not be read.
//!
//! Each save goes to `save.json` and then to a copy, both atomically, so falling back to the
//! copy loses at most one move. A file that cannot be used is renamed before its name is
//! written again; while that fails, so does saving.

use std::io;

use super::Progress;
use super::save_file::{Decoded, Soundness, decode, encode};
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
    InPart,
    Nothing,
}

impl Store {
    /// Changes no file.
    pub fn open(storage: Box<dyn Storage>) -> (Self, Progress, Option<Recovery>) {
        let (save, copy) = (load(&*storage, SAVE), load(&*storage, COPY));
        let mut store = Self { storage, in_the_way: Vec::new() };
        let save_fault = store.reserve_name_if_unusable(SAVE, save.as_ref());
        let copy_fault = store.reserve_name_if_unusable(COPY, copy.as_ref());
        let fault = if save.is_some() { save_fault } else { copy_fault };
        let (progress, restored) = choose(save, copy);
        let recovery =
            fault.map(|(was_newer, set_aside_as)| Recovery { was_newer, set_aside_as, restored });
        (store, progress, recovery)
    }

    /// Whether a file waits for the next save to set it aside.
    pub(super) fn needs_tidying(&self) -> bool {
        !self.in_the_way.is_empty()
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
        let is_newer = found.filter(|it| it.state != Soundness::Whole)?.is_newer;
        let label = if is_newer { "newer" } else { "damaged" };
        let stem = name.trim_end_matches(".json");
        let new_name = (1..=u32::MAX)
            .map(|number| format!("{stem}.{label}-{number}.json"))
            .find(|candidate| !self.storage.contains(candidate))?;
        self.in_the_way.push((name, new_name.clone()));
        Some((is_newer, new_name))
    }
}

/// A file that cannot be read is taken as empty, and so is set aside.
fn load(storage: &dyn Storage, name: &str) -> Option<Decoded> {
    storage.read(name).unwrap_or(Some(Vec::new())).as_deref().map(decode)
}

/// The save is the later of the two, so the copy is taken only where it holds more.
fn choose(save: Option<Decoded>, copy: Option<Decoded>) -> (Progress, Restored) {
    let worth = |it: &Decoded| (it.progress.profile.total_stars(), it.state);
    let best = match (save, copy) {
        (Some(save), Some(copy)) => {
            let is_copy_better = match save.state {
                Soundness::Whole => false,
                Soundness::WholeProfile => {
                    copy.state > save.state && copy.progress.profile == save.progress.profile
                }
                // A copy of ours is at most one move behind, but a newer version may be far ahead.
                _ if copy.state >= Soundness::WholeProfile && !save.is_newer => true,
                _ => worth(&copy) > worth(&save),
            };
            Some(if is_copy_better { copy } else { save })
        }
        (save, copy) => save.or(copy),
    };
    let restored = match best.as_ref().map(|it| it.state) {
        Some(Soundness::Whole) => Restored::FromCopy,
        Some(Soundness::WholeProfile | Soundness::PartOfProfile) => Restored::InPart,
        Some(Soundness::Useless) | None => Restored::Nothing,
    };
    (best.map(|it| it.progress).unwrap_or_default(), restored)
}
