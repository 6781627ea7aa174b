//! The sprites, sounds and languages that are part of the program, as they are everywhere but in a browser.

use std::path::Path;

use include_dir::{Dir, DirEntry, include_dir};

use super::assets::{AssetBytes, AssetSource};

pub struct BuiltInAssets;

static FOLDERS: [(&str, Dir<'_>); 5] = [
    ("sprites", include_dir!("$CARGO_MANIFEST_DIR/assets/sprites")),
    ("music", include_dir!("$CARGO_MANIFEST_DIR/assets/music")),
    ("ambience", include_dir!("$CARGO_MANIFEST_DIR/assets/ambience")),
    ("sounds", include_dir!("$CARGO_MANIFEST_DIR/assets/sounds")),
    // The build script deflates these. The others are compressed already.
    ("languages", include_dir!("$OUT_DIR/assets/languages")),
];

/// The top folder of a path, and the rest of it.
fn split(path: &str) -> Option<(&'static Dir<'static>, &str)> {
    let (top, rest) = path.split_once('/').unwrap_or((path, ""));
    FOLDERS.iter().find(|(name, _)| *name == top).map(|(_, folder)| (folder, rest))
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
        let entry = split(path).and_then(|(folder, rest)| find(folder, Path::new(rest)));
        let bytes = entry.and_then(DirEntry::as_file).map(|it| it.contents());
        reply(if path.starts_with("languages/") { bytes.and_then(inflated) } else { bytes });
    }

    fn paths_in(&self, folder: &str) -> Vec<String> {
        let found = split(folder).and_then(|(top, rest)| match rest {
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
        for (_, top) in &FOLDERS {
            let mut entries = Vec::from_iter(top.entries());
            while let Some(entry) = entries.pop() {
                assert_eq!(find(top, entry.path()).map(DirEntry::path), Some(entry.path()));
                assert!(find(top, &entry.path().with_extension("none")).is_none());
                entries.extend(entry.children());
            }
        }
    }
}
