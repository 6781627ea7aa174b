//! Achievements. Each is a [`Measure`] of the progress and a target for it, so a save from before they
//! existed has whichever it had earned.

use super::Progress;
use super::campaign::Campaign;
use super::economy::Prize;
use super::ladder::Ladder;
use super::statistics::Statistic::{self, *};
use crate::any_level::GameId::{self, Car, Christmas};

use self::Measure::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// These two count the campaign's own levels.
    LevelsWon(GameId),
    Stars(GameId),
    StepsBuilt(GameId),
    Counted(Statistic),
    Trees,
    BestChaosScore,
    SundayLots,
    RivalsBeaten,
    SprintsWon,
    BattlesWon,
    DailiesWon,
    LongestStreak,
    EndlessLevelsWon,
}

pub struct Achievement {
    /// Permanent.
    pub id: &'static str,
    pub measure: Measure,
    pub target: u64,
    pub coins: u32,
}

const fn achievement(id: &'static str, measure: Measure, target: u64, coins: u32) -> Achievement {
    Achievement { id, measure, target, coins }
}

/// Those of one measure stand together.
pub const ACHIEVEMENTS: [Achievement; 43] = [
    achievement("apprentice-elf", LevelsWon(Christmas), 10, 25),
    achievement("halfway-to-the-pole", LevelsWon(Christmas), 100, 100),
    achievement("ready-for-take-off", LevelsWon(Christmas), 200, 200),
    achievement("starry-night", Stars(Christmas), 500, 200),
    achievement("master-builder", StepsBuilt(Christmas), 25, 100),
    achievement("cracker-maker", Counted(Specials), 500, 50),
    achievement("double-rainbow", Counted(RainbowPairs), 1, 50),
    achievement("storm-chaser", Counted(RainbowPairs), 10, 100),
    achievement("avalanche", Counted(LongestCascade), 10, 50),
    achievement("clean-sweep", Counted(BiggestMove), 200, 100),
    achievement("special-courier", Counted(Presents), 100, 50),
    achievement("run-run", Counted(Men), 100, 50),
    achievement("dawn-chorus", Counted(Robins), 250, 50),
    achievement("stuffed-to-the-toe", Counted(Stockings), 50, 50),
    achievement("first-class", Counted(Letters), 500, 50),
    achievement("big-switch-on", Counted(Lights), 40, 50),
    achievement("frequent-flyer", Counted(Sleighs), 15, 50),
    achievement("just-in-time", Counted(LastMoveWins), 1, 25),
    achievement("bare-hands", Counted(UnaidedHardWins), 10, 100),
    achievement("a-quiet-evening", Trees, 1, 25),
    achievement("tree-farm", Trees, 10, 100),
    achievement("quick-fingers", BestChaosScore, 50_000, 50),
    achievement("blizzard", BestChaosScore, 150_000, 100),
    achievement("learner-plates", LevelsWon(Car), 10, 25),
    achievement("old-hand", LevelsWon(Car), 60, 100),
    achievement("open-roads", LevelsWon(Car), 120, 200),
    achievement("five-star-service", Stars(Car), 300, 200),
    achievement("town-planner", StepsBuilt(Car), 15, 100),
    achievement("keep-it-moving", Counted(Sets), 1000, 100),
    achievement("green-wave", Counted(MostCombos), 5, 50),
    achievement("fast-friends", Counted(HypercarSets), 25, 50),
    achievement("make-way", Counted(Ambulances), 20, 50),
    achievement("not-a-scratch", Counted(PerfectClears), 50, 100),
    achievement("sunday-driver", SundayLots, 25, 50),
    achievement("up-the-ladder", RivalsBeaten, 8, 100),
    achievement("nobody-left-to-beat", RivalsBeaten, 16, 200),
    achievement("top-dispatcher", SprintsWon, 5, 50),
    achievement("first-past-the-flag", BattlesWon, 1, 25),
    achievement("king-of-the-road", BattlesWon, 10, 100),
    achievement("morning-paper", DailiesWon, 1, 25),
    achievement("creature-of-habit", DailiesWon, 50, 100),
    achievement("a-fortnight-running", LongestStreak, 14, 100),
    achievement("and-beyond", EndlessLevelsWon, 25, 200),
];

impl Achievement {
    fn key(&self) -> String {
        format!("achievement-{}", self.id)
    }
}

impl Progress {
    /// `campaigns` are in the order of [`GameId`].
    pub fn measure(&self, measure: Measure, campaigns: &[Campaign; 2]) -> u64 {
        let (profile, games) = (&self.profile, [Christmas, Car].into_iter());
        let count = match measure {
            Counted(statistic) => return profile.statistic(statistic),
            Trees => return self.finished_trees(),
            BestChaosScore => return profile.chaos_scores.first().map_or(0, |it| it.score),
            SundayLots => return self.sunday_lots_cleared(),
            RivalsBeaten => {
                [Ladder::Sprint, Ladder::Battle].map(|it| profile.rivals_beaten_in(it)).iter().sum()
            }
            SprintsWon => return profile.games("sprint").won.into(),
            BattlesWon => return profile.games("battle").won.into(),
            LevelsWon(game) => campaigns[game as usize].levels_won(profile),
            Stars(game) => campaigns[game as usize].stars(profile),
            StepsBuilt(game) => profile.steps_built(game),
            DailiesWon => games.map(|game| profile.days_won(game).count()).sum(),
            LongestStreak => {
                games.map(|game| profile.longest_streak(game)).max().unwrap_or_default()
            }
            EndlessLevelsWon => games.map(|game| profile.endless_levels_won(game)).sum(),
        };
        count as u64
    }

    pub fn has_collected(&self, achievement: &Achievement) -> bool {
        self.profile.awards.contains(&achievement.key())
    }

    /// Earned, and not yet paid for.
    pub fn achievements_due(&self, campaigns: &[Campaign; 2]) -> Vec<&'static Achievement> {
        let is_due = |it: &&Achievement| {
            !self.has_collected(it) && self.measure(it.measure, campaigns) >= it.target
        };
        ACHIEVEMENTS.iter().filter(is_due).collect()
    }

    pub fn collect_achievements(&mut self, campaigns: &[Campaign; 2]) {
        for achievement in self.achievements_due(campaigns) {
            let prize = Prize { coins: achievement.coins, boosters: Vec::new() };
            self.profile.give_once(&achievement.key(), prize);
        }
    }
}
