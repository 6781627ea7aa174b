//! A van may be parked on a cargo token, which goes to whoever moves it.

use super::TagRules;
use crate::car::model::Class;

pub(super) const RULES: TagRules = TagRules {
    word: "cargo",
    check: |model| match model.class() {
        Some(Class::Van) => Ok(()),
        _ => Err("only a van can have cargo"),
    },
    points: 100,
};
