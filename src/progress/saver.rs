//! Keeping the save up to date without making the player wait for it.

use std::io;
use std::sync::Arc;

use super::{Progress, Store};
use crate::platform::{Pending, Worker};

type Written = (Store, io::Result<()>);

/// One write is under way at a time. Whatever changes meanwhile goes into the next.
pub struct Saver {
    worker: Worker,
    /// Away while a write is under way.
    store: Option<Store>,
    write: Option<Pending<Written>>,
    /// What was last handed to the store.
    latest: Arc<Progress>,
    is_failing: bool,
    untold: Option<io::Error>,
}

impl Saver {
    /// `loaded` is what `store` was opened with.
    pub fn new(store: Store, loaded: &Progress, worker: Worker) -> Self {
        let (store, latest) = (Some(store), Arc::new(loaded.clone()));
        Self { worker, store, write: None, latest, is_failing: false, untold: None }
    }

    pub fn is_writing(&self) -> bool {
        self.write.is_some()
    }

    /// Whether the files need writing although nothing has changed.
    pub fn wants_retry(&self) -> bool {
        self.store.as_ref().is_some_and(|store| self.is_failing || store.needs_tidying())
    }

    /// Starts a write if `progress` has changed and none is under way.
    pub fn keep(&mut self, progress: &Progress) {
        self.collect(Pending::poll);
        if *self.latest != *progress {
            self.start(progress);
        }
    }

    pub fn retry(&mut self, progress: &Progress) {
        if self.wants_retry() {
            self.start(progress);
        }
    }

    /// Returns once `progress` is saved, or that has failed.
    pub fn flush(&mut self, progress: &Progress) {
        self.collect(|write| Some(write.wait()));
        self.retry(progress);
        self.keep(progress);
        self.collect(|write| Some(write.wait()));
    }

    /// A failure is given once, and again only after saving has worked in between.
    pub fn take_failure(&mut self) -> Option<io::Error> {
        self.untold.take()
    }

    fn start(&mut self, progress: &Progress) {
        let Some(mut store) = self.store.take() else { return };
        self.latest = Arc::new(progress.clone());
        let progress = Arc::clone(&self.latest);
        self.write = Some(self.worker.run(move || {
            let result = store.save(&progress);
            (store, result)
        }));
        self.collect(Pending::poll);
    }

    fn collect(&mut self, ask: fn(&Pending<Written>) -> Option<Written>) {
        let Some((store, result)) = self.write.as_ref().and_then(ask) else { return };
        (self.store, self.write) = (Some(store), None);
        if !std::mem::replace(&mut self.is_failing, result.is_err()) {
            self.untold = result.err();
        }
    }
}
