//! Telling the player about the save: what was recovered or found, what cannot be saved, and how
//! an export or an import went.

use slint::{CloseRequestResponse, ComponentHandle};
use tinsel_traffic_ui::{self as ui, AppWindow, GainKind, GainView, NoticeKind, Rescue, Sheet};

use super::Host;
use super::state::{Shared, State, handler};
use super::views::{int, synced};
use crate::progress::{Gains, Progress};
use crate::save::{BadImport, News, Operation, Recovery, Restored, Saver, Trouble};

#[derive(PartialEq)]
pub enum Notice {
    Recovered(Recovery),
    Found(Gains),
    /// Whatever the saver's trouble is by now.
    Trouble,
    TroubleIsOver,
    QuitUnsaved,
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

pub fn connect(window: &AppWindow, shared: &Shared) {
    let view = window.global::<ui::Notice>();
    view.on_show_trouble(handler!(shared.update, |state| state.notices.push_back(Notice::Trouble)));
    // Fails only where there is no event loop to quit.
    view.on_quit_anyway(|| _ = slint::quit_event_loop());
    window.window().on_close_requested(handler!(shared.update, |state| {
        // A second try closes it, so that the window can never be stuck open.
        if state.notices.front() != Some(&Notice::QuitUnsaved) && state.warn_before_quitting() {
            CloseRequestResponse::KeepWindowShown
        } else {
            CloseRequestResponse::HideWindow
        }
    }));
}

impl State {
    /// Each stays until the player has closed it, but for news of trouble that is over.
    pub fn show_notices(&mut self) {
        if self.trouble().is_none() {
            let is_of_trouble = |it: &Notice| matches!(it, Notice::Trouble | Notice::QuitUnsaved);
            // The dialog stays, or a tap that was meant for it would land on the game.
            if let Some(shown) = self.notices.front_mut().filter(|it| is_of_trouble(it)) {
                *shown = Notice::TroubleIsOver;
            }
            self.notices.retain(|notice| !is_of_trouble(notice));
        }
        if !self.notices.is_empty() {
            self.suspend();
            self.open(Sheet::Notice);
        }
    }

    /// Says whether it did, which it does if progress would be lost.
    pub fn warn_before_quitting(&mut self) -> bool {
        let would_lose = !self.save_and_wait();
        if would_lose {
            self.notices.retain(|notice| *notice != Notice::Trouble);
            self.notices.push_front(Notice::QuitUnsaved);
        }
        would_lose
    }

    pub fn trouble(&self) -> Option<&Trouble> {
        self.saver.as_ref()?.trouble()
    }
}

pub fn present(window: &AppWindow, state: &State) {
    let (view, trouble) = (window.global::<ui::Notice>(), state.trouble());
    view.set_has_trouble(trouble.is_some());
    view.set_is_saving_stopped(trouble.is_some_and(|it| it.stops_saving));
    let Some(notice) = state.notices.front() else { return };
    let gains = match notice {
        Notice::Found(gains) => gains.clone(),
        Notice::ImportOffer(imported) => state.progress.gains_from(imported),
        _ => Gains::default(),
    };
    view.set_kind(kind(notice, trouble, &gains));
    view.set_detail(detail(notice, state).unwrap_or_default().into());
    view.set_gains(synced(view.get_gains(), gain_views(&gains)));
    if let Notice::Recovered(recovery) = notice {
        view.set_rescue(match recovery.restored {
            Restored::FromCopy => Rescue::FromCopy,
            Restored::InPart => Rescue::InPart,
            Restored::Nothing => Rescue::Nothing,
        });
    }
}

fn kind(notice: &Notice, trouble: Option<&Trouble>, gains: &Gains) -> NoticeKind {
    match notice {
        Notice::Recovered(Recovery { was_newer: true, .. }) => NoticeKind::Newer,
        Notice::Recovered(Recovery { was_newer: false, .. }) => NoticeKind::Damaged,
        Notice::Found(_) => NoticeKind::Found,
        Notice::Trouble => match trouble.map(|it| it.operation) {
            Some(Operation::Read) => NoticeKind::CannotOpen,
            Some(Operation::Write) | None => NoticeKind::CannotSave,
        },
        Notice::TroubleIsOver => NoticeKind::SavingAgain,
        Notice::QuitUnsaved => NoticeKind::QuitUnsaved,
        Notice::Exported => NoticeKind::Exported,
        Notice::ExportFailed(_) => NoticeKind::ExportFailed,
        Notice::ImportFailed(_) => NoticeKind::ImportFailed,
        Notice::ImportRefused(BadImport::TooLarge) => NoticeKind::ImportTooLarge,
        Notice::ImportRefused(BadImport::NotASave) => NoticeKind::ImportNotASave,
        Notice::ImportRefused(BadImport::Damaged) => NoticeKind::ImportDamaged,
        Notice::ImportRefused(BadImport::Newer) => NoticeKind::ImportNewer,
        Notice::ImportOffer(_) if gains.is_empty() => NoticeKind::ImportNothingNew,
        Notice::ImportOffer(_) => NoticeKind::ImportOffer,
        Notice::Imported => NoticeKind::Imported,
    }
}

/// A file is named only where the player can get at it.
fn detail(notice: &Notice, state: &State) -> Option<String> {
    let can_reach_files = state.host == Host::Desktop;
    match notice {
        Notice::Recovered(_) => state
            .saver
            .as_ref()
            .and_then(Saver::kept_as)
            .filter(|_| can_reach_files)
            .map(Into::into),
        Notice::Trouble | Notice::QuitUnsaved => state
            .trouble()
            .map(|it| if can_reach_files { it.to_string() } else { it.reason.clone() }),
        Notice::ExportFailed(reason) | Notice::ImportFailed(reason) => Some(reason.clone()),
        _ => None,
    }
}

fn gain_views(gains: &Gains) -> impl Iterator<Item = GainView> {
    let Gains { stars, levels, records, awards, coins, boosters, trees, games, settings } = *gains;
    let counts = [
        (GainKind::Stars, int(stars)),
        (GainKind::Levels, int(levels)),
        (GainKind::Coins, int(coins)),
        (GainKind::Boosters, int(boosters)),
        (GainKind::Prizes, int(awards)),
        (GainKind::Records, int(records)),
        (GainKind::Trees, int(trees)),
        (GainKind::Games, int(games)),
        (GainKind::Settings, settings.into()),
    ];
    counts.into_iter().filter(|&(_, count)| count > 0).map(|(kind, count)| GainView { kind, count })
}
