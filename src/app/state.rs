//! The app's one state, and the one way to change it.

use std::cell::RefCell;
use std::rc::Rc;

use slint::{ComponentHandle, Weak};
use tinsel_traffic_ui::{AppWindow, Screen, Sheet};

use super::christmas::{self, Briefing, Table};
use super::notice::{self, Notice};
use super::{Launch, navigation, shop};
use crate::christmas::HeadStart;
use crate::progress::{Campaign, Progress, Store};

pub struct State {
    pub progress: Progress,
    pub campaign: Campaign,
    pub place: Place,
    /// Open dialogs; only the last is shown.
    pub sheets: Vec<Sheet>,
    pub briefing: Briefing,
    pub notice: Option<Notice>,
    pub fixed_seed: Option<u64>,
    /// `None` while trying out a level file.
    saver: Option<Saver>,
}

pub enum Place {
    Home,
    /// Opens on level `arrival`, and the elf may walk on from there.
    Map {
        arrival: usize,
        walks_on: bool,
    },
    Table(Box<Table>),
}

struct Saver {
    store: Store,
    saved: Progress,
    is_failing: bool,
}

impl State {
    pub fn new(launch: Launch) -> Self {
        let mut state = Self {
            progress: Progress::default(),
            campaign: Campaign::north_pole(),
            place: Place::Home,
            sheets: Vec::new(),
            briefing: Briefing::default(),
            notice: None,
            fixed_seed: launch.seed,
            saver: None,
        };
        if let Some(level) = launch.trial {
            state.progress.profile.settings = Store::peek_at_settings(&*launch.storage);
            state.start(level, HeadStart::default());
            return state;
        }
        let (store, progress, recovery) = Store::open(launch.storage);
        state.saver = Some(Saver { store, saved: progress.clone(), is_failing: false });
        state.progress = progress;
        state.sit_at_table();
        state.suspend();
        if let Some(recovery) = recovery {
            state.tell(Notice::Recovered(recovery));
        }
        state
    }

    pub fn is_trial(&self) -> bool {
        self.saver.is_none()
    }

    pub fn screen(&self) -> Screen {
        match self.place {
            Place::Home => Screen::Home,
            Place::Map { .. } => Screen::Map,
            Place::Table(_) => Screen::Play,
        }
    }

    /// A failure is reported once, and again only after saving has worked in between.
    fn save(&mut self) {
        let Some(saver) = self.saver.as_mut().filter(|saver| saver.saved != self.progress) else {
            return;
        };
        let result = saver.store.save(&self.progress);
        let was_failing = std::mem::replace(&mut saver.is_failing, result.is_err());
        match result {
            Ok(()) => saver.saved = self.progress.clone(),
            Err(error) if !was_failing => self.tell(Notice::CannotSave(error.to_string())),
            Err(_) => {}
        }
    }
}

#[derive(Clone)]
pub struct Shared {
    state: Rc<RefCell<State>>,
    window: Weak<AppWindow>,
}

impl Shared {
    pub fn new(window: &AppWindow, state: State) -> Self {
        Self { state: Rc::new(RefCell::new(state)), window: window.as_weak() }
    }

    pub fn update<R>(&self, change: impl FnOnce(&mut State) -> R) -> R {
        let state = &mut *self.state.borrow_mut();
        let result = change(state);
        state.proceed();
        state.save();
        if let Some(window) = self.window.upgrade() {
            navigation::present(&window, state);
            shop::present(&window, state);
            notice::present(&window, state);
            christmas::present(&window, state);
        }
        result
    }

    /// For what happens many times a second. Only the moving parts are presented, and nothing
    /// is saved, unless `change` returns true to ask for a full update.
    pub fn animate(&self, change: impl FnOnce(&mut State) -> bool) {
        let needs_update = change(&mut self.state.borrow_mut());
        if needs_update {
            self.update(|_| {});
        } else if let Some(window) = self.window.upgrade() {
            christmas::present_motion(&window, &self.state.borrow());
        }
    }
}

/// Makes a Slint callback out of a change to the state: `handler!(shared.update, |state, x| ...)`.
macro_rules! handler {
    ($shared:ident.$method:ident, |$state:ident $(, $argument:ident)*| $body:expr) => {{
        let shared = $shared.clone();
        move |$($argument),*| shared.$method(|$state| $body)
    }};
}
pub(super) use handler;
