//! The desktop's own file dialogs.

use std::cell::Cell;
use std::io;
use std::path::Path;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};

use log::{LevelFilter, Log, Metadata, Record};
use rfd::{AsyncFileDialog, FileHandle};
use slint::Window;

use crate::platform::{FileDialogs, MAX_FILE_BYTES, Reply, files, reason, translated};
use crate::text::translatable;

static HAS_NO_DIALOG: AtomicBool = AtomicBool::new(false);

/// On Linux rfd tries the desktop's portal and then zenity. With neither it answers as if the
/// player had cancelled, and only its log tells the difference.
struct FailureWatch;

impl Log for FailureWatch {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &Record<'_>) {
        if self.enabled(record.metadata()) && record.args().to_string().contains("zenity") {
            HAS_NO_DIALOG.store(true, Ordering::Relaxed);
        }
    }

    fn flush(&self) {}
}

#[derive(Default)]
pub struct NativeDialogs {
    is_open: Rc<Cell<bool>>,
}

impl FileDialogs for NativeDialogs {
    fn save(&self, window: &Window, suggested_name: &str, bytes: Vec<u8>, reply: Reply<()>) {
        let dialog =
            dialog(window).set_title(translated("Export progress")).set_file_name(suggested_name);
        self.ask(|| dialog.save_file(), move |path| files::write(path, &bytes), reply);
    }

    fn open(&self, window: &Window, reply: Reply<Vec<u8>>) {
        let dialog = dialog(window)
            .set_title(translated("Import progress"))
            .add_filter(translated("All files"), &["*"]);
        self.ask(|| dialog.pick_file(), |path| files::read_up_to(path, MAX_FILE_BYTES), reply);
    }
}

impl NativeDialogs {
    fn ask<T: 'static, Choice: Future<Output = Option<FileHandle>> + 'static>(
        &self,
        show: impl FnOnce() -> Choice,
        use_file: impl FnOnce(&Path) -> io::Result<T> + 'static,
        reply: Reply<T>,
    ) {
        if self.is_open.replace(true) {
            return;
        }
        if log::set_logger(&FailureWatch).is_ok() {
            log::set_max_level(LevelFilter::Error);
        }
        let (choice, is_open) = (show(), Rc::clone(&self.is_open));
        let waiting = slint::spawn_local(async move {
            let chosen = choice.await;
            is_open.set(false);
            reply(match chosen {
                Some(file) => use_file(file.path()).map(Some).map_err(|it| reason(&it)),
                None if HAS_NO_DIALOG.swap(false, Ordering::Relaxed) => Err(translatable(
                    "This desktop has no file dialog. Install xdg-desktop-portal or zenity.",
                )
                .into()),
                None => Ok(None),
            });
        });
        // Fails only once the event loop has ended.
        waiting.ok();
    }
}

fn dialog(window: &Window) -> AsyncFileDialog {
    AsyncFileDialog::new()
        .set_parent(&window.window_handle())
        .add_filter(translated("Your progress"), &["json"])
}
