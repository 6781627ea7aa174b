//! Storage in a folder on the device.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::{MAX_FILE_BYTES, Storage, files};
use crate::text::translatable;

#[derive(Clone)]
pub struct Folder(PathBuf);

impl Folder {
    /// The folder is made by the first write.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// Keeps other copies of the game out of the folder for as long as the claim is held, or the
    /// process lives. A folder that cannot be locked at all is used without.
    ///
    /// A copy that has just been closed or killed holds its claim a moment longer, so this waits
    /// for up to `patience`.
    pub fn claim(&self, patience: Duration) -> Result<Claim, InUse> {
        fs::create_dir_all(&self.0).ok();
        // The folder itself can be locked while it is read-only, but not on every system.
        let handles = [File::open(&self.0), File::create(self.0.join("lock"))];
        let handles: Vec<File> = handles.into_iter().flatten().collect();
        let deadline = Instant::now() + patience;
        for handle in &handles {
            while let Err(TryLockError::WouldBlock) = handle.try_lock() {
                if Instant::now() >= deadline {
                    return Err(InUse(self.0.clone()));
                }
                std::thread::sleep(Duration::from_millis(20));
            }
        }
        Ok(Claim { _locked: handles })
    }
}

pub struct Claim {
    _locked: Vec<File>,
}

#[derive(Debug, thiserror::Error)]
#[error("the game is already open with its save in {}; close that window first", .0.display())]
pub struct InUse(PathBuf);

impl Storage for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let path = self.0.join(name);
        match fs::metadata(&path) {
            Ok(found) if found.is_file() => files::read_up_to(&path, MAX_FILE_BYTES).map(Some),
            // Opening a pipe would never return.
            Ok(_) => Err(io::Error::other(translatable("it is not an ordinary file"))),
            Err(error) => match error.kind() {
                ErrorKind::NotFound | ErrorKind::NotADirectory => Ok(None),
                _ => Err(error),
            },
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        let path = files::link_target(&self.0.join(name))?;
        remove_unfinished_writes(&path);
        files::replace(&path, bytes)
    }

    /// All of it, even past what is ever read.
    fn copy(&mut self, from: &str, to: &str) -> io::Result<()> {
        files::replace(&self.0.join(to), File::open(self.0.join(from))?)
    }
}

/// A kill in the middle of a write can leave a file such as `.save.json.Xy12Ab`.
fn remove_unfinished_writes(path: &Path) {
    let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else { return };
    let start = format!(".{}.", name.display());
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if let Some(random) = entry.file_name().to_str().and_then(|it| it.strip_prefix(&start))
            && random.len() == 6
            && random.bytes().all(|byte| byte.is_ascii_alphanumeric())
        {
            fs::remove_file(entry.path()).ok();
        }
    }
}
