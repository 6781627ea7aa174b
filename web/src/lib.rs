//! The app in a browser. The page in `site/` loads this and makes a [`Game`].

#![cfg(target_family = "wasm")]

mod assets;
mod file_dialogs;
mod speaker;
mod storage;

use std::rc::Rc;

use slint::platform::{Key, WindowEvent, WindowEventDispatchResult};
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

/// Of an exception that the browser threw.
fn message(thrown: JsValue) -> String {
    thrown.unchecked_into::<js_sys::Error>().message().into()
}

#[wasm_bindgen]
pub struct Game(App);

#[wasm_bindgen]
impl Game {
    /// Starts the app on the element `#canvas`, which has this size. `vibrate` takes milliseconds.
    #[wasm_bindgen(constructor)]
    pub fn new(
        width: f32,
        height: f32,
        assets: PageAssets,
        speaker: PageSpeaker,
        files: PageFiles,
        vibrate: Option<js_sys::Function>,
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
            ..Launch::with_assets(LocalStorage, speaker, assets)
        };
        if let Some(vibrate) = vibrate {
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
        window.set_size(LogicalSize::new(width, height));
        window.show()?;
        slint::run_event_loop()?;
        Ok(Self(app))
    }

    /// Tries once more if need be, and says whether all progress is saved.
    pub fn save(&self) -> bool {
        self.0.save_and_wait()
    }

    /// Steps back one screen. False if there is none to step back to.
    pub fn back(&self) -> Result<bool, JsError> {
        let window = self.0.window().window();
        let press = WindowEvent::KeyPressed { text: Key::Back.into() };
        let result = window.dispatch_event_with_result(press)?;
        window.dispatch_event(WindowEvent::KeyReleased { text: Key::Back.into() });
        // Nothing is drawn until the event loop next wakes.
        slint::invoke_from_event_loop(|| {})?;
        Ok(result == WindowEventDispatchResult::Accepted)
    }
}
