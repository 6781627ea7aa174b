//! Export and import through `site/files.js`.

use js_sys::{Promise, Uint8Array};
use slint::Window;
use tinsel_traffic::platform::{FileDialogs, MAX_FILE_BYTES, Reply};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use crate::message;

#[wasm_bindgen]
extern "C" {
    pub type PageFiles;

    #[wasm_bindgen(method)]
    fn give(this: &PageFiles, name: &str, bytes: &[u8]) -> Promise;

    #[wasm_bindgen(method)]
    fn ask(this: &PageFiles, most_bytes: usize) -> Promise;
}

impl FileDialogs for PageFiles {
    fn save(&self, _: &Window, suggested_name: &str, bytes: Vec<u8>, reply: Reply<()>) {
        answer(self.give(suggested_name, &bytes), drop, reply);
    }

    fn open(&self, _: &Window, reply: Reply<Vec<u8>>) {
        answer(self.ask(MAX_FILE_BYTES + 1), |buffer| Uint8Array::new(&buffer).to_vec(), reply);
    }
}

/// The promise gives `null` if the player cancelled.
fn answer<T: 'static>(promise: Promise, read: fn(JsValue) -> T, reply: Reply<T>) {
    spawn_local(async move {
        let answer = JsFuture::from(promise).await.map_err(message);
        let answer = answer.map(|value| (!value.is_null()).then(|| read(value)));
        reply(answer);
        // Nothing is drawn until the event loop next wakes.
        slint::invoke_from_event_loop(|| {}).ok();
    });
}
