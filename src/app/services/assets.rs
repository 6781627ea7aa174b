//! The one way to the files of sprites, sounds and languages. A file may take a while to come.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::task::Poll;

use crate::platform::{AssetBytes, AssetSource};

/// Its clones share their files.
#[derive(Clone)]
pub struct Assets(Rc<Loader>);

struct Loader {
    source: Rc<dyn AssetSource>,
    files: RefCell<HashMap<String, File>>,
    listeners: RefCell<Vec<Box<dyn Fn()>>>,
}

#[derive(Clone, Copy)]
enum File {
    /// Somebody has been told to wait for it.
    Awaited,
    Arrived(AssetBytes),
}

impl Assets {
    pub fn new(source: Rc<dyn AssetSource>) -> Self {
        Self(Rc::new(Loader { source, files: RefCell::default(), listeners: RefCell::default() }))
    }

    /// `listener` is called whenever a file arrives that somebody had to wait for.
    pub fn on_arrival(&self, listener: impl Fn() + 'static) {
        self.0.listeners.borrow_mut().push(Box::new(listener));
    }

    /// `path` is below `assets`. Each file is fetched once.
    pub fn get(&self, path: &str) -> Poll<AssetBytes> {
        if !self.0.files.borrow().contains_key(path) {
            let (loader, key) = (Rc::downgrade(&self.0), path.to_owned());
            let receive =
                move |bytes| loader.upgrade().iter().for_each(|it| it.receive(&key, bytes));
            self.0.source.fetch(path, Box::new(receive));
        }
        match *self.0.files.borrow_mut().entry(path.to_owned()).or_insert(File::Awaited) {
            File::Awaited => Poll::Pending,
            File::Arrived(bytes) => Poll::Ready(bytes),
        }
    }

    pub fn paths_in(&self, folder: &str) -> Vec<String> {
        self.0.source.paths_in(folder)
    }
}

impl Loader {
    fn receive(&self, path: &str, bytes: AssetBytes) {
        debug_assert!(bytes.is_some(), "there is no asset {path}");
        let was_awaited = self.files.borrow_mut().insert(path.to_owned(), File::Arrived(bytes));
        if was_awaited.is_some() {
            self.listeners.borrow().iter().for_each(|listener| listener());
        }
    }
}
