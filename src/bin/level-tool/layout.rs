//! Writing a lot so that it is easy to edit: a line to a field or a vehicle.

use serde_json::{Map, Value};

/// The fields keep the order in which the level's type declares them.
pub fn lay_out(level: &impl serde::Serialize) -> Result<String, String> {
    let fields: Map<String, Value> = serde_json::to_value(level)
        .and_then(serde_json::from_value)
        .map_err(|error| error.to_string())?;
    let line = |(name, value): (&String, &Value)| match value {
        Value::Array(items) if name == "vehicles" => {
            format!("  \"{name}\": {}", one_to_a_line(items))
        }
        _ => format!("  \"{name}\": {}", on_one_line(value)),
    };
    let lines: Vec<String> = fields.iter().map(line).collect();
    Ok(format!("{{\n{}\n}}\n", lines.join(",\n")))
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
