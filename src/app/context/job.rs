//! Work that a frame does not wait for, such as making a lot. There is one job at a time, and it is
//! dropped if the player moves on.

use std::any::Any;

use super::next::Next;
use crate::platform::Worker;

/// The open screen and the data of the open dialogs.
pub struct Views<'a>(pub Vec<&'a mut dyn Any>);

impl<'a> Views<'a> {
    pub fn find<T: Any>(self) -> Option<&'a mut T> {
        self.0.into_iter().find_map(|view| view.downcast_mut())
    }
}

/// What is to be done with a job's result. `C` is the context.
pub type Finish<C> = Box<dyn FnOnce(Views<'_>, &mut C) -> Next>;

pub struct Job<C>(Box<dyn FnMut() -> Option<Finish<C>>>);

impl<C> Job<C> {
    pub fn start<T: Send + 'static>(
        worker: &Worker,
        work: impl FnOnce() -> T + Send + 'static,
        finish: impl FnOnce(T, Views<'_>, &mut C) -> Next + Copy + 'static,
    ) -> Self {
        let pending = worker.run(work);
        Self(Box::new(move || {
            let result = pending.poll()?;
            Some(Box::new(move |views: Views<'_>, context: &mut C| finish(result, views, context)))
        }))
    }

    /// `None` until the result is in.
    pub fn poll(&mut self) -> Option<Finish<C>> {
        self.0()
    }
}
