//! The question before a game is ended with something in it.

use slint::ComponentHandle;
use tinsel_traffic_ui::{self as ui, AppWindow, Ending};

use crate::app::context::{Next, Updater, handler};
use crate::progress::{Progress, Stake};

pub struct Confirm {
    ending: Ending,
    stake: Stake,
}

impl Confirm {
    /// `None` where nothing would be lost.
    pub fn new(ending: Ending, progress: &Progress) -> Option<Self> {
        let is_kept = ending == Ending::Leave && progress.sprint().is_some();
        Some(Self { ending, stake: progress.stake().filter(|_| !is_kept)? })
    }
}

pub fn connect(window: &AppWindow, updater: &impl Updater) {
    let view = window.global::<ui::Confirm>();
    view.on_accept(handler!(updater, |confirm: Confirm, _context| Next::EndNow(confirm.ending)));
}

pub fn present(window: &AppWindow, confirm: &Confirm, has_next_try: bool) {
    let view = window.global::<ui::Confirm>();
    view.set_ending(confirm.ending);
    view.set_has_next_try(has_next_try);
    view.set_stake(match confirm.stake {
        Stake::Moves => ui::Stake::Moves,
        Stake::Spending => ui::Stake::Spending,
        Stake::Offer => ui::Stake::Offer,
    });
}
