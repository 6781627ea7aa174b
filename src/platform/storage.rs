//! A place that keeps named files, and one in [`Memory`] that forgets them.

use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub trait Storage: Send {
    /// `None` if there is no such file.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// However it ends, the file holds either all of its old bytes or all of the new.
    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()>;

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()>;

    fn contains(&self, name: &str) -> bool;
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

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        let bytes = self.files().remove(from).ok_or(ErrorKind::NotFound)?;
        self.write(to, &bytes)
    }

    fn contains(&self, name: &str) -> bool {
        self.files().contains_key(name)
    }
}
