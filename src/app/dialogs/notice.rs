//! Telling the player about the save: what was recovered or found, what cannot be saved, and how
//! an export or an import went.

use slint::ComponentHandle;
use tinsel_traffic_ui::{self as ui, AppWindow, GainKind, GainView, NoticeKind, Rescue};

use crate::app::context::{Context, Updater, handler};
use crate::app::drawing::views::{int, synced};
use crate::app::launch::Host;
use crate::app::services::saving::Notice;
use crate::platform::translated;
use crate::progress::Gains;
use crate::save::{BadImport, Operation, Recovery, Restored, Saver, Trouble};

pub fn connect(window: &AppWindow, updater: &impl Updater) {
    let view = window.global::<ui::Notice>();
    view.on_show_trouble(handler!(updater, |context| context
        .saving
        .notices
        .push_back(Notice::Trouble)));
    // Fails only where there is no event loop to quit.
    view.on_quit_anyway(|| _ = slint::quit_event_loop());
}

/// It shows on every screen.
pub fn present_trouble(window: &AppWindow, context: &Context) {
    let (view, trouble) = (window.global::<ui::Notice>(), context.saving.trouble());
    view.set_has_trouble(trouble.is_some());
    view.set_is_saving_stopped(trouble.is_some_and(|it| it.stops_saving));
}

pub fn present(window: &AppWindow, context: &Context) {
    let (view, trouble) = (window.global::<ui::Notice>(), context.saving.trouble());
    let Some(notice) = context.saving.notices.front() else { return };
    let gains = match notice {
        Notice::Found(gains) => gains.clone(),
        Notice::ImportOffer(imported) => context.progress.gains_from(imported),
        _ => Gains::default(),
    };
    view.set_kind(kind(notice, trouble, &gains));
    view.set_detail(detail(notice, context).unwrap_or_default().into());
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
        Notice::Install => NoticeKind::Install,
        Notice::KeepACopy => NoticeKind::KeepACopy,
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
fn detail(notice: &Notice, context: &Context) -> Option<String> {
    let can_reach_files = context.host == Host::Desktop;
    match notice {
        Notice::Recovered(_) => context
            .saving
            .saver()
            .and_then(Saver::kept_as)
            .filter(|_| can_reach_files)
            .map(Into::into),
        Notice::Trouble | Notice::QuitUnsaved => context
            .saving
            .trouble()
            .map(|it| Trouble { reason: translated(&it.reason).into(), ..it.clone() })
            .map(|it| if can_reach_files { it.to_string() } else { it.reason }),
        Notice::ExportFailed(reason) | Notice::ImportFailed(reason) => {
            Some(translated(reason).into())
        }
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
