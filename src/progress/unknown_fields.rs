//! Fields of a save that a later build added. They mean nothing here, and are written back as
//! they were found.

use std::collections::BTreeMap;

use serde_json::Value;

/// Those inside a game are kept apart, since they go where that game goes, and end with it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Unknown {
    pub general: UnknownFields,
    pub zen: UnknownFields,
    pub sprint: UnknownFields,
    pub drive: UnknownFields,
    pub in_play: UnknownFields,
}

/// By the way to the object that holds each, and its name there.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct UnknownFields(BTreeMap<(Vec<Step>, String), Value>);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Step {
    Field(String),
    /// An item of a list may move, so it is known by its known fields, as JSON.
    Item(String),
}

impl UnknownFields {
    /// What `saved` has that `known` lacks, where `known` is `saved` as read and written again.
    pub fn find(saved: &Value, known: &Value) -> Self {
        let mut fields = Self::default();
        fields.search(&mut Vec::new(), saved, known);
        fields
    }

    fn search(&mut self, path: &mut Vec<Step>, saved: &Value, known: &Value) {
        match (saved, known) {
            (Value::Object(saved), Value::Object(known)) => {
                // A null says no more than no field at all, which is how some known ones are written.
                for (name, value) in saved.iter().filter(|(_, value)| !value.is_null()) {
                    let Some(known) = known.get(name) else {
                        self.0.insert((path.clone(), name.clone()), value.clone());
                        continue;
                    };
                    path.push(Step::Field(name.clone()));
                    self.search(path, value, known);
                    path.pop();
                }
            }
            (Value::Array(saved), Value::Array(known)) => {
                for (saved, known) in saved.iter().zip(known).filter(|(it, _)| it.is_object()) {
                    path.push(Step::Item(known.to_string()));
                    self.search(path, saved, known);
                    path.pop();
                }
            }
            _ => {}
        }
    }

    /// Takes out those that lie within any of these top-level fields.
    pub fn split_off(&mut self, parts: &[&str]) -> Self {
        let is_within = |(path, _): &(Vec<Step>, String), _: &mut Value| matches!(path.first(), Some(Step::Field(part)) if parts.contains(&part.as_str()));
        Self(self.0.extract_if(.., is_within).collect())
    }

    /// Where both have a field, neither value can be judged the better, and this one stays.
    pub fn merge(&mut self, other: &Self) {
        for (place, value) in &other.0 {
            self.0.entry(place.clone()).or_insert_with(|| value.clone());
        }
    }

    /// A field is left out if what held it is gone.
    pub fn put_back(&self, json: &mut Value) {
        // Every holder is found first, since an item that has been added to is not recognised.
        let pointers: Vec<Option<String>> =
            self.0.keys().map(|(path, _)| pointer(json, path)).collect();
        for (((_, name), value), pointer) in self.0.iter().zip(pointers) {
            if let Some(Value::Object(holder)) = pointer.and_then(|it| json.pointer_mut(&it)) {
                holder.entry(name).or_insert_with(|| value.clone());
            }
        }
    }
}

/// The JSON Pointer to where `path` leads.
fn pointer(mut json: &Value, path: &[Step]) -> Option<String> {
    let mut pointer = String::new();
    for step in path {
        let token = match step {
            Step::Field(name) => {
                json = json.get(name)?;
                name.replace('~', "~0").replace('/', "~1")
            }
            Step::Item(known) => {
                let known: Value = known.parse().ok()?;
                let index = json.as_array()?.iter().position(|item| *item == known)?;
                json = &json[index];
                index.to_string()
            }
        };
        pointer = format!("{pointer}/{token}");
    }
    Some(pointer)
}
