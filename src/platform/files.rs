//! Reading and writing a file at a path, whatever kind of file stands there.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::text::translatable;

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

/// Reads one byte more than `limit` if there is one, so that the caller can tell.
pub fn read_up_to(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The file that `path` leads to through any links. Unlike `canonicalize`, it need not exist yet.
pub(super) fn link_target(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.set_file_name(target);
    }
    Err(io::Error::other(translatable("its links go round in a circle")))
}

/// However it ends, the file holds all of its old bytes or all of the new. A link stays a link.
pub(super) fn replace(path: &Path, mut contents: impl Read) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(link_target(path)?)?;
    io::copy(&mut contents, &mut file)?;
    file.commit()
}

/// Writes to a path that a person chose, and changes nothing about it but its contents. That is
/// atomic too, unless a new file could not stand in for the old.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return replace(path, bytes),
        other => other?,
    };
    // Asked outright, since the superuser could open it anyway.
    if existing.permissions().readonly() {
        return Err(io::Error::new(ErrorKind::PermissionDenied, translatable("it is read-only")));
    }
    let mut in_place = OpenOptions::new().write(true).open(path)?;
    if !existing.is_file() {
        return in_place.write_all(bytes);
    }
    match AtomicWriteFile::open(link_target(path)?) {
        Ok(mut new) if can_stand_in(&new.metadata()?, &existing) => {
            new.write_all(bytes)?;
            new.commit()
        }
        Err(error) if error.kind() != ErrorKind::PermissionDenied => Err(error),
        _ => {
            in_place.write_all(bytes)?;
            in_place.set_len(bytes.len() as u64)
        }
    }
}

/// Not if the old file has a second name, or an owner that the new one could not be given.
#[cfg(unix)]
fn can_stand_in(new: &Metadata, old: &Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;
    old.nlink() == 1 && (new.uid(), new.gid()) == (old.uid(), old.gid())
}

#[cfg(not(unix))]
fn can_stand_in(_: &Metadata, _: &Metadata) -> bool {
    true
}
