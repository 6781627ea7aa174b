//! Reading a profile so that a bad field, or a bad entry of one, costs only itself.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::progress::Profile;

pub(super) struct Salvaged {
    pub kept: Profile,
    pub is_whole: bool,
    /// Otherwise `kept` has no coins.
    pub has_purse: bool,
}

/// Leaves in `saved` only what was kept.
pub(super) fn profile(saved: &mut Value) -> Salvaged {
    if let Some(kept) = read(saved) {
        return Salvaged { kept, is_whole: true, has_purse: true };
    }
    // Not a new player's gifts, which would outweigh a poorer backup when the two are merged.
    let mut blank = json!(Profile::default());
    (blank["coins"], blank["inventory"]) = (json!(0), json!({}));

    let (mut kept, mut has_purse) = (blank.clone(), false);
    for (field, value) in saved.as_object_mut().into_iter().flatten() {
        let mut trial = blank.clone();
        let mut fits = |value: Value| {
            trial[field] = value;
            read(&trial).is_some()
        };
        if !fits(value.clone()) {
            match value {
                Value::Object(entries) => entries.retain(|key, entry| fits(json!({key: entry}))),
                Value::Array(entries) => entries.retain(|entry| fits(json!([entry]))),
                _ => {}
            }
        }
        if fits(value.clone()) {
            has_purse |= field == "coins";
            kept[field] = value.take();
        }
    }
    *saved = kept;
    Salvaged { kept: read(saved).unwrap_or_default(), is_whole: false, has_purse }
}

fn read(json: &Value) -> Option<Profile> {
    Profile::deserialize(json).ok().filter(Profile::is_plausible)
}
