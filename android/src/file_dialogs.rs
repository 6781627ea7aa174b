//! Export and import through Android's document picker. The bytes cross to and from
//! `DocumentPicker.java` in a file of the app's own, which outlasts the process.

use std::cell::RefCell;
use std::ffi::c_void;
use std::fs;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use slint::Window;
use slint::android::AndroidApp;
use tinsel_traffic::platform::{Answer, FileDialogs, MAX_FILE_BYTES, Reply, files, reason};

use crate::{activity, entry};

const TRANSFER_FILE: &str = "transfer.json";
const EXPORTED: i32 = 0;
const CANCELLED: i32 = 1;
const IMPORTED: i32 = 3;

/// A picked file has been copied and not yet read. If Android ended the game while the picker was
/// open, nobody is waiting for it.
static HAS_UNREAD_IMPORT: AtomicBool = AtomicBool::new(false);

pub fn has_unread_import() -> bool {
    HAS_UNREAD_IMPORT.load(Ordering::SeqCst)
}

thread_local! {
    /// Set while the picker is open.
    static WAITING: RefCell<Option<Reply<()>>> = RefCell::default();
}

pub struct DocumentPicker {
    android: AndroidApp,
    transfer_file: PathBuf,
}

impl DocumentPicker {
    pub fn new(android: AndroidApp, data_folder: PathBuf) -> Self {
        Self { android, transfer_file: data_folder.join(TRANSFER_FILE) }
    }

    fn show(&self, open: impl FnOnce() -> Result<(), String>, reply: Reply<()>) {
        if WAITING.with_borrow(Option::is_some) {
            return;
        }
        match open() {
            Ok(()) => WAITING.set(Some(reply)),
            Err(reason) => reply(Err(reason)),
        }
    }
}

impl FileDialogs for DocumentPicker {
    fn save(&self, _: &Window, suggested_name: &str, bytes: Vec<u8>, reply: Reply<()>) {
        let open = || {
            fs::write(&self.transfer_file, bytes).map_err(|error| reason(&error))?;
            activity::export_file(&self.android, suggested_name).map_err(|error| error.to_string())
        };
        self.show(open, reply);
    }

    fn open(&self, _: &Window, reply: Reply<Vec<u8>>) {
        let path = self.transfer_file.clone();
        let read = move |()| {
            HAS_UNREAD_IMPORT.store(false, Ordering::SeqCst);
            files::read_up_to(&path, MAX_FILE_BYTES).map_err(|error| reason(&error))
        };
        if has_unread_import() {
            return reply(read(()).map(Some));
        }
        let open = || {
            activity::import_file(&self.android, MAX_FILE_BYTES + 1)
                .map_err(|error| error.to_string())
        };
        self.show(open, Box::new(|answer| reply(answer.and_then(|it| it.map(read).transpose()))));
    }
}

/// `DocumentPicker.report`, which runs on a thread of Java's.
#[unsafe(export_name = "Java_games_tinseltraffic_DocumentPicker_report")]
extern "system" fn report_outcome(_env: *mut c_void, _class: *mut c_void, outcome: i32) -> bool {
    let answer: Answer<()> = match outcome {
        EXPORTED | IMPORTED => Ok(Some(())),
        CANCELLED => Ok(None),
        _ => Err(String::new()),
    };
    HAS_UNREAD_IMPORT.store(outcome == IMPORTED, Ordering::SeqCst);
    let deliver = || match WAITING.take() {
        Some(reply) => reply(answer),
        None => entry::finish_import(),
    };
    slint::invoke_from_event_loop(deliver).is_ok()
}
