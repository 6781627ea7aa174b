//! The player's record against each computer rival, and alone in a Sprint.

use strum::IntoStaticStr;

use super::economy::rival_prize;
use super::profile::Profile;
use super::results::GameCounts;
use crate::car::{OPENING_CREDITS, Setup, Skill, Sprint};

/// Each has all the rivals. Its name is part of a key in saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Ladder {
    Sprint,
    Battle,
}

impl Ladder {
    fn key(self, rival: Skill) -> String {
        format!("{}-against-{}", <&str>::from(self), rival.name())
    }
}

/// Lots differ in what they can pay, so each blueprint has a best of its own. `None` unless a person is alone.
fn solo_key(setup: &Setup) -> Option<String> {
    let is_solo = matches!(&setup.seats[..], [seat] if seat.computer.is_none());
    let kind = if setup.is_tournament { "tournament" } else { "sprint" };
    is_solo.then(|| format!("solo-{kind}-{}", setup.blueprint))
}

impl Profile {
    pub fn record_against(&self, ladder: Ladder, rival: Skill) -> GameCounts {
        self.games(&ladder.key(rival))
    }

    pub fn rivals_beaten_in(&self, ladder: Ladder) -> usize {
        Skill::ALL.into_iter().filter(|&it| self.record_against(ladder, it).won > 0).count()
    }

    /// The place in [`Skill::ALL`] of the rival after the strongest beaten. At the top, it is one who
    /// was skipped.
    pub fn next_rung(&self, ladder: Ladder) -> usize {
        let beaten = Skill::ALL.map(|it| self.record_against(ladder, it).won > 0);
        let top = beaten.len() - 1;
        match beaten.iter().rposition(|&it| it) {
            None => 0,
            Some(strongest) if strongest < top => strongest + 1,
            Some(_) => beaten.iter().rposition(|&it| !it).unwrap_or(top),
        }
    }

    /// In Fleet Credits.
    pub fn solo_best(&self, setup: &Setup) -> Option<u64> {
        self.statistics.get(&solo_key(setup)?).copied()
    }

    pub(super) fn note_rival(&mut self, ladder: Ladder, rival: Skill, is_beaten: bool) {
        let key = ladder.key(rival);
        self.count_game(&key, is_beaten);
        if is_beaten {
            self.give_once(&key, rival_prize(rival));
        }
    }

    /// Of a match that has just ended.
    pub(super) fn note_sprint(&mut self, sprint: &Sprint) {
        for (rival, is_beaten) in sprint.rivals() {
            self.note_rival(Ladder::Sprint, rival, is_beaten);
        }
        if let Some(key) = solo_key(sprint.setup()) {
            let credits =
                u64::try_from(OPENING_CREDITS + sprint.ledger(0).total()).unwrap_or_default();
            let best = self.statistics.entry(key).or_default();
            *best = credits.max(*best);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_next_rival_is_above_the_strongest_beaten_until_there_is_none() {
        let mut profile = Profile::default();
        assert_eq!(profile.next_rung(Ladder::Battle), 0);
        let next = [1, 0, 5, 7, 6, 4, 3, 2].map(|beaten| {
            profile.note_rival(Ladder::Battle, Skill::ALL[beaten], true);
            profile.next_rung(Ladder::Battle)
        });
        assert_eq!(next, [2, 2, 6, 6, 4, 3, 2, 7]);
    }
}
