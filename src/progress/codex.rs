//! The Blueprint Codex: the shipped blueprints, and the levels that are parked on each.

use include_dir::{Dir, include_dir};

use super::campaign::{Campaign, built_in};
use crate::any_level::AnyLevel;
use crate::car::Blueprint;
use crate::text;

static BLUEPRINTS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/levels/blueprints");

pub struct CodexEntry {
    pub blueprint: Blueprint,
    /// Indices into the campaign.
    pub levels: Vec<usize>,
}

pub fn blueprints() -> Vec<Blueprint> {
    built_in(&BLUEPRINTS, |bytes| Blueprint::parse(&text::decode(bytes)?))
}

/// In the order in which `campaign` meets them.
pub fn codex(campaign: &Campaign) -> Vec<CodexEntry> {
    let entry = |blueprint: Blueprint| {
        let is_on_it = |level: &AnyLevel| {
            level.as_car().and_then(|level| level.blueprint()) == Some(blueprint.name())
        };
        let levels = campaign.levels().iter().enumerate().filter(|(_, level)| is_on_it(level));
        CodexEntry { levels: levels.map(|(index, _)| index).collect(), blueprint }
    };
    let mut entries: Vec<CodexEntry> = blueprints().into_iter().map(entry).collect();
    entries.sort_by_key(|entry| entry.levels.first().copied().unwrap_or(usize::MAX));
    entries
}
