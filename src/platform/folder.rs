//! Storage in a folder on the device.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use atomic_write_file::AtomicWriteFile;

use super::Storage;

/// No more of a file is read, so that a huge one cannot hold up the launch.
const MAX_BYTES: u64 = 8 << 20;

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

    /// A kill in the middle of a write can leave a file such as `.save.json.Xy12Ab`.
    fn remove_unfinished_writes(&self, name: &str) {
        let start = format!(".{name}.");
        for entry in fs::read_dir(&self.0).into_iter().flatten().flatten() {
            if let Some(random) = entry.file_name().to_str().and_then(|it| it.strip_prefix(&start))
                && random.len() == 6
                && random.bytes().all(|byte| byte.is_ascii_alphanumeric())
            {
                fs::remove_file(entry.path()).ok();
            }
        }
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
        match File::open(self.0.join(name)) {
            Ok(file) => {
                let mut bytes = Vec::new();
                file.take(MAX_BYTES).read_to_end(&mut bytes)?;
                Ok(Some(bytes))
            }
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        self.remove_unfinished_writes(name);
        let mut file = AtomicWriteFile::open(self.0.join(name))?;
        file.write_all(bytes)?;
        file.commit()
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.0.join(from), self.0.join(to))
    }

    fn contains(&self, name: &str) -> bool {
        self.0.join(name).symlink_metadata().is_ok()
    }
}
