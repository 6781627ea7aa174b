//! The sprites, sounds and languages that are part of the program, as they are everywhere but in a browser.

use std::path::Path;

use include_dir::{Dir, DirEntry, include_dir};

use super::assets::{AssetBytes, AssetSource};

pub struct BuiltInAssets;

/// Gives a file from the bytes that the program holds for it.
type Unpack = fn(&'static [u8]) -> AssetBytes;

static FOLDERS: [(&str, Dir<'_>, Unpack); 5] = [
    ("sprites", include_dir!("$CARGO_MANIFEST_DIR/assets/sprites"), Some),
    ("music", include_dir!("$CARGO_MANIFEST_DIR/assets/music"), Some),
    ("ambience", include_dir!("$CARGO_MANIFEST_DIR/assets/ambience"), Some),
    ("sounds", include_dir!("$CARGO_MANIFEST_DIR/assets/sounds"), Some),
    // The build script deflates these. The others are compressed already.
    ("languages", include_dir!("$OUT_DIR/assets/languages"), inflated),
];

/// The top folder of a path, and the rest of it.
fn split(path: &str) -> Option<(&'static Dir<'static>, Unpack, &str)> {
    let (top, rest) = path.split_once('/').unwrap_or((path, ""));
    let (_, folder, unpack) = FOLDERS.iter().find(|(name, ..)| *name == top)?;
    Some((folder, *unpack, rest))
}

/// `Dir::get_entry` reads every name. They lie among the files' bytes, so that would bring most of
/// those into memory.
fn find(folder: &'static Dir<'static>, path: &Path) -> Option<&'static DirEntry<'static>> {
    let entries = folder.entries();
    match &entries[entries.partition_point(|it| it.path() <= path).checked_sub(1)?] {
        entry if entry.path() == path => Some(entry),
        DirEntry::Dir(inner) => find(inner, path),
        DirEntry::File(_) => None,
    }
}

/// A file is fetched once, and kept for as long as the program runs.
fn inflated(bytes: &[u8]) -> AssetBytes {
    Some(miniz_oxide::inflate::decompress_to_vec(bytes).ok()?.leak())
}

impl AssetSource for BuiltInAssets {
    fn fetch(&self, path: &str, reply: Box<dyn FnOnce(AssetBytes)>) {
        reply(split(path).and_then(|(folder, unpack, rest)| {
            unpack(find(folder, Path::new(rest))?.as_file()?.contents())
        }));
    }

    fn paths_in(&self, folder: &str) -> Vec<String> {
        let found = split(folder).and_then(|(top, _, rest)| match rest {
            "" => Some(top),
            _ => find(top, Path::new(rest))?.as_dir(),
        });
        let names =
            found.into_iter().flat_map(Dir::files).filter_map(|file| file.path().file_name());
        names.map(|name| format!("{folder}/{}", name.display())).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_entry_is_found_and_no_other() {
        for (_, top, _) in &FOLDERS {
            let mut entries = Vec::from_iter(top.entries());
            while let Some(entry) = entries.pop() {
                assert_eq!(find(top, entry.path()).map(DirEntry::path), Some(entry.path()));
                assert!(find(top, &entry.path().with_extension("none")).is_none());
                entries.extend(entry.children());
            }
        }
    }
}
