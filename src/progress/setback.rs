//! A run of defeats on one level, after which every try begins with a gift.

use serde::{Deserialize, Serialize};

use super::profile::Profile;
use super::results::Origin;
use crate::car::{self, Tool};
use crate::christmas::Level;

const DEFEATS_BEFORE_A_GIFT: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Setback {
    /// By id.
    level: String,
    defeats: u32,
}

impl Profile {
    /// Of a campaign level. Winning another in between, as for coins, does not end the run.
    pub(super) fn note_try(&mut self, id: &str, is_won: bool) {
        let earlier = self.setback.take_if(|it| it.level == id).map_or(0, |it| it.defeats);
        if !is_won {
            self.setback =
                Some(Setback { level: id.to_owned(), defeats: earlier.saturating_add(1) });
        }
    }

    /// The gift is a Rainbow Star and a Head Start.
    pub fn is_gift_due(&self, level: &Level, origin: Origin) -> bool {
        self.is_stuck_on(level.id(), origin)
    }

    /// On a lot it is the Eighth Slot, where that is of any use.
    pub fn is_slot_due(&self, level: &car::Level, origin: Origin) -> bool {
        self.is_stuck_on(level.id(), origin) && car::Game::new(level).can_use(Tool::Slot)
    }

    fn is_stuck_on(&self, id: Option<&str>, origin: Origin) -> bool {
        let is_due = |it: &Setback| Some(&*it.level) == id && it.defeats >= DEFEATS_BEFORE_A_GIFT;
        origin == Origin::Campaign && self.setback.as_ref().is_some_and(is_due)
    }
}
