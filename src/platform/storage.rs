//! A place that keeps named files: a [`Folder`] on the device, or [`Memory`] that is forgotten.

use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use atomic_write_file::AtomicWriteFile;
use directories::ProjectDirs;

pub trait Storage {
    /// `None` if there is no such file.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// However it ends, the file holds either all of its old bytes or all of the new.
    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()>;

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()>;

    fn contains(&self, name: &str) -> bool;
}

pub struct Folder(PathBuf);

impl Folder {
    /// The folder is made by the first write.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// Where this platform keeps an app's data; `None` if the user has no home.
    pub fn of_platform() -> Option<Self> {
        ProjectDirs::from("", "", "tinsel-traffic").map(|folders| Self::new(folders.data_dir()))
    }

    /// Keeps other copies of the game out of the folder for as long as the claim is held, or the
    /// process lives. A folder that cannot be locked at all is used without.
    ///
    /// A copy that has just been closed or killed holds its claim a moment longer, so this waits
    /// for up to `patience`.
    pub fn claim(&self, patience: Duration) -> Result<Claim, InUse> {
        let file =
            fs::create_dir_all(&self.0).and_then(|()| File::create(self.0.join("lock"))).ok();
        let deadline = Instant::now() + patience;
        while let Some(Err(TryLockError::WouldBlock)) = file.as_ref().map(File::try_lock) {
            if Instant::now() >= deadline {
                return Err(InUse(self.0.clone()));
            }
            std::thread::sleep(Duration::from_millis(20));
        }
        Ok(Claim { _locked: file })
    }
}

pub struct Claim {
    _locked: Option<File>,
}

#[derive(Debug, thiserror::Error)]
#[error("the game is already open with its save in {}; close that window first", .0.display())]
pub struct InUse(PathBuf);

impl Storage for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match fs::read(self.0.join(name)) {
            Ok(bytes) => Ok(Some(bytes)),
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

#[derive(Default)]
pub struct Memory(HashMap<String, Vec<u8>>);

impl Storage for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.get(name).cloned())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        let bytes = self.0.remove(from).ok_or(ErrorKind::NotFound)?;
        self.write(to, &bytes)
    }

    fn contains(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }
}
