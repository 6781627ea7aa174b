//! The app's one state, and the one way to change it.

use std::cell::RefCell;
use std::rc::Rc;

use chrono::NaiveDate;
use slint::platform::WindowEvent;
use slint::{ComponentHandle, Weak};
use tinsel_traffic_ui::{AppWindow, Placement, Sheet};

use super::briefing::{self, Briefing};
use super::fingers::Fingers;
use super::notice::{self, Notice};
use super::place::Place;
use super::sound::Jukebox;
use super::{
    Launch, award, car, christmas, codex, map, menu, navigation, results, session, settings, shop,
    teaching,
};
use crate::any_level::{AnyLevel, GameId};
use crate::christmas::HeadStart;
use crate::platform;
use crate::progress::{Campaign, Progress, Store};

pub struct State {
    pub progress: Progress,
    /// The game whose map or level is open, or was last.
    pub game: GameId,
    /// The level being played, in a mode that has levels.
    pub level: Option<AnyLevel>,
    pub place: Place,
    /// Open dialogs; only the last is shown.
    pub sheets: Vec<Sheet>,
    pub briefing: Option<Briefing>,
    pub notice: Option<Notice>,
    /// What the card that is open explains.
    pub card: teaching::Card,
    /// Where the screen last put each lot. It does not say again when a game is restarted.
    pub placements: [Placement; 2],
    pub fingers: Fingers,
    pub jukebox: Jukebox,
    /// The app is in the background.
    pub is_away: bool,
    pub today: Box<dyn Fn() -> NaiveDate>,
    fixed_seed: Option<u64>,
    campaigns: [Campaign; 2],
    /// `None` while trying out a level file.
    saver: Option<Saver>,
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
            briefing: None,
            notice: None,
            card: teaching::Card::default(),
            placements: Default::default(),
            fingers: Fingers::default(),
            jukebox: Jukebox::new(launch.speaker),
            is_away: false,
            today: launch.today,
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

    pub fn seed(&self) -> u64 {
        self.fixed_seed.unwrap_or_else(platform::fresh_seed)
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

const PRESENTERS: [Presenter; 14] = [
    navigation::present,
    menu::present,
    map::present,
    award::present,
    codex::present,
    briefing::present,
    session::present,
    christmas::present,
    car::present,
    results::present,
    settings::present,
    teaching::present,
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
        state.choose_music();
        state.sound_playback();
        if let Some(window) = self.window.upgrade() {
            PRESENTERS.iter().chain(&MOTION_PRESENTERS).for_each(|present| present(&window, state));
        }
        result
    }

    /// For a change that no screen shows and no save holds.
    pub fn quietly<R>(&self, change: impl FnOnce(&mut State) -> R) -> R {
        change(&mut self.state.borrow_mut())
    }

    pub fn dispatch(&self, event: WindowEvent) {
        if let Some(window) = self.window.upgrade() {
            window.window().dispatch_event(event);
        }
    }

    /// For what happens many times a second. Only the moving parts are presented, and nothing
    /// is saved, unless `change` returns true to ask for a full update.
    pub fn animate(&self, change: impl FnOnce(&mut State) -> bool) {
        let needs_update = change(&mut self.state.borrow_mut());
        if needs_update {
            self.update(|_| {});
        } else if let Some(window) = self.window.upgrade() {
            self.state.borrow_mut().sound_playback();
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
