//! The state as callbacks hold it, and the three ways in which they may change it.

use std::cell::RefCell;
use std::rc::Rc;

use slint::platform::WindowEvent;
use slint::{ComponentHandle, Weak};
use tinsel_traffic_ui::AppWindow;

use super::present::{present, present_motion};
use super::state::State;
use crate::app::context::{Context, Next, Updater, Views};

#[derive(Clone)]
pub struct SharedState {
    state: Rc<RefCell<State>>,
    window: Weak<AppWindow>,
}

impl SharedState {
    pub fn new(window: &AppWindow, state: State) -> Self {
        Self { state: Rc::new(RefCell::new(state)), window: window.as_weak() }
    }

    /// A full update follows: the progress is saved if it differs, and everything is presented.
    pub fn change<R>(&self, change: impl FnOnce(&mut State) -> R) -> R {
        let state = &mut *self.state.borrow_mut();
        let result = change(state);
        state.settle();
        state.context.follow_language();
        state.play_due_sounds();
        if let Some(window) = self.window.upgrade() {
            present(&window, state);
            present_motion(&window, state);
        }
        result
    }

    /// For what happens many times a second. Only the moving parts are presented, and nothing
    /// is saved, unless `change` returns true to ask for a full update.
    pub fn animate(&self, change: impl FnOnce(&mut State) -> bool) {
        if self.without_update(change) {
            self.change(|_| {});
        } else if let Some(window) = self.window.upgrade() {
            let state = &mut *self.state.borrow_mut();
            state.play_due_sounds();
            present_motion(&window, state);
        }
    }

    /// For a change that no screen shows and no save holds.
    pub fn without_update<R>(&self, change: impl FnOnce(&mut State) -> R) -> R {
        change(&mut self.state.borrow_mut())
    }

    /// Makes a full update each time that it is called. The state may hold it.
    pub fn weak_update(&self) -> impl Fn() + use<> {
        let (state, window) = (Rc::downgrade(&self.state), self.window.clone());
        move || {
            if let Some(state) = state.upgrade() {
                Self { state, window: window.clone() }.change(|_| {});
            }
        }
    }

    pub fn window(&self) -> Option<AppWindow> {
        self.window.upgrade()
    }

    pub fn dispatch(&self, event: WindowEvent) {
        if let Some(window) = self.window.upgrade() {
            window.window().dispatch_event(event);
        }
    }
}

impl Updater for SharedState {
    fn update(&self, change: impl FnOnce(Views<'_>, &mut Context) -> Next) {
        self.animate(|state| {
            let next = state.lend(change);
            let has_changed = !matches!(next, Next::Unchanged);
            state.follow(next);
            has_changed
        });
    }
}
