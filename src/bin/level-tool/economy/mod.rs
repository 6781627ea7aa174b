//! `level-tool economy`: greedy players with real purses, one campaign at a time.

mod car;
mod christmas;

use rayon::prelude::*;
use serde::Serialize;
use tinsel_traffic::any_level::{AnyLevel, GameId};
use tinsel_traffic::progress::{Campaign, Chapter, Progress};
use tinsel_traffic::random::{Random, Stream};

use crate::limits::players;

/// A player gives a level up, and is then let past it, after this many tries.
const PATIENCE: u32 = 100;
/// A spender looks for help once a level has been lost this often.
const DEFEATS_BEFORE_HELP: u32 = 2;
/// A spender with an empty purse replays the first level after this many defeats in a row.
const DEFEATS_BEFORE_REPLAYS: u32 = 10;
const COINS_FROM_REPLAYS: u32 = 100;

#[derive(clap::Args)]
pub struct Options {
    /// Players of each habit
    #[arg(long, default_value_t = 20, value_name = "N", value_parser = players())]
    players: u32,
    /// Stop after this many chapters [default: all]
    #[arg(long, value_name = "N")]
    chapters: Option<usize>,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
}

/// What one player did in one chapter.
#[derive(Default)]
struct Tally {
    tries: u32,
    most_tries: u32,
    given_up: u32,
    replays: u32,
    earned: u32,
    spent: u32,
    purse: u32,
}

/// Means over the players, but for `most_tries`.
#[derive(Serialize)]
struct ChapterReport {
    chapter: String,
    saver: HabitReport,
    spender: HabitReport,
}

#[derive(Serialize)]
struct HabitReport {
    tries_a_level: f64,
    most_tries: u32,
    levels_given_up: f64,
    replays: f64,
    earned: f64,
    spent: f64,
    purse: f64,
}

struct Player {
    progress: Progress,
    random: Random,
    /// Otherwise a saver, who never uses a coin or a booster.
    is_spender: bool,
    /// The opening of the lot in hand, as far as it has been learnt from hints.
    lessons: Vec<tinsel_traffic::car::Move>,
}

pub fn run(options: &Options) -> Result<String, String> {
    let mut reports = Vec::new();
    for campaign in [GameId::Christmas, GameId::Car].map(Campaign::of) {
        let chapters = campaign.chapters().iter().take(options.chapters.unwrap_or(usize::MAX));
        let [savers, spenders]: [Vec<Vec<Tally>>; 2] = [false, true].map(|is_spender| {
            let career = |seed: u32| {
                let mut player = Player::new(seed.into(), is_spender);
                chapters.clone().map(|chapter| player.play_chapter(&campaign, chapter)).collect()
            };
            (0..options.players).into_par_iter().map(career).collect()
        });
        reports.extend(chapters.enumerate().map(|(index, chapter)| ChapterReport {
            chapter: chapter.name.clone(),
            saver: HabitReport::new(&savers, index, chapter),
            spender: HabitReport::new(&spenders, index, chapter),
        }));
    }
    if options.json { crate::json(&reports) } else { Ok(table(&reports)) }
}

impl Player {
    fn new(seed: u64, is_spender: bool) -> Self {
        let random = Random::new(seed, Stream::Bot);
        Self { progress: Progress::default(), random, is_spender, lessons: Vec::new() }
    }

    fn play_chapter(&mut self, campaign: &Campaign, chapter: &Chapter) -> Tally {
        let (mut tally, purse_before) = (Tally::default(), self.coins());
        for level in &campaign.levels()[chapter.levels.clone()] {
            self.lessons.clear();
            let winning_try = (1..=PATIENCE).find(|&number| {
                let defeats = number - 1;
                if self.is_spender && defeats > 0 && defeats % DEFEATS_BEFORE_REPLAYS == 0 {
                    while self.coins() < COINS_FROM_REPLAYS {
                        self.try_level(&campaign.levels()[0], false, &mut tally);
                        tally.replays += 1;
                    }
                }
                self.try_level(level, self.is_spender && defeats >= DEFEATS_BEFORE_HELP, &mut tally)
            });
            tally.tries += winning_try.unwrap_or(PATIENCE);
            tally.most_tries = tally.most_tries.max(winning_try.unwrap_or(PATIENCE));
            tally.given_up += u32::from(winning_try.is_none());
        }
        tally.earned += campaign.award_due(&self.progress.profile).map_or(0, |it| it.prize.coins);
        campaign.collect_award(&mut self.progress.profile);
        tally.purse = self.coins();
        tally.spent = purse_before + tally.earned - tally.purse;
        tally
    }

    /// Says whether the level was won.
    fn try_level(&mut self, level: &AnyLevel, wants_help: bool, tally: &mut Tally) -> bool {
        match level {
            AnyLevel::Christmas(level) => self.try_board(level, wants_help),
            AnyLevel::Car(level) => self.try_lot(level, wants_help),
        }
        let reward = self.progress.reward();
        tally.earned += reward.map_or(0, |reward| reward.coins);
        reward.is_some()
    }

    fn coins(&self) -> u32 {
        self.progress.profile.coins
    }
}

impl HabitReport {
    fn new(careers: &[Vec<Tally>], index: usize, chapter: &Chapter) -> Self {
        let tallies = || careers.iter().map(|career| &career[index]);
        let mean = |count: fn(&Tally) -> u32| {
            f64::from(tallies().map(count).sum::<u32>()) / careers.len() as f64
        };
        Self {
            tries_a_level: mean(|tally| tally.tries) / chapter.levels.len() as f64,
            most_tries: tallies().map(|tally| tally.most_tries).max().unwrap_or_default(),
            levels_given_up: mean(|tally| tally.given_up),
            replays: mean(|tally| tally.replays),
            earned: mean(|tally| tally.earned),
            spent: mean(|tally| tally.spent),
            purse: mean(|tally| tally.purse),
        }
    }
}

fn table(reports: &[ChapterReport]) -> String {
    let mut text = format!(
        "{:22} habit   tries a level  most  given up  replays  earned  spent  purse\n",
        "chapter"
    );
    for report in reports {
        for (habit, it) in [("saver", &report.saver), ("spender", &report.spender)] {
            let HabitReport {
                tries_a_level,
                most_tries,
                levels_given_up,
                replays,
                earned,
                spent,
                purse,
            } = it;
            text += &format!(
                "{:22} {habit:7} {tries_a_level:13.1} {most_tries:5} {levels_given_up:9.1} \
                 {replays:8.1} {earned:7.0} {spent:6.0} {purse:6.0}\n",
                report.chapter
            );
        }
    }
    text
}
