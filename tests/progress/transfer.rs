//! An import is the whole of an export, or nothing.

use serde_json::json;
use tinsel_traffic::save::{BadImport, export, import};

use crate::saving::{SAVE, edited, fixture, opened, saved_folder, some_progress};

#[test]
fn an_export_is_imported_whole_however_it_was_carried() {
    let text = String::from_utf8(export(&some_progress())).unwrap();
    let marked = format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"));
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), marked.as_bytes(), &utf16] {
        assert_eq!(import(bytes), Ok(some_progress()));
    }
}

#[test]
fn a_save_of_any_released_version_can_be_imported() {
    for name in ["v1", "v1-car", "v1-awards", "v1-hint", "v1-modes", "v2"] {
        let bytes = fixture(&format!("saves/{name}.json"));
        assert_eq!(import(&bytes), Ok(opened(&[(SAVE, &bytes)]).0), "{name}");
    }
}

#[test]
fn a_file_cut_at_any_byte_is_refused() {
    let bytes = export(&some_progress());
    for length in 0..bytes.len() {
        let has_begun = length >= "{\n  \"version\": 2,".len();
        let expected = if has_begun { BadImport::Damaged } else { BadImport::NotASave };
        assert_eq!(import(&bytes[..length]), Err(expected), "at {length}");
    }
}

#[test]
fn a_wrong_file_is_refused_for_what_it_is() {
    let folder = saved_folder();
    let padded = [export(&some_progress()), vec![b' '; 8 << 20]].concat();
    for (bytes, expected) in [
        (fixture("../../levels/christmas/001.json"), BadImport::NotASave),
        (fixture("../../linux/tinsel-traffic.png"), BadImport::NotASave),
        (br#"{"version": 7, "game": "car"}"#.to_vec(), BadImport::NotASave),
        (b"[]".to_vec(), BadImport::NotASave),
        (fixture("faults/save-rich-one-bad-setting.json"), BadImport::Damaged),
        (edited(folder.path(), "/christmas_game/game/board", json!([])), BadImport::Damaged),
        (edited(folder.path(), "/version", json!(99)), BadImport::Newer),
        (padded, BadImport::TooLarge),
    ] {
        assert_eq!(import(&bytes), Err(expected));
    }
}
