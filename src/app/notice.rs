//! Telling the player about trouble with the save file.

use slint::ComponentHandle;
use tinsel_traffic_ui::{self as ui, AppWindow, Rescue, Sheet, Trouble};

use super::state::State;
use crate::progress::{Recovery, Restored};

pub enum Notice {
    Recovered(Recovery),
    /// With the system's reason.
    CannotSave(String),
}

impl State {
    /// Each stays until the player has closed it, whatever else happens meanwhile.
    pub fn show_notices(&mut self) {
        if !self.notices.is_empty() {
            self.open(Sheet::Notice);
        }
    }
}

pub fn present(window: &AppWindow, state: &State) {
    let view = window.global::<ui::Notice>();
    match state.notices.front() {
        None => {}
        Some(Notice::CannotSave(reason)) => {
            view.set_trouble(Trouble::CannotSave);
            view.set_detail(reason.into());
        }
        Some(Notice::Recovered(recovery)) => {
            view.set_trouble(if recovery.was_newer { Trouble::Newer } else { Trouble::Damaged });
            view.set_detail((&recovery.set_aside_as).into());
            view.set_rescue(match recovery.restored {
                Restored::FromCopy => Rescue::FromCopy,
                Restored::InPart => Rescue::InPart,
                Restored::Nothing => Rescue::Nothing,
            });
        }
    }
}
