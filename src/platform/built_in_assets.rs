//! The sprites, sounds and languages that are part of the program, as they are everywhere but in a browser.

use include_dir::{Dir, include_dir};

use super::assets::{AssetBytes, AssetSource};

pub struct BuiltInAssets;

static FOLDERS: [(&str, Dir<'_>); 5] = [
    ("sprites", include_dir!("$CARGO_MANIFEST_DIR/assets/sprites")),
    ("music", include_dir!("$CARGO_MANIFEST_DIR/assets/music")),
    ("ambience", include_dir!("$CARGO_MANIFEST_DIR/assets/ambience")),
    ("sounds", include_dir!("$CARGO_MANIFEST_DIR/assets/sounds")),
    ("languages", include_dir!("$CARGO_MANIFEST_DIR/assets/languages")),
];

/// The top folder of a path, and the rest of it.
fn split(path: &str) -> Option<(&'static Dir<'static>, &str)> {
    let (top, rest) = path.split_once('/').unwrap_or((path, ""));
    FOLDERS.iter().find(|(name, _)| *name == top).map(|(_, folder)| (folder, rest))
}

impl AssetSource for BuiltInAssets {
    fn fetch(&self, path: &str, reply: Box<dyn FnOnce(AssetBytes)>) {
        reply(split(path).and_then(|(folder, rest)| folder.get_file(rest)).map(|it| it.contents()));
    }

    fn paths_in(&self, folder: &str) -> Vec<String> {
        let found = split(folder)
            .and_then(|(top, rest)| if rest.is_empty() { Some(top) } else { top.get_dir(rest) });
        let names =
            found.into_iter().flat_map(Dir::files).filter_map(|file| file.path().file_name());
        names.map(|name| format!("{folder}/{}", name.display())).collect()
    }
}
