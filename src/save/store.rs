//! Loading and saving without ever destroying what was not read.
//!
//! Each save goes to `save.json` and then to a backup, both atomically. Both are read again first,
//! and whatever has turned up in them is merged in. One that cannot be read is left alone, and one
//! that is not wholly understood is copied to another name before it is replaced.

use std::cmp::Reverse;

use super::format::{Decoded, Fault, decode, encode};
use super::stored_file::{Operation, StoredFile};
use crate::platform::Storage;
use crate::progress::Progress;

const SAVE: usize = 0;
const BACKUP: usize = 1;

pub struct Store {
    storage: Box<dyn Storage>,
    files: [StoredFile; 2],
    /// What was last loaded or given to be saved, and its number.
    latest: Progress,
    revision: u64,
    is_latest_on_disk: bool,
    /// Turned up since the launch. It goes into every write until it is taken.
    found: Option<Progress>,
    recovery: Option<Recovery>,
    /// The file that the last recovery was about.
    recovered_file: usize,
}

/// What the player must be told of a file that could not be used as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recovery {
    /// Otherwise it was damaged.
    pub was_newer: bool,
    pub restored: Restored,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Restored {
    /// A whole copy held all that was left of it.
    FromCopy,
    InPart,
    Nothing,
}

/// A file that cannot be read or written just now.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}: {reason}")]
pub struct Trouble {
    pub file: &'static str,
    pub operation: Operation,
    pub reason: String,
    /// Otherwise the other file is keeping the progress meanwhile.
    pub stops_saving: bool,
}

impl Store {
    /// Changes no file.
    pub fn open(storage: Box<dyn Storage>) -> (Self, Progress, Option<Recovery>) {
        let mut store = Self {
            storage,
            files: ["save.json", "save.backup.json"].map(StoredFile::new),
            latest: Progress::default(),
            revision: 0,
            is_latest_on_disk: true,
            found: None,
            recovery: None,
            recovered_file: SAVE,
        };
        let mut progress = store.read_changes(None).unwrap_or_default();
        store.merge_once_newer_saves(&mut progress);
        store.latest = progress.clone();
        let recovery = store.take_recovery();
        (store, progress, recovery)
    }

    /// Writes only what differs, so it is also the way to look for changes, and to try again.
    pub fn save(&mut self, progress: &Progress) -> Result<(), Trouble> {
        let mut progress = progress.clone();
        if let Some(arrived) = self.read_changes(Some(&progress)) {
            match &mut self.found {
                Some(found) => found.merge(&arrived),
                None => self.found = Some(arrived),
            }
        }
        if let Some(found) = &self.found {
            progress.merge(found);
        }
        if progress != self.latest {
            self.revision = self.revision.saturating_add(1);
            (self.latest, self.is_latest_on_disk) = (progress, false);
        }
        let bytes = encode(&self.latest, self.revision);
        for file in &mut self.files {
            self.is_latest_on_disk |= file.write(&mut *self.storage, &bytes);
        }
        self.trouble().map_or(Ok(()), Err)
    }

    /// The caller must merge it into its progress, since later writes go without it.
    pub fn take_found(&mut self) -> Option<Progress> {
        self.found.take()
    }

    pub fn take_recovery(&mut self) -> Option<Recovery> {
        self.recovery.take()
    }

    /// Where the file of the last recovery is kept, once that copy exists.
    pub fn kept_as(&self) -> Option<&str> {
        self.files[self.recovered_file].copied_to.as_deref()
    }

    /// A backup that merely cannot be written is no trouble to the player.
    pub fn trouble(&self) -> Option<Trouble> {
        let failure = |index: usize| {
            let (operation, reason) = self.files[index].failure.clone()?;
            let stops_saving = self.files.iter().all(|file| file.failure.is_some());
            Some(Trouble { file: self.files[index].name, operation, reason, stops_saving })
        };
        failure(SAVE).or_else(|| failure(BACKUP).filter(|it| it.operation == Operation::Read))
    }

    pub(super) fn has_unsaved_progress(&self) -> bool {
        !self.is_latest_on_disk
    }

    /// Whether there is reason to save again although nothing has changed.
    pub(super) fn wants_retry(&self) -> bool {
        self.files.iter().any(StoredFile::needs_attention)
    }

    /// Merges whatever is new in the two files. `current` is the progress in memory, after launch.
    fn read_changes(&mut self, current: Option<&Progress>) -> Option<Progress> {
        let [save, backup] = self.files.each_mut().map(|file| file.read_if_changed(&*self.storage));
        let is_outdated = |backup: &Decoded| save.as_ref().is_some_and(|it| follows(it, backup));
        let backup = backup.filter(|backup| !is_outdated(backup));
        let mut sources: Vec<(usize, Decoded)> = [(SAVE, save), (BACKUP, backup)]
            .into_iter()
            .filter_map(|(i, it)| Some((i, it?)))
            .collect();
        // The later one leads, and so keeps its settings and its game.
        sources.sort_by_key(|(_, source)| Reverse(source.revision));

        let ((_, lead), others) = sources.split_first()?;
        self.revision = self.revision.max(lead.revision);
        let mut merged = lead.progress.clone();
        others.iter().for_each(|(_, other)| merged.merge(&other.progress));
        if current.is_none() && !sources.iter().any(|(_, source)| source.has_purse) {
            merged.merge(&Progress::default());
        }

        let faulty = sources.iter().filter_map(|(file, source)| Some((*file, source.fault?)));
        if let Some((file, fault)) = faulty.min_by_key(|&(file, _)| file) {
            let whole =
                sources.iter().filter(|(_, it)| it.fault.is_none()).map(|(_, it)| &it.progress);
            let restored = restored(&merged, whole.chain(current));
            self.recovery = Some(Recovery { was_newer: fault == Fault::Newer, restored });
            self.recovered_file = file;
        }
        Some(merged)
    }

    /// An older release copies a save of ours aside, and plays on with the part that it knows.
    fn merge_once_newer_saves(&self, progress: &mut Progress) {
        for file in &self.files {
            let names = file.copy_names(Fault::Newer);
            for bytes in names.map_while(|name| self.storage.read(&name).ok().flatten()) {
                let copy = decode(&bytes);
                // Or its purse would be paid in again at every launch.
                if copy.fault.is_none() && !progress.has_achieved_all_of(&copy.progress) {
                    progress.merge(&copy.progress);
                }
            }
        }
    }
}

/// Whether `backup` is only an earlier state of `save`. Merging that would give back what was spent.
fn follows(save: &Decoded, backup: &Decoded) -> bool {
    save.fault.is_none()
        && save.revision >= backup.revision
        && save.progress.has_achieved_all_of(&backup.progress)
}

fn restored<'a>(merged: &Progress, mut whole: impl Iterator<Item = &'a Progress>) -> Restored {
    if whole.any(|copy| copy.gains_from(merged).is_empty()) {
        Restored::FromCopy
    } else if *merged == Progress::default() {
        Restored::Nothing
    } else {
        Restored::InPart
    }
}
