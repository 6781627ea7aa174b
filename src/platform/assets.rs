//! Where the files of sprites, sounds and languages come from.

/// `None` if there is no such file. A file that has come is kept for good.
pub type AssetBytes = Option<&'static [u8]>;

/// Paths are below `assets`, such as `sounds/tap.ogg`.
pub trait AssetSource {
    /// Calls `reply` once, at once or later, on the thread of the event loop.
    fn fetch(&self, path: &str, reply: Box<dyn FnOnce(AssetBytes)>);

    /// Of the files directly in a folder, whether or not they have come.
    fn paths_in(&self, folder: &str) -> Vec<String>;
}
