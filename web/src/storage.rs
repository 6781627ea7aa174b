//! Files as items of the browser's local storage.

use std::io::{self, ErrorKind};

use tinsel_traffic::platform::Storage;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = localStorage)]
extern "C" {
    #[wasm_bindgen(catch)]
    fn getItem(key: &str) -> Result<Option<String>, JsValue>;

    #[wasm_bindgen(catch)]
    fn setItem(key: &str, value: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(catch)]
    fn removeItem(key: &str) -> Result<(), JsValue>;
}

pub struct LocalStorage;

/// Other pages of the same site share the storage.
fn key(name: &str) -> String {
    format!("tinsel-traffic/{name}")
}

fn refusal(thrown: JsValue) -> io::Error {
    io::Error::other(String::from(thrown.unchecked_into::<js_sys::Error>().message()))
}

impl Storage for LocalStorage {
    /// Storage that the browser has turned off holds nothing. Writing to it says why.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(getItem(&key(name)).ok().flatten().map(String::into_bytes))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        setItem(&key(name), str::from_utf8(bytes).map_err(io::Error::other)?).map_err(refusal)
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        let bytes = self.read(from)?.ok_or(ErrorKind::NotFound)?;
        self.write(to, &bytes)?;
        removeItem(&key(from)).map_err(refusal)
    }

    fn contains(&self, name: &str) -> bool {
        matches!(getItem(&key(name)), Ok(Some(_)))
    }
}
