//! The numbered levels that follow each campaign. Each is made from its number alone.

use super::campaign::Campaign;
use super::codex::blueprints;
use super::profile::Profile;
use crate::any_level::{AnyLevel, GameId};
use crate::text::translatable_name;
use crate::{car, christmas};

const ID_PREFIX: &str = "endless-";
const CHRISTMAS_NAME: &str = translatable_name("Beyond the Summit");

fn id(number: usize) -> String {
    format!("{ID_PREFIX}{number}")
}

fn number_of(id: &str) -> Option<usize> {
    id.strip_prefix(ID_PREFIX)?.parse().ok()
}

pub fn endless_number(level: &AnyLevel) -> Option<usize> {
    number_of(level.id()?)
}

/// Bots play it as it is made, so call this on a worker.
pub fn endless_level(game: GameId, number: usize) -> AnyLevel {
    let (seed, id) = (number as u64, id(number));
    match game {
        GameId::Christmas => christmas::random_level(seed, &id, CHRISTMAS_NAME).into(),
        GameId::Car => car::random_level(blueprints(), seed, &id).into(),
    }
}

impl Profile {
    pub(super) fn endless_levels_won(&self, game: GameId) -> usize {
        self.ids_won(game).filter_map(number_of).count()
    }
}

impl Campaign {
    /// Of the first level not yet won, from one. It goes on past the campaign's last.
    pub fn next_number(&self, profile: &Profile) -> usize {
        if !self.is_finished(profile) {
            return self.current(profile) + 1;
        }
        let mut number = self.levels().len() + 1;
        while profile.record_by_id(self.game(), &id(number)).stars > 0 {
            number += 1;
        }
        number
    }
}
