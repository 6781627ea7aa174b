//! Where Android calls in.

use std::cell::{Cell, RefCell};
use std::error::Error;
use std::ffi::c_void;
use std::rc::{Rc, Weak};
use std::sync::atomic::{AtomicI32, Ordering};

use slint::android::AndroidApp;
use slint::android::android_activity::{MainEvent, PollEvent};
use slint::{ComponentHandle, LogicalPosition};
use tinsel_traffic::app::{App, Host, Launch};
use tinsel_traffic::platform::{Folder, Hearing, Signal, SoundThread};

use crate::activity;
use crate::file_dialogs::{DocumentPicker, has_unread_import};
use crate::motion::Pointer;
use crate::presence::{Change, Presence};

thread_local! {
    /// An activity that is made again runs `android_main` again, on a new thread.
    static APP: RefCell<Weak<App>> = RefCell::default();
    static PRESENCE: Cell<Presence> = Cell::default();
}

/// The latest from `AudioFocus`, which may speak before there is an app to hear it.
static HEARING: AtomicI32 = AtomicI32::new(EFFECTS_ONLY);
const EVERYTHING: i32 = 0;
const EFFECTS_ONLY: i32 = 1;

#[unsafe(no_mangle)]
fn android_main(android: AndroidApp) {
    if let Err(error) = run(android) {
        eprintln!("{error}");
    }
}

fn run(android: AndroidApp) -> Result<(), Box<dyn Error>> {
    let folder = android.internal_data_path().ok_or("there is no data folder")?;
    slint::android::init_with_event_listener(android.clone(), follow_lifecycle)?;
    let [motor, about] = [android.clone(), android.clone()];
    let vibrate = move |duration| activity::vibrate(&motor, duration);
    let app = Rc::new(App::new(Launch {
        host: Host::Android,
        seed: activity::seed(&android),
        file_dialogs: Some(Rc::new(DocumentPicker::new(android.clone(), folder.clone()))),
        motor: activity::has_vibrator(&android).then(|| Box::new(vibrate) as _),
        show_licences: Some(Rc::new(move || activity::show_licences(&about))),
        provide: Rc::new(move |needs| activity::provide(&android, needs)),
        ..Launch::new(Folder::new(folder), SoundThread::start())
    })?);
    APP.set(Rc::downgrade(&app));
    // So that no music starts before it is known whether the player has their own.
    send(|_| Some(hearing()));
    finish_import();
    Ok(app.run()?)
}

/// Goes on with an import that an earlier process began.
pub fn finish_import() {
    if let Some(app) = APP.with_borrow(Weak::upgrade).filter(|_| has_unread_import()) {
        app.import_progress();
    }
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

/// `FingerCatcher.reportWheel`, likewise.
#[unsafe(export_name = "Java_games_tinseltraffic_FingerCatcher_reportWheel")]
extern "system" fn report_wheel(
    _env: *mut c_void,
    _class: *mut c_void,
    x: f32,
    y: f32,
    right: f32,
    down: f32,
) {
    let wheel = move |app: &App| {
        let [x, y, right, down] =
            [x, y, right, down].map(|it| it / app.window().window().scale_factor());
        Some(Signal::Wheel { position: LogicalPosition::new(x, y), right, down })
    };
    slint::invoke_from_event_loop(move || send(wheel)).ok();
}

/// `AudioFocus.report`, likewise.
#[unsafe(export_name = "Java_games_tinseltraffic_AudioFocus_report")]
extern "system" fn report_hearing(_env: *mut c_void, _class: *mut c_void, code: i32) {
    HEARING.store(code, Ordering::SeqCst);
    slint::invoke_from_event_loop(|| send(|_| Some(hearing()))).ok();
}

fn hearing() -> Signal {
    Signal::Hearing(match HEARING.load(Ordering::SeqCst) {
        EVERYTHING => Hearing::Everything,
        EFFECTS_ONLY => Hearing::EffectsOnly,
        _ => Hearing::Nothing,
    })
}
