//! A place that keeps named files, and one in [`Memory`] that forgets them.

use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::text::translatable;

/// No save or import is read much further, so that a huge file cannot hold up the game.
pub const MAX_FILE_BYTES: usize = 8 << 20;

pub trait Storage: Send {
    /// `None` only if there is surely no such file.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// However it ends, the file holds either all of its old bytes or all of the new.
    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()>;

    fn copy(&mut self, from: &str, to: &str) -> io::Result<()> {
        let bytes = self.read(from)?.ok_or(ErrorKind::NotFound)?;
        self.write(to, &bytes)
    }
}

/// In words alone, since an error's number means nothing to a player. The usual ones can be translated.
pub fn reason(error: &io::Error) -> String {
    let words = error.to_string();
    match (error.raw_os_error(), error.kind()) {
        (Some(_), ErrorKind::StorageFull) => translatable("No space left on device"),
        (Some(_), ErrorKind::PermissionDenied) => translatable("Permission denied"),
        (Some(_), ErrorKind::ReadOnlyFilesystem) => translatable("Read-only file system"),
        _ => words.split(" (os error").next().unwrap_or_default(),
    }
    .to_owned()
}

/// Its clones hold the same files.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Files>>);

type Files = HashMap<String, Vec<u8>>;

impl Memory {
    fn files(&self) -> MutexGuard<'_, Files> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files().get(name).cloned())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.files().insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }
}
