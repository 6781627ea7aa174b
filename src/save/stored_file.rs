//! The save or its backup, with what it held when it was last seen.

use std::io;

use super::format::{Decoded, Fault, decode};
use crate::platform::{Storage, reason};

const MAX_COPIES: u32 = 1000;

pub(super) struct StoredFile {
    pub name: &'static str,
    /// As last read or written.
    bytes: Option<Vec<u8>>,
    /// Those bytes were not wholly understood, so they are copied before they are replaced.
    fault: Option<Fault>,
    /// The name of that copy, once it exists.
    pub copied_to: Option<String>,
    /// What failed when it was last tried, with the system's reason.
    pub failure: Option<(Operation, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Read,
    Write,
}

impl StoredFile {
    pub fn new(name: &'static str) -> Self {
        Self { name, bytes: None, fault: None, copied_to: None, failure: None }
    }

    pub fn needs_attention(&self) -> bool {
        self.fault.is_some() || self.failure.is_some()
    }

    /// Returns what it holds, if that has not been seen before.
    pub fn read_if_changed(&mut self, storage: &dyn Storage) -> Option<Decoded> {
        let read = storage.read(self.name);
        self.failure = read.as_ref().err().map(|error| (Operation::Read, reason(error)));
        let bytes = read.ok().filter(|bytes| *bytes != self.bytes)?;
        let decoded = bytes.as_deref().map(decode);
        (self.bytes, self.fault) = (bytes, decoded.as_ref().and_then(|it| it.fault));
        if self.fault.is_some() {
            self.copied_to = None;
        }
        decoded
    }

    /// Says whether it now holds `bytes`. It is left alone if it could not be read just before.
    pub fn write(&mut self, storage: &mut dyn Storage, bytes: &[u8]) -> bool {
        if self.failure.is_none() && self.bytes.as_deref() != Some(bytes) {
            let written =
                self.copy_if_faulty(storage).and_then(|()| storage.write(self.name, bytes));
            match written {
                Ok(()) => self.bytes = Some(bytes.to_vec()),
                Err(error) => self.failure = Some((Operation::Write, reason(&error))),
            }
        }
        self.failure.is_none()
    }

    /// A copy, where renaming would carry off a link.
    fn copy_if_faulty(&mut self, storage: &mut dyn Storage) -> io::Result<()> {
        let Some(fault) = self.fault else { return Ok(()) };
        // A launch that was killed half way may have made this very copy.
        let is_free = |name: &String| {
            storage.read(name).is_ok_and(|bytes| bytes.is_none() || bytes == self.bytes)
        };
        let name = self.copy_names(fault).find(is_free);
        let name = name.ok_or_else(|| io::Error::other("there is no name left for its copy"))?;
        storage.copy(self.name, &name)?;
        (self.fault, self.copied_to) = (None, Some(name));
        Ok(())
    }

    /// Such as `save.damaged-1.json`, in the order in which they are used.
    pub fn copy_names(&self, fault: Fault) -> impl Iterator<Item = String> + use<> {
        let stem = self.name.trim_end_matches(".json");
        let label = match fault {
            Fault::NotASave | Fault::Damaged => "damaged",
            Fault::Newer => "newer",
        };
        (1..=MAX_COPIES).map(move |number| format!("{stem}.{label}-{number}.json"))
    }
}
