//! Files as items of the browser's local storage.

use std::io;

use tinsel_traffic::platform::Storage;
use wasm_bindgen::prelude::*;

use crate::message;

#[wasm_bindgen(js_namespace = localStorage)]
extern "C" {
    #[wasm_bindgen(catch)]
    fn getItem(key: &str) -> Result<Option<String>, JsValue>;

    #[wasm_bindgen(catch)]
    fn setItem(key: &str, value: &str) -> Result<(), JsValue>;
}

pub struct LocalStorage;

/// Other pages of the same site share the storage.
fn key(name: &str) -> String {
    format!("tinsel-traffic/{name}")
}

fn refusal(thrown: JsValue) -> io::Error {
    io::Error::other(message(thrown))
}

impl Storage for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(getItem(&key(name)).map_err(refusal)?.map(String::into_bytes))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        setItem(&key(name), str::from_utf8(bytes).map_err(io::Error::other)?).map_err(refusal)
    }
}
