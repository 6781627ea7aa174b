//! Zen with its forest, and Sunday Drive. Neither ever ends, and both wait while other games are played.

use super::economy::TREE_COINS;
use super::profile::Profile;
use super::{InPlay, Progress};
use crate::car::SundayDrive;
use crate::christmas::{Zen, ZenBoard};

impl Profile {
    pub fn trees_planted(&self) -> u64 {
        self.trees_planted
    }
}

impl Progress {
    /// Only while it is being played.
    pub fn zen(&self) -> Option<&Zen> {
        self.zen.as_ref().filter(|_| self.in_play == Some(InPlay::Zen))
    }

    pub fn zen_mut(&mut self) -> Option<&mut Zen> {
        self.zen.as_mut().filter(|_| self.in_play == Some(InPlay::Zen))
    }

    /// Returns to the board as it was left. `seed` deals the very first.
    pub fn open_zen(&mut self, seed: u64) {
        self.zen = self.zen.take().or_else(|| Zen::new(ZenBoard::default(), seed).ok());
        if let Some(zen) = &mut self.zen {
            // The forest outlasts a board that was lost to damage.
            zen.grow_to(self.profile.trees_planted);
        }
        self.enter(InPlay::Zen);
    }

    /// Planted or not.
    pub fn finished_trees(&self) -> u64 {
        self.zen.as_ref().map_or(0, Zen::finished_trees).max(self.profile.trees_planted)
    }

    /// For the trees that are finished and not yet planted.
    pub fn tree_coins_due(&self) -> u32 {
        let trees = self.finished_trees() - self.profile.trees_planted;
        u32::try_from(trees).unwrap_or(u32::MAX).saturating_mul(TREE_COINS)
    }

    pub fn plant_trees(&mut self) {
        self.profile.earn(self.tree_coins_due());
        self.profile.trees_planted = self.finished_trees();
    }

    /// Only while it is being played.
    pub fn sunday_drive(&self) -> Option<&SundayDrive> {
        self.drive.as_ref().filter(|_| self.in_play == Some(InPlay::Drive))
    }

    pub fn sunday_drive_mut(&mut self) -> Option<&mut SundayDrive> {
        self.drive.as_mut().filter(|_| self.in_play == Some(InPlay::Drive))
    }

    pub fn sunday_lots_cleared(&self) -> u64 {
        self.drive.as_ref().map_or(0, SundayDrive::cleared)
    }

    /// Says whether there was a lot to return to.
    pub fn return_to_sunday_drive(&mut self) -> bool {
        if self.drive.is_some() {
            self.enter(InPlay::Drive);
        }
        self.drive.is_some()
    }

    /// Leaves any game and begins this lot, in place of the last.
    pub fn start_sunday_drive(&mut self, drive: SundayDrive) {
        self.drive = Some(drive);
        self.enter(InPlay::Drive);
    }
}
