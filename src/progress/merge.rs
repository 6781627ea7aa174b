//! The one way for two saves to meet, whether one was imported, recovered or just turned up.
//!
//! Each level keeps its best, every award is kept, and so are the larger purse and stock. Nothing
//! is added up, so merging the same save again changes nothing.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::economy::Booster;
use super::modes::{BEST_SCORES, ChaosScore};
use super::profile::{LevelRecord, Profile};
use super::results::GameCounts;
use super::settings::Settings;
use super::{InPlay, Progress};
use crate::car::{Setup, SundayDrive};
use crate::christmas::Zen;

/// What a merge adds, in the player's terms.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gains {
    pub stars: usize,
    /// Won for the first time.
    pub levels: usize,
    /// Better records on levels already won, new scores in Countdown Chaos, and higher statistics.
    pub records: usize,
    /// Prizes, paints, and steps of the worlds.
    pub awards: usize,
    pub coins: u32,
    pub boosters: u32,
    pub trees: u64,
    /// Games in progress, the Zen board among them.
    pub games: usize,
    pub settings: bool,
}

impl Gains {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl Progress {
    /// Where only one can stay, as with a game in progress, it is this one's.
    pub fn merge(&mut self, other: &Self) {
        let Self { profile, in_play, zen, sprint, drive, unknown } = other;
        self.profile.merge(profile);
        self.unknown.general.merge(&unknown.general);
        if other.zen_growth() > self.zen_growth() {
            (self.zen, self.unknown.zen) = (zen.clone(), unknown.zen.clone());
        }
        if other.lots_driven() > self.lots_driven() {
            (self.drive, self.unknown.drive) = (drive.clone(), unknown.drive.clone());
        }
        if self.sprint.is_none() {
            (self.sprint, self.unknown.sprint) = (sprint.clone(), unknown.sprint.clone());
        }
        if self.in_play.is_none() && in_play.as_ref().is_some_and(InPlay::is_resumable) {
            (self.in_play, self.unknown.in_play) = (in_play.clone(), unknown.in_play.clone());
        }
    }

    pub fn gains_from(&self, other: &Self) -> Gains {
        let mut merged = self.clone();
        merged.merge(other);
        let (before, after) = (&self.profile, &merged.profile);
        let records = after.records().map(|(game, id, best)| (before.record_by_id(game, id), best));
        let improved: Vec<_> = records.filter(|(old, best)| old != best).collect();
        let levels = improved.iter().filter(|(old, _)| old.stars == 0).count();
        let new_scores = missing_scores(&before.chaos_scores, &after.chaos_scores).len();
        let boosters = Booster::ALL.map(|booster| after.stock(booster) - before.stock(booster));
        let keepsakes = |it: &Profile| it.awards.len() + it.paints.len() + it.built.len();
        let higher = after
            .statistics
            .iter()
            .filter(|&(key, count)| before.statistics.get(key) != Some(count));
        let has_own_slot =
            |game: &InPlay| !matches!(game, InPlay::Zen | InPlay::Sprint | InPlay::Drive);
        let new_games = [
            merged.zen != self.zen,
            merged.sprint != self.sprint,
            merged.drive != self.drive,
            self.in_play.is_none() && merged.in_play.as_ref().is_some_and(has_own_slot),
        ];
        Gains {
            stars: after.total_stars() - before.total_stars(),
            levels,
            records: improved.len() - levels + new_scores + higher.count(),
            awards: keepsakes(after) - keepsakes(before),
            coins: after.coins - before.coins,
            boosters: boosters.into_iter().fold(0, u32::saturating_add),
            trees: merged.finished_trees() - self.finished_trees(),
            games: new_games.into_iter().filter(|&is_new| is_new).count(),
            settings: after.settings != before.settings,
        }
    }

    /// Whether `other` could be an earlier state of this: it has more of nothing that only grows.
    pub fn has_achieved_all_of(&self, other: &Self) -> bool {
        let mut merged = self.profile.clone();
        merged.merge_achievements(&other.profile);
        merged == self.profile
            && self.zen_growth() >= other.zen_growth()
            && self.lots_driven() >= other.lots_driven()
    }

    fn lots_driven(&self) -> Option<u64> {
        self.drive.as_ref().map(SundayDrive::cleared)
    }

    fn zen_growth(&self) -> Option<u64> {
        self.zen.as_ref().map(Zen::growth)
    }
}

impl Profile {
    fn merge(&mut self, other: &Self) {
        self.merge_achievements(other);
        self.coins = self.coins.max(other.coins);
        merge_maps(&mut self.inventory, &other.inventory, u32::max);
        self.setback = self.setback.take().or_else(|| other.setback.clone());
        // Choices come along only to a player who has made none.
        if self.settings == Settings::default() {
            self.settings = other.settings;
        }
        for (game, paint) in &other.chosen_paints {
            self.chosen_paints.entry(game.clone()).or_insert_with(|| paint.clone());
        }
        if self.sprint_setup == Setup::default() {
            self.sprint_setup = other.sprint_setup.clone();
        }
    }

    fn merge_achievements(&mut self, other: &Self) {
        // Every field is named, so that a new one cannot be forgotten here.
        let Self {
            christmas,
            car,
            awards,
            met,
            games,
            chaos_scores,
            built,
            statistics,
            trees_planted,
            paints,
            chosen_paints: _,
            coins: _,
            inventory: _,
            settings: _,
            sprint_setup: _,
            setback: _,
        } = other;
        merge_maps(&mut self.christmas, christmas, LevelRecord::best);
        merge_maps(&mut self.car, car, LevelRecord::best);
        merge_maps(&mut self.games, games, GameCounts::larger);
        merge_maps(&mut self.statistics, statistics, u64::max);
        merge_maps(&mut self.built, built, |own_look, _| own_look);
        self.trees_planted = self.trees_planted.max(*trees_planted);
        self.paints.extend(paints.iter().cloned());
        self.awards.extend(awards.iter().cloned());
        self.met.extend(met.iter().cloned());
        let missing = missing_scores(&self.chaos_scores, chaos_scores);
        self.chaos_scores.extend(missing);
        self.chaos_scores.sort_by_key(|entry| Reverse(entry.score));
        self.chaos_scores.truncate(BEST_SCORES);
    }
}

fn merge_maps<T: Copy>(
    own: &mut BTreeMap<String, T>,
    other: &BTreeMap<String, T>,
    best: fn(T, T) -> T,
) {
    for (key, &theirs) in other {
        own.entry(key.clone()).and_modify(|ours| *ours = best(*ours, theirs)).or_insert(theirs);
    }
}

/// Those of `other` that `own` lacks. Two runs of one day can score the same, and both count.
fn missing_scores(own: &[ChaosScore], other: &[ChaosScore]) -> Vec<ChaosScore> {
    let mut missing = other.to_vec();
    for entry in own.iter().take(BEST_SCORES) {
        if let Some(index) = missing.iter().position(|it| it == entry) {
            missing.remove(index);
        }
    }
    missing
}
