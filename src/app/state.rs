//! The app's one state, and the one way to change it.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use chrono::NaiveDate;
use slint::platform::WindowEvent;
use slint::{ComponentHandle, Weak};
use tinsel_traffic_ui::{AppWindow, Placement, Sheet};

use super::background::Errand;
use super::briefing::{self, Briefing};
use super::fingers::Fingers;
use super::notice::{self, Notice};
use super::place::Place;
use super::signals::FingerCatcher;
use super::sound::Jukebox;
use super::{
    Host, Launch, award, background, car, christmas, codex, map, menu, navigation, results,
    session, settings, shop, teaching,
};
use crate::any_level::{AnyLevel, GameId};
use crate::christmas::HeadStart;
use crate::platform::{self, Worker};
use crate::progress::{Campaign, Progress};
use crate::save::{Saver, Store};

pub struct State {
    pub host: Host,
    pub progress: Progress,
    /// The game whose map or level is open, or was last.
    pub game: GameId,
    /// The level being played, in a mode that has levels.
    pub level: Option<AnyLevel>,
    pub place: Place,
    /// Open dialogs; only the last is shown.
    pub sheets: Vec<Sheet>,
    pub briefing: Option<Briefing>,
    /// Yet to be read.
    pub notices: VecDeque<Notice>,
    /// What the card that is open explains.
    pub card: teaching::Card,
    /// Where the screen last put each lot. It does not say again when a game is restarted.
    pub placements: [Placement; 2],
    pub fingers: Fingers,
    pub finger_catcher: FingerCatcher,
    pub jukebox: Jukebox,
    /// The app is in the background.
    pub is_away: bool,
    pub today: Box<dyn Fn() -> NaiveDate>,
    /// The lot that was just lost would be lost again after playing on.
    pub is_past_saving: bool,
    pub worker: Worker,
    pub errand: Option<Errand>,
    fixed_seed: Option<u64>,
    campaigns: [Campaign; 2],
    /// `None` while trying out a level file.
    pub saver: Option<Saver>,
}

impl State {
    pub fn new(launch: Launch) -> Self {
        let mut state = Self {
            host: launch.host,
            progress: Progress::default(),
            game: GameId::Christmas,
            level: None,
            campaigns: [GameId::Christmas, GameId::Car].map(Campaign::of),
            place: Place::Home,
            sheets: Vec::new(),
            briefing: None,
            notices: VecDeque::new(),
            card: teaching::Card::default(),
            placements: Default::default(),
            fingers: Fingers::default(),
            finger_catcher: FingerCatcher::new(launch.catch_fingers),
            jukebox: Jukebox::new(launch.speaker, launch.motor),
            is_away: false,
            today: launch.today,
            is_past_saving: false,
            worker: (launch.hire)(),
            errand: None,
            fixed_seed: launch.seed,
            saver: None,
        };
        let (store, mut progress, recovery) = Store::open(launch.storage);
        if let Some(level) = launch.trial {
            state.progress.profile.settings = progress.profile.settings;
            state.start(level, HeadStart::default());
            return state;
        }
        let mut saver = Saver::new(store, &progress, (launch.hire)());
        saver.retry(&mut progress);
        (state.saver, state.progress) = (Some(saver), progress);
        state.resume();
        state.suspend();
        state.notices.extend(recovery.map(Notice::Recovered));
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
const MOTION_PRESENTERS: [Presenter; 4] = [
    background::present_motion,
    session::present_motion,
    christmas::present_motion,
    car::present_motion,
];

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
        if state.finish_errand() {
            state.proceed();
        }
        state.save();
        state.show_notices();
        state.catch_fingers();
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
