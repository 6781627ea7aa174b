//! Slow work, kept off the thread that draws.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::thread;

type Job = Box<dyn FnOnce() + Send>;

/// Does jobs in the order given. The default has no thread, and does each at once.
#[derive(Default)]
pub struct Worker {
    thread: Option<Sender<Job>>,
    after_each_job: Option<fn()>,
}

impl Worker {
    /// With a thread of its own, if the platform has threads. A browser has none.
    pub fn with_thread() -> Self {
        let (sender, jobs) = channel::<Job>();
        let thread = thread::Builder::new().spawn(|| jobs.into_iter().for_each(|job| job()));
        Self { thread: thread.is_ok().then_some(sender), after_each_job: None }
    }

    /// `notify` is called on the worker's thread, once each result is ready.
    pub fn after_each_job(self, notify: fn()) -> Self {
        Self { after_each_job: Some(notify), ..self }
    }

    pub fn has_thread(&self) -> bool {
        self.thread.is_some()
    }

    /// The job is skipped if its [`PendingJob`] has been dropped by the time that its turn comes.
    pub fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> PendingJob<T> {
        let (sender, result) = channel();
        let pending = PendingJob { result, alive: Arc::new(()) };
        let Some(thread) = &self.thread else {
            sender.send(job()).ok();
            return pending;
        };
        let (alive, notify) = (Arc::downgrade(&pending.alive), self.after_each_job);
        let job = move || {
            let is_awaited = alive.strong_count() > 0;
            if is_awaited
                && sender.send(job()).is_ok()
                && let Some(notify) = notify
            {
                notify();
            }
        };
        // If the thread has panicked, asking for the result says so.
        thread.send(Box::new(job)).ok();
        pending
    }
}

/// A result to come. Asking for it panics if its job did, or if it was taken before.
pub struct PendingJob<T> {
    result: Receiver<T>,
    alive: Arc<()>,
}

impl<T> PendingJob<T> {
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

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn a_result_is_ready_by_the_time_that_it_is_announced() {
        static ANNOUNCED: Barrier = Barrier::new(2);
        let worker = Worker::with_thread().after_each_job(|| _ = ANNOUNCED.wait());
        let pending = worker.run(|| 7);
        ANNOUNCED.wait();
        assert_eq!(pending.poll(), Some(7));
    }
}
