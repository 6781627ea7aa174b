//! JSON as people type it: with comments, trailing commas, single quotes, bare field names, and
//! letters in any case. `jsonc-parser` reads it; this adds the case and the place of each error.

use jsonc_parser::ast::{Object, Value as Node};
use jsonc_parser::common::Ranged;
use jsonc_parser::cst::{CstInputValue, CstRootNode};
use jsonc_parser::errors::{ParseError, ParseErrorKind};
use jsonc_parser::tokens::Token;
use jsonc_parser::{CollectOptions, ParseOptions, Scanner, ScannerOptions, parse_to_ast};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use serde_path_to_error::{Path, Segment};

use crate::level_file::LevelError;

const CURLY_QUOTES: [char; 6] = ['“', '”', '„', '‘', '’', '‚'];

/// The text of one JSON object, with its fields.
pub struct LenientJson {
    text: String,
    /// Their names are trimmed and in lower case, at every depth.
    fields: Value,
}

impl LenientJson {
    pub fn parse(text: &str) -> Result<Self, LevelError> {
        let text = with_plain_tokens(text);
        let fields = plain_value(&text, Node::Object(root_object(&text)?))?;
        Ok(Self { text, fields })
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T, LevelError> {
        serde_path_to_error::deserialize(&self.fields).map_err(|error| {
            let position = position(&self.text, self.offset_of(error.path()));
            let cause =
                ["u32", "u64", "usize"].iter().fold(error.inner().to_string(), |cause, name| {
                    let in_words = "expected a whole number, not negative or huge";
                    cause.replace(&format!("expected {name}"), in_words)
                });
            match error.path().iter().len() {
                0 => LevelError::new(position, cause),
                _ => LevelError::new(format!("{} ({position})", error.path()), cause),
            }
        })
    }

    /// The text with these fields changed or added. Comments and layout stay as they were typed.
    pub fn with_fields(&self, changes: &[(&str, Value)]) -> Result<String, LevelError> {
        let root = CstRootNode::parse(&self.text, &options())
            .map_err(|error| syntax_error(&self.text, &error))?;
        let object = root.object_value_or_set();
        for (name, value) in changes {
            let existing = object.properties().into_iter().find(|field| {
                field.decoded_name().is_some_and(|typed| field_name(&typed) == *name)
            });
            match existing {
                Some(field) => field.set_value(input_value(value)),
                None => _ = object.append(name, input_value(value)),
            }
        }
        Ok(root.to_string())
    }

    /// Where the value at `path` starts, or else the nearest value that holds it.
    fn offset_of(&self, path: &Path) -> usize {
        let Ok(root) = root_object(&self.text).map(Node::Object) else { return 0 };
        let mut node = &root;
        for segment in path {
            let child = match (segment, node) {
                (Segment::Seq { index }, Node::Array(array)) => array.elements.get(*index),
                (Segment::Map { key }, Node::Object(object)) => {
                    let mut fields = object.properties.iter();
                    fields.find(|it| field_name(it.name.as_str()) == *key).map(|it| &it.value)
                }
                _ => None,
            };
            let Some(child) = child else { break };
            node = child;
        }
        node.start()
    }
}

fn options() -> ParseOptions {
    // Or a score typed as `8 500` would be read as two.
    ParseOptions { allow_missing_commas: false, ..ParseOptions::default() }
}

fn field_name(typed: &str) -> String {
    typed.trim().to_ascii_lowercase()
}

/// The parser takes neither `True` nor a tab inside a string. Nothing moves, so errors still point
/// into the original.
fn with_plain_tokens(text: &str) -> String {
    let (mut changed, without_tabs) = (text.to_owned(), text.replace('\t', " "));
    let mut scanner = Scanner::new(&without_tabs, &ScannerOptions::default());
    while let Ok(Some(token)) = scanner.scan() {
        let range = scanner.token_start()..scanner.token_end();
        match token {
            Token::Word(word) if ["true", "false", "null"].contains(&&*field_name(word)) => {
                changed[range].make_ascii_lowercase();
            }
            Token::String(_) => changed.replace_range(range.clone(), &without_tabs[range]),
            _ => {}
        }
    }
    changed
}

fn root_object(text: &str) -> Result<Object<'_>, LevelError> {
    let parsed = parse_to_ast(text, &CollectOptions::default(), &options());
    match parsed.map_err(|error| syntax_error(text, &error))?.value {
        Some(Node::Object(object)) => Ok(object),
        Some(_) => Err(LevelError::new("file", "must start with `{`; a level is one JSON object")),
        None => Err(LevelError::new("file", "is empty; a level is one JSON object")),
    }
}

fn plain_value(text: &str, node: Node<'_>) -> Result<Value, LevelError> {
    match node {
        Node::Object(object) => {
            let mut fields = Map::new();
            for field in object.properties {
                let (name, start) = (field_name(field.name.as_str()), field.name.start());
                if fields.contains_key(&name) {
                    let cause = format!("duplicate field `{name}`");
                    return Err(LevelError::new(position(text, start), cause));
                }
                fields.insert(name, plain_value(text, field.value)?);
            }
            Ok(fields.into())
        }
        Node::Array(array) => array.elements.into_iter().map(|it| plain_value(text, it)).collect(),
        other => Ok(other.into()),
    }
}

fn input_value(value: &Value) -> CstInputValue {
    match value {
        Value::Null => CstInputValue::Null,
        Value::Bool(flag) => CstInputValue::Bool(*flag),
        Value::Number(number) => CstInputValue::Number(number.to_string()),
        Value::String(string) => CstInputValue::String(string.clone()),
        Value::Array(items) => CstInputValue::Array(items.iter().map(input_value).collect()),
        Value::Object(fields) => CstInputValue::Object(
            fields.iter().map(|(name, it)| (name.clone(), input_value(it))).collect(),
        ),
    }
}

fn syntax_error(text: &str, error: &ParseError) -> LevelError {
    let start = error.range().start;
    let line_so_far = text[..start].rsplit('\n').next().unwrap_or_default();
    let cause = match (error.kind(), text[start..].chars().next()) {
        (_, Some(quote)) if CURLY_QUOTES.contains(&quote) => {
            format!("{quote} is a curly quote, as word processors make; type a straight one (\")")
        }
        (ParseErrorKind::String(_), Some('\n' | '\r')) if line_so_far.contains(CURLY_QUOTES) => {
            "a quote is not closed; a curly one does not count, so type a straight one (\")"
                .to_owned()
        }
        (ParseErrorKind::String(_), Some('\n' | '\r')) => "a quote is not closed".to_owned(),
        (ParseErrorKind::UnexpectedToken, Some('#')) => {
            "a comment starts with //, not #".to_owned()
        }
        (ParseErrorKind::UnexpectedToken, Some(sign)) if !sign.is_alphanumeric() => {
            format!("{sign:?} does not belong here")
        }
        (ParseErrorKind::UnexpectedWord, _) => "this word needs quotes round it".to_owned(),
        (ParseErrorKind::UnterminatedObject, _) => "this `{` is never closed".to_owned(),
        (ParseErrorKind::UnterminatedArray, _) => "this `[` is never closed".to_owned(),
        (ParseErrorKind::MultipleRootJsonValues, _) => {
            "this is one value too many; a level is one JSON object".to_owned()
        }
        (other, _) => other.to_string().to_lowercase(),
    };
    LevelError::new(position(text, start), cause)
}

fn position(text: &str, offset: usize) -> String {
    let before = &text[..offset];
    let line_so_far = before.rsplit('\n').next().unwrap_or_default();
    format!("line {}, column {}", before.matches('\n').count() + 1, line_so_far.chars().count() + 1)
}
