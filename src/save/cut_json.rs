//! Reading JSON that was cut short, as far as it goes.

use std::ops::Range;

/// Each string with its quotes, and each byte between strings but for spaces.
fn tokens(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut bytes = text.bytes().enumerate();
    std::iter::from_fn(move || {
        let (start, first) = bytes.find(|(_, byte)| !byte.is_ascii_whitespace())?;
        let mut is_escaped = false;
        let is_closing = |&(_, byte): &(usize, u8)| {
            let was_escaped = is_escaped;
            is_escaped = !was_escaped && byte == b'\\';
            !was_escaped && byte == b'"'
        };
        let last = if first == b'"' { bytes.find(is_closing)?.0 } else { start };
        Some(start..last + 1)
    })
}

/// The whole values that come before the first fault in `text`, with their brackets closed.
pub fn sound_start(text: &str) -> String {
    let Err(fault) = serde_json::from_str::<serde_json::Value>(text) else { return text.into() };
    let lines_before = text.split_inclusive('\n').take(fault.line().saturating_sub(1));
    let reach = lines_before.map(str::len).sum::<usize>() + fault.column();
    let reach = if fault.is_eof() { text.len() } else { reach.saturating_sub(1) };
    let (mut closers, mut end, mut closers_at_end) = (String::new(), 0, String::new());
    for token in tokens(text).take_while(|token| token.end <= reach) {
        let mark = text.as_bytes()[token.start];
        match mark {
            b'{' => closers.push('}'),
            b'[' => closers.push(']'),
            b'}' | b']' => _ = closers.pop(),
            _ => {}
        }
        if b"}],".contains(&mark) {
            end = if mark == b',' { token.start } else { token.end };
            closers_at_end.clone_from(&closers);
        }
    }
    text[..end].chars().chain(closers_at_end.chars().rev()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_that_may_have_been_cut_is_left_out() {
        for (damaged, sound) in [
            (r#"{"a": [1, 23"#, r#"{"a": [1]}"#),
            (r#"{"a": {"b": 1}"#, r#"{"a": {"b": 1}}"#),
            (r#"{"a": 1, "b": "x,]"#, r#"{"a": 1}"#),
            ("{\"a\": 1,\n\"b\": \0\0, \"c\": 3}", r#"{"a": 1}"#),
            ("[1, 2]]", "[1, 2]"),
            ("[[[", ""),
        ] {
            assert_eq!(sound_start(damaged), sound);
        }
    }
}
