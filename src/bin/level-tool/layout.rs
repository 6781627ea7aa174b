//! Writing a level so that it is easy to edit: a line to a field, a vehicle or a row of the board.

use serde_json::Value;

const FIELD_ORDER: &str = "version game id name chapter difficulty blueprint size exits walls \
                           tow_trucks sightlines colors moves seconds goal goals stars board \
                           vehicles solution solution_seed";

pub fn lay_out(level: &impl serde::Serialize) -> Result<String, String> {
    let fields = serde_json::to_value(level).map_err(|error| error.to_string())?;
    let line = |name: &str| {
        let text = match (name, fields.get(name)?) {
            ("board", Value::Array(rows)) => one_to_a_line(&aligned(rows)),
            ("vehicles", Value::Array(vehicles)) => one_to_a_line(vehicles),
            (_, value) => on_one_line(value),
        };
        Some(format!("  \"{name}\": {text}"))
    };
    let lines: Vec<String> = FIELD_ORDER.split(' ').filter_map(line).collect();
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

fn aligned(rows: &[Value]) -> Vec<Value> {
    let tokens_of = |row| Value::as_str(row).unwrap_or_default().split_whitespace();
    let width = rows.iter().flat_map(tokens_of).map(str::len).fold(2, usize::max);
    let pad = |row| tokens_of(row).map(|token| format!("{token:width$} ")).collect::<String>();
    rows.iter().map(|row| pad(row).trim_end().into()).collect()
}
