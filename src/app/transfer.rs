//! Exporting progress to a file, and importing it on another device.

use std::rc::Rc;

use slint::ComponentHandle;
use tinsel_traffic_ui::{AppWindow, Sheet, Transfer};

use super::notice::Notice;
use super::state::{Shared, State, handler};
use crate::platform::{Answer, FileDialogs, Reply};
use crate::save::{export, export_name, import};

pub fn connect(window: &AppWindow, shared: &Shared, dialogs: Rc<dyn FileDialogs>) {
    let view = window.global::<Transfer>();
    view.set_is_offered(true);
    view.on_export_progress({
        let (window, shared, dialogs) = (window.as_weak(), shared.clone(), dialogs.clone());
        move || {
            let (name, bytes) =
                shared.quietly(|state| (export_name((state.today)()), export(&state.progress)));
            dialogs.save(window.unwrap().window(), &name, bytes, reply(&shared, after_export));
        }
    });
    view.on_import_progress({
        let (window, shared) = (window.as_weak(), shared.clone());
        move || dialogs.open(window.unwrap().window(), reply(&shared, after_import))
    });
    view.on_accept_import(handler!(shared.update, |state| state.accept_import()));
}

/// The player is waiting for this answer, so it goes ahead of any other notice.
fn reply<T: 'static>(shared: &Shared, notice: fn(Answer<T>) -> Option<Notice>) -> Reply<T> {
    let shared = shared.clone();
    Box::new(move |answer| {
        if let Some(notice) = notice(answer) {
            shared.update(|state| state.notices.push_front(notice));
        }
    })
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

impl State {
    fn accept_import(&mut self) {
        let Some(Notice::ImportOffer(imported)) = self.notices.front() else { return };
        self.progress.merge(imported);
        self.notices[0] = Notice::Imported;
        self.sheets.retain(|&sheet| sheet != Sheet::Settings);
        self.show_merged_game();
        self.sound("prize");
    }
}
