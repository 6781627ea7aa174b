//! Sprites and sounds through `site/assets.js`, which fetches them.

use tinsel_traffic::platform::{AssetBytes, AssetSource};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    pub type PageAssets;

    #[wasm_bindgen(method)]
    fn take(this: &PageAssets, path: &str, reply: JsValue);

    #[wasm_bindgen(method)]
    fn pathsIn(this: &PageAssets, folder: &str) -> Vec<String>;
}

impl AssetSource for PageAssets {
    fn fetch(&self, path: &str, reply: Box<dyn FnOnce(AssetBytes)>) {
        let receive = move |bytes: Option<Vec<u8>>, is_late: bool| {
            reply(bytes.map(|it| &*it.leak()));
            if is_late {
                // Nothing is drawn until the event loop next wakes.
                slint::invoke_from_event_loop(|| {}).ok();
            }
        };
        self.take(path, Closure::once_into_js(receive));
    }

    fn paths_in(&self, folder: &str) -> Vec<String> {
        self.pathsIn(folder)
    }
}
