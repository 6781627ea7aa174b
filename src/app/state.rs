//! The app's one state, and the one way to change it.

use std::cell::RefCell;
use std::rc::Rc;

use slint::{ComponentHandle, Weak};
use tinsel_traffic_ui::{AppWindow, Screen, Sheet};

use super::briefing::{self, Briefing};
use super::car::{self, Yard};
use super::christmas::{self, Table};
use super::codex::{self, Codex};
use super::notice::{self, Notice};
use super::{Launch, award, map, navigation, results, session, shop};
use crate::any_level::{AnyLevel, GameId};
use crate::christmas::HeadStart;
use crate::progress::{Campaign, Progress, Store};

pub struct State {
    pub progress: Progress,
    /// The game whose map or level is open, or was last.
    pub game: GameId,
    /// The level being played.
    pub level: Option<AnyLevel>,
    pub place: Place,
    /// Open dialogs; only the last is shown.
    pub sheets: Vec<Sheet>,
    pub briefing: Briefing,
    pub notice: Option<Notice>,
    pub fixed_seed: Option<u64>,
    campaigns: [Campaign; 2],
    /// `None` while trying out a level file.
    saver: Option<Saver>,
}

pub enum Place {
    Home,
    /// Opens on level `arrival`, and its guide may walk on from there.
    Map {
        arrival: usize,
        walks_on: bool,
    },
    Codex(Codex),
    Table(Box<Table>),
    Yard(Box<Yard>),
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
            game: GameId::Christmas,
            level: None,
            campaigns: [GameId::Christmas, GameId::Car].map(Campaign::of),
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
        state.resume();
        state.suspend();
        if let Some(recovery) = recovery {
            state.tell(Notice::Recovered(recovery));
        }
        state
    }

    pub fn is_trial(&self) -> bool {
        self.saver.is_none()
    }

    pub fn campaign_of(&self, game: GameId) -> &Campaign {
        &self.campaigns[game as usize]
    }

    pub fn campaign(&self) -> &Campaign {
        self.campaign_of(self.game)
    }

    pub fn collect_award(&mut self) {
        self.campaigns[self.game as usize].collect_award(&mut self.progress.profile);
    }

    pub fn screen(&self) -> Screen {
        match self.place {
            Place::Home => Screen::Home,
            Place::Map { .. } => Screen::Map,
            Place::Codex(_) => Screen::Codex,
            Place::Table(_) => Screen::Board,
            Place::Yard(_) => Screen::Lot,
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

type Presenter = fn(&AppWindow, &State);

const PRESENTERS: [Presenter; 11] = [
    navigation::present,
    map::present,
    award::present,
    codex::present,
    briefing::present,
    session::present,
    christmas::present,
    car::present,
    results::present,
    shop::present,
    notice::present,
];

/// For the parts that can change from one frame to the next.
const MOTION_PRESENTERS: [Presenter; 3] =
    [session::present_motion, christmas::present_motion, car::present_motion];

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
            PRESENTERS.iter().chain(&MOTION_PRESENTERS).for_each(|present| present(&window, state));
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
            MOTION_PRESENTERS.iter().for_each(|present| present(&window, &self.state.borrow()));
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
