//! Where Android calls in.

use std::cell::{Cell, RefCell};
use std::error::Error;
use std::ffi::c_void;
use std::rc::{Rc, Weak};

use slint::ComponentHandle;
use slint::android::AndroidApp;
use slint::android::android_activity::{MainEvent, PollEvent};
use tinsel_traffic::app::{App, Host, Launch};
use tinsel_traffic::platform::{Folder, Signal, SoundThread};

use crate::activity;
use crate::file_dialogs::DocumentPicker;
use crate::motion::Pointer;
use crate::presence::{Change, Presence};

thread_local! {
    /// An activity that is made again runs `android_main` again, on a new thread.
    static APP: RefCell<Weak<App>> = RefCell::default();
    static PRESENCE: Cell<Presence> = Cell::default();
}

#[unsafe(no_mangle)]
fn android_main(android: AndroidApp) {
    if let Err(error) = run(android) {
        eprintln!("{error}");
    }
}

fn run(android: AndroidApp) -> Result<(), Box<dyn Error>> {
    let folder = android.internal_data_path().ok_or("there is no data folder")?;
    slint::android::init_with_event_listener(android.clone(), follow_lifecycle)?;
    let motor = android.clone();
    let app = Rc::new(App::new(Launch {
        host: Host::Android,
        file_dialogs: Some(Rc::new(DocumentPicker::new(android.clone(), folder.clone()))),
        motor: Some(Box::new(move |duration| activity::vibrate(&motor, duration))),
        catch_fingers: Rc::new(move |is_wanted| activity::catch_fingers(&android, is_wanted)),
        ..Launch::new(Folder::new(folder), SoundThread::start())
    })?);
    APP.set(Rc::downgrade(&app));
    Ok(app.run()?)
}

fn send(signal: impl FnOnce(&App) -> Option<Signal>) {
    if let Some(app) = APP.with_borrow(Weak::upgrade) {
        signal(&app).map(app.receiver());
    }
}

fn follow_lifecycle(event: &PollEvent<'_>) {
    let change = match event {
        PollEvent::Main(MainEvent::Resume { .. }) => Change::Resumed(true),
        PollEvent::Main(MainEvent::Pause) => Change::Resumed(false),
        PollEvent::Main(MainEvent::GainedFocus) => Change::Focused(true),
        PollEvent::Main(MainEvent::LostFocus) => Change::Focused(false),
        _ => return,
    };
    let mut presence = PRESENCE.get();
    send(|_| Some(presence.after(change)));
    PRESENCE.set(presence);
}

/// `FingerCatcher.report`, which runs on Java's main thread.
#[unsafe(export_name = "Java_games_tinseltraffic_FingerCatcher_report")]
extern "system" fn report_finger(
    _env: *mut c_void,
    _class: *mut c_void,
    action: i32,
    is_subject: bool,
    id: i32,
    x: f32,
    y: f32,
    uptime_millis: i64,
) -> bool {
    let pointer = Pointer { action, is_subject, id, position: [x, y], uptime_millis };
    let touch = move |app: &App| pointer.touch(app.window().window().scale_factor());
    slint::invoke_from_event_loop(move || send(|app| touch(app).map(Signal::Touch))).is_ok()
}
