//! The app in a browser. The page in `site/` loads this and makes a [`Game`].

#![cfg(target_family = "wasm")]

mod assets;
pub mod decoder;
mod file_dialogs;
mod speaker;
mod storage;

use std::rc::Rc;

use slint::platform::{Key, WindowEvent};
use slint::winit_030::{EventResult, WinitWindowAccessor, winit};
use slint::{ComponentHandle, LogicalSize};
use tinsel_traffic::app::{App, Host, Launch};
use tinsel_traffic::platform::signal_reader;
use wasm_bindgen::prelude::*;

use self::assets::PageAssets;
use self::file_dialogs::PageFiles;
use self::speaker::PageSpeaker;
use self::storage::LocalStorage;

#[wasm_bindgen(js_namespace = document)]
extern "C" {
    fn hasFocus() -> bool;
}

#[wasm_bindgen]
extern "C" {
    /// What `site/device.js` has found out.
    pub type Device;

    #[wasm_bindgen(method, getter)]
    fn width(this: &Device) -> f32;

    #[wasm_bindgen(method, getter)]
    fn height(this: &Device) -> f32;

    #[wasm_bindgen(method, getter)]
    fn gestureMargin(this: &Device) -> f32;

    #[wasm_bindgen(method, getter)]
    fn isStorageFleeting(this: &Device) -> bool;

    /// Takes milliseconds.
    #[wasm_bindgen(method, getter)]
    fn vibrate(this: &Device) -> Option<js_sys::Function>;

    #[wasm_bindgen(js_namespace = window)]
    fn open(address: &str);
}

/// Of an exception that the browser threw.
fn message(thrown: JsValue) -> String {
    thrown.unchecked_into::<js_sys::Error>().message().into()
}

#[wasm_bindgen]
pub struct Game(App);

#[wasm_bindgen]
impl Game {
    /// Starts the app on the element `#canvas`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        device: &Device,
        assets: PageAssets,
        speaker: PageSpeaker,
        files: PageFiles,
        seed: Option<u64>,
    ) -> Result<Self, JsError> {
        console_error_panic_hook::set_once();
        // Spawned, or winit would leave its loop by throwing.
        let backend = i_slint_backend_winit::Backend::builder().with_spawn_event_loop(true);
        slint::platform::set_platform(Box::new(backend.build()?))?;
        let mut launch = Launch {
            host: Host::Browser,
            file_dialogs: Some(Rc::new(files)),
            seed,
            gesture_margin: device.gestureMargin(),
            is_storage_fleeting: device.isStorageFleeting(),
            show_licences: Some(Rc::new(|| open("licences.txt"))),
            ..Launch::with_assets(LocalStorage, speaker, assets)
        };
        if let Some(vibrate) = device.vibrate() {
            launch.motor = Some(Box::new(move |duration| {
                vibrate.call1(&JsValue::NULL, &(duration.as_millis() as u32).into()).ok();
            }));
        }
        let app = App::new(launch)?;
        let window = app.window().window();
        let mut read_signal = signal_reader(app.receiver());
        window.on_winit_window_event(move |window, event| match event {
            // A name is typed into a hidden element, which takes the focus from the canvas.
            winit::event::WindowEvent::Focused(false) if hasFocus() => EventResult::Propagate,
            _ => read_signal(window, event),
        });
        window.set_size(LogicalSize::new(device.width(), device.height()));
        window.show()?;
        slint::run_event_loop()?;
        Ok(Self(app))
    }

    /// Tries once more if need be, and says whether all progress is saved.
    pub fn save(&self) -> bool {
        self.0.save_and_wait()
    }

    #[wasm_bindgen(js_name = isAtHome)]
    pub fn is_at_home(&self) -> bool {
        self.0.is_at_home()
    }

    #[wasm_bindgen(js_name = hasStars)]
    pub fn has_stars(&self) -> bool {
        self.0.has_stars()
    }

    /// Steps back one screen.
    pub fn back(&self) -> Result<(), JsError> {
        let window = self.0.window().window();
        window.dispatch_event(WindowEvent::KeyPressed { text: Key::Back.into() });
        window.dispatch_event(WindowEvent::KeyReleased { text: Key::Back.into() });
        // Nothing is drawn until the event loop next wakes.
        Ok(slint::invoke_from_event_loop(|| {})?)
    }
}
