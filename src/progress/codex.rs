//! The Blueprint Codex: the shipped blueprints, and the levels that are built on each.

use std::sync::LazyLock;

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

pub fn blueprints() -> &'static [Blueprint] {
    static READ: LazyLock<Vec<Blueprint>> =
        LazyLock::new(|| built_in(&BLUEPRINTS, |bytes| Blueprint::parse(&text::decode(bytes)?)));
    &READ
}

/// One that is not shipped has only its id to show.
pub fn blueprint_name(id: &str) -> &str {
    blueprints().iter().find(|it| it.id() == id).map_or(id, Blueprint::name)
}

/// The id of the district whose lots are built on a blueprint, or else of the first.
pub fn district_of<'a>(campaign: &'a Campaign, blueprint: Option<&str>) -> &'a str {
    let is_on_it = |level: &AnyLevel| level.as_car().is_some_and(|it| it.blueprint() == blueprint);
    let level = campaign.levels().iter().position(is_on_it).unwrap_or_default();
    &campaign.chapters()[campaign.chapter_of(level)].id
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
    let mut entries: Vec<CodexEntry> = blueprints().iter().cloned().map(entry).collect();
    entries.sort_by_key(|entry| entry.levels.first().copied().unwrap_or(usize::MAX));
    entries
}
