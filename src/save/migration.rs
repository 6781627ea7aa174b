//! Bringing a save of any earlier version up to this one, a step at a time.
//!
//! A step works on the JSON, and knows nothing of today's types or levels, so it never needs to
//! change again. It must pass over whatever it does not expect, since the file may be damaged.

use serde_json::Value;

/// The first takes version 1 to 2. Adding one raises [`VERSION`].
const STEPS: [fn(&mut Value); 2] = [
    |save| {
        names_to_ids(save);
        mark_daily_puzzles(save);
        keep_boosters_open(save);
    },
    swaps_to_growth,
];

pub(super) const VERSION: u64 = STEPS.len() as u64 + 1;

/// A file whose version is unreadable is taken for the oldest.
pub(super) fn migrate(save: &mut Value) {
    let version = save["version"].as_u64().unwrap_or(1);
    for (step, from_version) in STEPS.iter().zip(1..) {
        if version <= from_version {
            step(save);
        }
    }
}

/// Every award that version 1 could give.
const VERSION_1_AWARDS: [&str; 19] = [
    "Elf Village",
    "Candy Cane Forest",
    "Santa's Toy Workshop",
    "Reindeer Meadows",
    "Mirror Lake",
    "Cocoa Springs",
    "Polar Post Office",
    "Clocktower Market",
    "Aurora Valley",
    "Silent Night Summit",
    "Master Elf",
    "Maple Suburbs",
    "Garden Quarter",
    "Downtown",
    "Harbourside",
    "Old Town",
    "Foundry Works",
    "Gearshift Airport",
    "Skyline Heights",
];

/// Version 1 kept chapters and blueprints under the names that they were shown by.
fn names_to_ids(save: &mut Value) {
    let to_id = |name: &mut Value| {
        if let Value::String(name) = name {
            *name = name.to_lowercase().replace('\'', "").replace(' ', "-");
        }
    };
    if let Some(Value::Array(awards)) = save.pointer_mut("/profile/awards") {
        let is_known = |award: &&mut Value| VERSION_1_AWARDS.iter().any(|name| **award == *name);
        awards.iter_mut().filter(is_known).for_each(to_id);
    }
    for place in ["/profile/sprint_setup/blueprint", "/sprint_game/setup/blueprint"] {
        save.pointer_mut(place).into_iter().for_each(to_id);
    }
}

/// Version 1 told a daily puzzle from a campaign level by its id.
fn mark_daily_puzzles(save: &mut Value) {
    for name in ["christmas_game", "car_game"] {
        if save[name]["level"]["id"].as_str().is_some_and(|id| id.starts_with("daily-")) {
            save[name]["origin"] = "daily".into();
        }
    }
}

/// Version 1 had every booster open from the first level. A later save whose version is damaged did not.
fn keep_boosters_open(save: &mut Value) {
    if save["version"] == 1
        && let Some(Value::Object(profile)) = save.get_mut("profile")
        && let Value::Array(met) = profile.entry("met").or_insert(Value::Array(Vec::new()))
    {
        met.push("boosters".into());
    }
}

/// Up to version 2, Zen hung an ornament for every eight swaps. In version 3 one takes a growth of 400.
fn swaps_to_growth(save: &mut Value) {
    if let Some(Value::Object(zen)) = save.get_mut("zen_game")
        && let Some(swaps) = zen.shift_remove("swaps").as_ref().and_then(Value::as_u64)
    {
        zen.insert("growth".to_owned(), swaps.saturating_mul(50).into());
    }
}
