//! Who plays, where there are rivals.

use serde::{Deserialize, Serialize};

use super::skill::Skill;

pub const MAX_SEATS: usize = 4;
const MAX_NAME_CHARS: usize = 16;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    /// May be empty.
    name: String,
    /// `None` for a person.
    pub computer: Option<Skill>,
}

impl Seat {
    pub fn of(computer: Option<Skill>) -> Self {
        Self { name: String::new(), computer }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Keeps as much as fits on one line of a dashboard.
    pub fn rename(&mut self, typed: &str) {
        self.name = typed.chars().filter(|it| !it.is_control()).take(MAX_NAME_CHARS).collect();
    }
}
