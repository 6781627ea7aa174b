//! What a frame does not wait for: writing the save, and errands such as making a lot.

use slint::ComponentHandle;
use tinsel_traffic_ui::{AppWindow, Shell};

use super::notice::Notice;
use super::state::{Shared, State, handler};
use crate::save::News;

const MILLIS_WHILE_BUSY: i64 = 15;
const MILLIS_BETWEEN_TRIES_TO_SAVE: i64 = 5000;

type Ending = Box<dyn FnOnce(&mut State)>;
/// Asked until its result is in, when it gives what is to be done with that.
pub type Errand = Box<dyn FnMut() -> Option<Ending>>;

pub fn connect(window: &AppWindow, shared: &Shared) {
    window.global::<Shell>().on_check_work(handler!(shared.animate, |state| {
        // A retry may end the trouble, or make the copy that a notice is waiting to name.
        let is_mending = !state.notices.is_empty() || state.trouble().is_some();
        if let Some(saver) = state.saver.as_mut().filter(|_| state.errand.is_none()) {
            saver.retry(&mut state.progress);
        }
        state.finish_errand() | state.save() | is_mending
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

    /// Says whether there is news for the player.
    pub fn save(&mut self) -> bool {
        let Some(saver) = &mut self.saver else { return false };
        saver.keep(&mut self.progress);
        let news = saver.take_news();
        if news.iter().any(|it| matches!(it, News::Found(gains) if gains.games > 0)) {
            self.show_merged_game();
        }
        let has_news = !news.is_empty();
        for notice in news.into_iter().map(Notice::from) {
            let is_told = notice == Notice::Trouble && self.notices.contains(&Notice::QuitUnsaved);
            if !is_told && !self.notices.contains(&notice) {
                self.notices.push_back(notice);
            }
        }
        has_news
    }

    /// Another program may have changed the files while the player was away.
    pub fn check_save_files(&mut self) {
        if let Some(saver) = &mut self.saver {
            saver.check_files(&mut self.progress);
        }
    }

    /// Says whether all progress is now saved.
    pub fn save_and_wait(&mut self) -> bool {
        let Some(saver) = &mut self.saver else { return true };
        saver.flush(&mut self.progress);
        !saver.has_unsaved_progress()
    }
}
