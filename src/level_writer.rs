//! Writing a level so that it is easy to edit: a line to a field, a vehicle or a row of the board.

use serde_json::{Value, json};

use crate::any_level::AnyLevel;

/// The fields are those that the level's type declares, in that order.
pub fn lay_out(level: &AnyLevel) -> String {
    let fields = match level {
        AnyLevel::Christmas(level) => json!(level),
        AnyLevel::Car(level) => json!(level),
    };
    let line = |(name, value): (&String, &Value)| {
        let text = match (name.as_str(), value) {
            ("board" | "vehicles", Value::Array(items)) => one_to_a_line(items),
            _ => on_one_line(value),
        };
        format!("  \"{name}\": {text}")
    };
    let lines: Vec<String> = fields.as_object().into_iter().flatten().map(line).collect();
    format!("{{\n{}\n}}\n", lines.join(",\n"))
}

fn one_to_a_line(items: &[Value]) -> String {
    let lines: Vec<String> = items.iter().map(|item| format!("    {item}")).collect();
    format!("[\n{}\n  ]", lines.join(",\n"))
}

fn on_one_line(value: &Value) -> String {
    match value {
        Value::Array(items) => {
            format!("[{}]", items.iter().map(on_one_line).collect::<Vec<_>>().join(", "))
        }
        Value::Object(fields) => {
            let fields = fields.iter().map(|(key, it)| format!("\"{key}\": {}", on_one_line(it)));
            format!("{{{}}}", fields.collect::<Vec<_>>().join(", "))
        }
        plain => plain.to_string(),
    }
}
