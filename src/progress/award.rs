//! What is given once: a prize for each chapter, and one for the title.

use super::campaign::Campaign;
use super::economy::{Prize, chapter_prize, title_prize};
use super::profile::Profile;
use crate::any_level::GameId;

const TITLE_KEY: &str = "master-elf";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Award {
    pub feat: Feat,
    pub prize: Prize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    /// Every level of the chapter at this index is won.
    Chapter(usize),
    /// Master Elf of Santa's Workshop.
    Title,
}

impl Campaign {
    /// The first that has been earned and not yet collected.
    pub fn award_due(&self, profile: &Profile) -> Option<Award> {
        let chapters = (0..self.chapters().len()).map(Feat::Chapter);
        let title = (self.game() == GameId::Christmas).then_some(Feat::Title);
        let is_earned = |feat: Feat| match feat {
            Feat::Chapter(index) => self.is_complete(&self.chapters()[index], profile),
            Feat::Title => self.is_mastered(profile),
        };
        let mut feats = chapters.chain(title);
        let feat = feats.find(|&feat| !self.is_collected(feat, profile) && is_earned(feat))?;
        let prize = match feat {
            Feat::Chapter(index) => chapter_prize(self.game(), index),
            Feat::Title => title_prize(),
        };
        Some(Award { feat, prize })
    }

    pub fn is_collected(&self, feat: Feat, profile: &Profile) -> bool {
        profile.awards.contains(self.key(feat))
    }

    /// Pays the award that is due, if one is.
    pub fn collect_award(&self, profile: &mut Profile) {
        if let Some(Award { feat, prize }) = self.award_due(profile) {
            profile.give_once(self.key(feat), prize);
        }
    }

    fn key(&self, feat: Feat) -> &str {
        match feat {
            Feat::Chapter(index) => &self.chapters()[index].id,
            Feat::Title => TITLE_KEY,
        }
    }
}
