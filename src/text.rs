//! Text on its way in from a file, and on its way out to a terminal.

use std::borrow::Cow;

use encoding_rs::UTF_8;

pub(crate) struct NotText {
    /// All that comes before the fault.
    pub good_part: String,
    pub encoding: &'static str,
}

/// Takes UTF-8 with or without a byte-order mark, and UTF-16 with one.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, NotText> {
    let (text, encoding, is_malformed) = UTF_8.decode(bytes);
    if !is_malformed {
        return Ok(text);
    }
    let good_part = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
    Err(NotText { good_part: good_part.to_owned(), encoding: encoding.name() })
}

/// One line, in which whatever a terminal would obey or XML forbids is spelt out as `\u001b`.
/// Inside a JSON string that means the same as before.
pub fn printable(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for letter in text.chars() {
        let moves_text = matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if letter.is_control() || moves_text || matches!(letter, '\u{fffe}' | '\u{ffff}') {
            line += &format!("\\u{:04x}", u32::from(letter));
        } else {
            line.push(letter);
        }
    }
    line
}

/// Marks words for `scripts/translations.py`, where they are translated only later, as they are shown.
pub const fn translatable(english: &'static str) -> &'static str {
    english
}

/// Likewise, for the name of a level.
pub const fn translatable_name(english: &'static str) -> &'static str {
    english
}
