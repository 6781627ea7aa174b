//! Keeping the save up to date without making the player wait for it.

use std::sync::Arc;

use super::store::{Recovery, Store, Trouble};
use crate::platform::{PendingJob, Worker};
use crate::progress::{Gains, Progress};

/// One write is under way at a time. Whatever changes meanwhile goes into the next.
pub struct Saver {
    worker: Worker,
    /// Away while a write is under way.
    store: Option<Store>,
    write: Option<PendingJob<Store>>,
    /// What was last handed to the store.
    latest: Arc<Progress>,
    /// These three are as the last write left them.
    trouble: Option<Trouble>,
    kept_as: Option<String>,
    has_unsaved_progress: bool,
    news: Vec<News>,
}

/// What the player is to be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Recovered(Recovery),
    /// Another save turned up, and has been merged into the progress.
    Found(Gains),
    /// [`Saver::trouble`] has begun, or has come to stop saving altogether.
    Trouble,
}

impl Saver {
    /// `loaded` is what `store` was opened with.
    pub fn new(store: Store, loaded: &Progress, worker: Worker) -> Self {
        let trouble = store.trouble();
        Self {
            worker,
            store: Some(store),
            write: None,
            latest: Arc::new(loaded.clone()),
            news: trouble.iter().map(|_| News::Trouble).collect(),
            trouble,
            kept_as: None,
            has_unsaved_progress: false,
        }
    }

    pub fn is_writing(&self) -> bool {
        self.write.is_some()
    }

    /// Whether the files need another try although nothing has changed.
    pub fn wants_retry(&self) -> bool {
        self.store.as_ref().is_some_and(Store::wants_retry)
    }

    pub fn trouble(&self) -> Option<&Trouble> {
        self.trouble.as_ref()
    }

    /// Where the file of the last recovery is kept, once that copy exists.
    pub fn kept_as(&self) -> Option<&str> {
        self.kept_as.as_deref()
    }

    /// Whether the last write left progress that no file holds.
    pub fn has_unsaved_progress(&self) -> bool {
        self.has_unsaved_progress
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    /// Starts a write if `progress` has changed and none is under way. Here and below, whatever
    /// a finished write has found on disk is merged into `progress`.
    pub fn keep(&mut self, progress: &mut Progress) {
        self.collect(PendingJob::poll, progress);
        if *self.latest != *progress {
            self.check_files(progress);
        }
    }

    pub fn retry(&mut self, progress: &mut Progress) {
        if self.wants_retry() {
            self.check_files(progress);
        }
    }

    /// Starts to read the files and bring them up to date, unless that is under way.
    pub fn check_files(&mut self, progress: &mut Progress) {
        let Some(mut store) = self.store.take() else { return };
        self.latest = Arc::new(progress.clone());
        let latest = Arc::clone(&self.latest);
        self.write = Some(self.worker.run(move || {
            // The store remembers any trouble.
            store.save(&latest).ok();
            store
        }));
        self.collect(PendingJob::poll, progress);
    }

    /// Returns once `progress` is saved, or that has failed.
    pub fn flush(&mut self, progress: &mut Progress) {
        let wait = |write: &PendingJob<Store>| Some(write.wait());
        self.collect(wait, progress);
        if self.wants_retry() || *self.latest != *progress {
            self.check_files(progress);
            self.collect(wait, progress);
        }
    }

    fn collect(&mut self, ask: fn(&PendingJob<Store>) -> Option<Store>, progress: &mut Progress) {
        let Some(mut store) = self.write.as_ref().and_then(ask) else { return };
        self.news.extend(store.take_recovery().map(News::Recovered));
        if let Some(found) = store.take_found() {
            let gains = progress.gains_from(&found);
            progress.merge(&found);
            self.news.extend((!gains.is_empty()).then_some(News::Found(gains)));
        }
        let severity = |trouble: &Option<Trouble>| trouble.as_ref().map(|it| it.stops_saving);
        let trouble = store.trouble();
        if severity(&trouble) > severity(&self.trouble) {
            self.news.push(News::Trouble);
        }
        self.trouble = trouble;
        self.kept_as = store.kept_as().map(str::to_owned);
        self.has_unsaved_progress = store.has_unsaved_progress();
        (self.store, self.write) = (Some(store), None);
    }
}
