//! What a frame does not wait for: writing the save, and errands such as making a lot.

use slint::ComponentHandle;
use tinsel_traffic_ui::{AppWindow, Shell};

use super::notice::Notice;
use super::state::{Shared, State, handler};

const MILLIS_WHILE_BUSY: i64 = 15;
const MILLIS_BETWEEN_TRIES_TO_SAVE: i64 = 5000;

type Ending = Box<dyn FnOnce(&mut State)>;
/// Asked until its result is in, when it gives what is to be done with that.
pub type Errand = Box<dyn FnMut() -> Option<Ending>>;

pub fn connect(window: &AppWindow, shared: &Shared) {
    window.global::<Shell>().on_check_work(handler!(shared.animate, |state| {
        if let Some(saver) = state.saver.as_mut().filter(|_| state.errand.is_none()) {
            saver.retry(&state.progress);
        }
        state.finish_errand() | state.save()
    }));
}

pub fn present_motion(window: &AppWindow, state: &State) {
    window.global::<Shell>().set_work_check_interval(match &state.saver {
        _ if state.errand.is_some() => MILLIS_WHILE_BUSY,
        Some(saver) if saver.is_writing() => MILLIS_WHILE_BUSY,
        Some(saver) if saver.wants_retry() => MILLIS_BETWEEN_TRIES_TO_SAVE,
        _ => 0,
    });
}

impl State {
    /// Has `job` done, and `then` with its result, unless the player has moved on by that time.
    pub fn send_for<T: Send + 'static>(
        &mut self,
        job: impl FnOnce() -> T + Send + 'static,
        then: impl FnOnce(&mut Self, T) + Copy + 'static,
    ) {
        let pending = self.worker.run(job);
        self.errand = Some(Box::new(move || {
            pending.poll().map(|result| Box::new(move |state: &mut Self| then(state, result)) as _)
        }));
    }

    /// Says whether one was finished.
    pub fn finish_errand(&mut self) -> bool {
        let Some(ending) = self.errand.as_mut().and_then(|errand| errand()) else { return false };
        self.errand = None;
        ending(self);
        if self.is_away {
            self.suspend();
        }
        true
    }

    /// Says whether there is a failure to tell the player of.
    pub fn save(&mut self) -> bool {
        let Some(saver) = &mut self.saver else { return false };
        saver.keep(&self.progress);
        let failure = saver.take_failure();
        failure.map(|error| self.notices.push_back(Notice::CannotSave(error.to_string()))).is_some()
    }

    pub fn save_and_wait(&mut self) {
        if let Some(saver) = &mut self.saver {
            saver.flush(&self.progress);
        }
    }
}
