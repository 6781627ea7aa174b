//! Saving as the app does it, and what the player is yet to be told about it.

use std::collections::VecDeque;

use crate::platform::{Storage, Worker};
use crate::progress::{Gains, Progress};
use crate::save::{BadImport, News, Recovery, Saver, Store, Trouble};

#[derive(PartialEq)]
pub enum Notice {
    Recovered(Recovery),
    Found(Gains),
    /// Whatever the saver's trouble is by now.
    Trouble,
    TroubleIsOver,
    QuitUnsaved,
    /// These two are for a browser that may erase the save.
    Install,
    KeepACopy,
    Exported,
    /// With the system's reason.
    ExportFailed(String),
    ImportFailed(String),
    ImportRefused(BadImport),
    /// Read and found whole, but not yet merged.
    ImportOffer(Box<Progress>),
    Imported,
}

impl From<News> for Notice {
    fn from(news: News) -> Self {
        match news {
            News::Recovered(recovery) => Self::Recovered(recovery),
            News::Found(gains) => Self::Found(gains),
            News::Trouble => Self::Trouble,
        }
    }
}

/// The default saves nothing, which is how a level file is tried out.
#[derive(Default)]
pub struct Saving {
    saver: Option<Saver>,
    /// The first is the one that is shown.
    pub notices: VecDeque<Notice>,
}

impl Saving {
    pub fn start(storage: Box<dyn Storage>, worker: Worker) -> (Self, Progress) {
        let (store, mut progress, recovery) = Store::open(storage);
        let mut saver = Saver::new(store, &progress, worker);
        saver.retry(&mut progress);
        let notices = recovery.map(Notice::Recovered).into_iter().collect();
        (Self { saver: Some(saver), notices }, progress)
    }

    pub fn saver(&self) -> Option<&Saver> {
        self.saver.as_ref()
    }

    pub fn trouble(&self) -> Option<&Trouble> {
        self.saver()?.trouble()
    }

    /// Saves any change. Says whether a save that turned up has brought a game with it.
    pub fn keep(&mut self, progress: &mut Progress) -> bool {
        let Some(saver) = &mut self.saver else { return false };
        saver.keep(progress);
        let news = saver.take_news();
        let has_brought_game =
            news.iter().any(|it| matches!(it, News::Found(gains) if gains.games > 0));
        for notice in news.into_iter().map(Notice::from) {
            let is_told = notice == Notice::Trouble && self.notices.contains(&Notice::QuitUnsaved);
            if !is_told && !self.notices.contains(&notice) {
                self.notices.push_back(notice);
            }
        }
        if self.trouble().is_none() {
            self.withdraw_trouble();
        }
        has_brought_game
    }

    fn withdraw_trouble(&mut self) {
        let is_of_trouble = |it: &Notice| matches!(it, Notice::Trouble | Notice::QuitUnsaved);
        // The dialog stays, or a tap that was meant for it would land on the game.
        if let Some(shown) = self.notices.front_mut().filter(|it| is_of_trouble(it)) {
            *shown = Notice::TroubleIsOver;
        }
        self.notices.retain(|notice| !is_of_trouble(notice));
    }

    pub fn retry(&mut self, progress: &mut Progress) {
        if let Some(saver) = &mut self.saver {
            saver.retry(progress);
        }
    }

    /// Another program may have changed the files while the player was away.
    pub fn check_files(&mut self, progress: &mut Progress) {
        if let Some(saver) = &mut self.saver {
            saver.check_files(progress);
        }
    }

    /// Says whether all progress is now saved.
    pub fn flush(&mut self, progress: &mut Progress) -> bool {
        let Some(saver) = &mut self.saver else { return true };
        saver.flush(progress);
        !saver.has_unsaved_progress()
    }

    /// Says whether it did, which it does if progress would be lost.
    pub fn warn_before_quitting(&mut self, progress: &mut Progress) -> bool {
        let would_lose = !self.flush(progress);
        if would_lose {
            self.notices.retain(|notice| *notice != Notice::Trouble);
            self.notices.push_front(Notice::QuitUnsaved);
        }
        would_lose
    }
}
