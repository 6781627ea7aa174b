//! Exporting progress to a file, and importing it on another device.

use std::rc::Rc;

use slint::ComponentHandle;
use tinsel_traffic_ui::{AppWindow, Transfer};

use crate::app::context::{Context, Next, Updater, handler};
use crate::app::services::audio::Sound;
use crate::app::services::saving::Notice;
use crate::platform::{Answer, FileDialogs, Reply};
use crate::save::{export, export_name, import};

/// The platform's dialogs are opened outside any update, since they may answer at once.
pub fn connect(window: &AppWindow, updater: &impl Updater, dialogs: Rc<dyn FileDialogs>) {
    let view = window.global::<Transfer>();
    view.set_is_offered(true);
    view.on_export_progress({
        let (window, updater, dialogs) = (window.as_weak(), updater.clone(), dialogs.clone());
        move || {
            let (mut name, mut bytes) = Default::default();
            updater.update(|_, context| {
                (name, bytes) = (export_name(context.today()), export(&context.progress));
                Next::Unchanged
            });
            dialogs.save(window.unwrap().window(), &name, bytes, reply(&updater, after_export));
        }
    });
    view.on_import_progress({
        let (window, updater) = (window.as_weak(), updater.clone());
        move || dialogs.open(window.unwrap().window(), reply(&updater, after_import))
    });
    view.on_accept_import(handler!(updater, |context| accept_import(context)));
}

/// The player is waiting for this answer, so it goes ahead of any other notice.
fn reply<T: 'static>(updater: &impl Updater, notice: fn(Answer<T>) -> Option<Notice>) -> Reply<T> {
    Box::new(handler!(updater, |context, answer| {
        if let Some(notice) = notice(answer) {
            context.saving.notices.push_front(notice);
        }
    }))
}

fn after_export(answer: Answer<()>) -> Option<Notice> {
    Some(match answer.transpose()? {
        Ok(()) => Notice::Exported,
        Err(reason) => Notice::ExportFailed(reason),
    })
}

fn after_import(answer: Answer<Vec<u8>>) -> Option<Notice> {
    Some(match answer.transpose()?.map(|bytes| import(&bytes)) {
        Ok(Ok(progress)) => Notice::ImportOffer(Box::new(progress)),
        Ok(Err(fault)) => Notice::ImportRefused(fault),
        Err(reason) => Notice::ImportFailed(reason),
    })
}

fn accept_import(context: &mut Context) -> Next {
    let Some(Notice::ImportOffer(imported)) = context.saving.notices.front() else {
        return Next::Stay;
    };
    context.progress.merge(imported);
    context.saving.notices[0] = Notice::Imported;
    context.play(Sound::Prize);
    Next::ShowMergedGame
}
