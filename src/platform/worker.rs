//! Slow work, kept off the thread that draws.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::thread;

type Job = Box<dyn FnOnce() + Send>;

/// Does jobs in the order given. The default has no thread, and does each at once.
#[derive(Default)]
pub struct Worker(Option<Sender<Job>>);

impl Worker {
    /// With a thread of its own, if the platform has threads. A browser has none.
    pub fn hire() -> Self {
        let (sender, jobs) = channel::<Job>();
        let thread = thread::Builder::new().spawn(|| jobs.into_iter().for_each(|job| job()));
        Self(thread.is_ok().then_some(sender))
    }

    pub fn has_thread(&self) -> bool {
        self.0.is_some()
    }

    /// The job is skipped if its result is no longer awaited when its turn comes.
    pub fn run<T: Send + 'static>(&self, job: impl FnOnce() -> T + Send + 'static) -> Pending<T> {
        let (sender, result) = channel();
        let interest = Arc::new(());
        let is_awaited = Arc::downgrade(&interest);
        let job = move || _ = is_awaited.upgrade().map(|_| sender.send(job()));
        match &self.0 {
            Some(thread) => _ = thread.send(Box::new(job)),
            None => job(),
        }
        Pending { result, _interest: interest }
    }
}

/// A result to come. Asking for it panics if its job did, or if it was taken before.
pub struct Pending<T> {
    result: Receiver<T>,
    _interest: Arc<()>,
}

impl<T> Pending<T> {
    pub fn poll(&self) -> Option<T> {
        match self.result.try_recv() {
            Err(TryRecvError::Disconnected) => panic!("a worker's job panicked"),
            result => result.ok(),
        }
    }

    pub fn wait(&self) -> T {
        self.result.recv().expect("a worker's job panicked")
    }
}
