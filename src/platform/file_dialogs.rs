//! The platform's own way to hand a file to the player, and to ask for one.

use slint::Window;

/// `None` if the player cancelled. An error is the system's reason, in words.
pub type Answer<T> = Result<Option<T>, String>;

/// Called once, on the thread of the event loop.
pub type Reply<T> = Box<dyn FnOnce(Answer<T>)>;

/// Each returns at once. While one dialog is open, a request for another may be ignored.
pub trait FileDialogs {
    fn save(&self, window: &Window, suggested_name: &str, bytes: Vec<u8>, reply: Reply<()>);

    /// Reads at most one byte past [`MAX_FILE_BYTES`](super::MAX_FILE_BYTES).
    fn open(&self, window: &Window, reply: Reply<Vec<u8>>);
}
