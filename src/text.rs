//! Bytes to text, however an editor saved them.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

pub struct NotText {
    /// All that comes before the fault.
    pub good_part: String,
    pub encoding: &'static str,
}

/// Takes UTF-8 with or without a byte-order mark, and UTF-16 with one.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, NotText> {
    let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let (text, is_malformed) = encoding.decode_without_bom_handling(&bytes[mark_length..]);
    if !is_malformed {
        return Ok(text);
    }
    let good_part = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
    Err(NotText { good_part: good_part.to_owned(), encoding: encoding.name() })
}
