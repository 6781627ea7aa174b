//! A process that plays, buys, collects, imports and saves is killed outright at random moments. `KILLS` says how often.

use std::hash::{DefaultHasher, Hasher};
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use tempfile::tempdir;
use tinsel_traffic::any_level::{AnyLevel, GameId};
use tinsel_traffic::car;
use tinsel_traffic::christmas::{HeadStart, Silent, best_visible_swap};
use tinsel_traffic::platform::{Folder, Storage, Worker};
use tinsel_traffic::progress::{ACHIEVEMENTS, Award, Booster, Campaign, Origin, Progress};
use tinsel_traffic::random::{Random, Stream};
use tinsel_traffic::save::{Saver, Store, export, import};

use crate::saving::{SAVE, open};
use crate::support::win_any;

/// After so many, the campaigns might be used up.
const KILLS_A_FOLDER: u64 = 20;
/// A life is counted in steps, so that a slow machine gets as far as a fast one.
const MOST_UNSAVED_STEPS: usize = 280;
/// They come last, and the kill falls among them.
const SAVED_STEPS: usize = 5;

fn digest(bytes: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish().to_string()
}

/// Tells the killer of each save that it begins and completes.
struct Witness(Folder);

impl Storage for Witness {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        println!("\nbegan {}", digest(bytes));
        self.0.write(name, bytes).inspect(|()| println!("completed {}", digest(bytes)))
    }
}

#[test]
#[ignore = "is run, and killed, by the other test here"]
fn victim() {
    let folder = Folder::new(env::var("FOLDER").unwrap());
    let _claim = folder.claim(Duration::ZERO).unwrap();
    let (store, mut progress, _) = Store::open(Box::new(Witness(folder)));
    let mut saver = Saver::new(store, &progress, Worker::with_thread());
    let (unsaved, mut steps) = (env::var("UNSAVED_STEPS").unwrap().parse::<usize>().unwrap(), 0);
    let mut keep = |progress: &mut Progress| {
        steps += 1;
        if steps > unsaved {
            saver.flush(progress);
        }
        if steps == unsaved + SAVED_STEPS {
            io::stdin().read_line(&mut String::new()).unwrap();
            panic!("the killer has gone");
        }
    };
    let campaigns = [GameId::Christmas, GameId::Car].map(Campaign::of);
    let ([boards, lots], other_device) = (&campaigns, export(&forester()));
    for level in boards.levels().iter().zip(lots.levels()).flat_map(<[_; 2]>::from) {
        match level {
            _ if progress.profile.record(level).stars > 0 => continue,
            AnyLevel::Christmas(level) => {
                let solution = level.solution().unwrap();
                progress.start_christmas_level(
                    (**level).clone(),
                    Origin::Campaign,
                    solution.seed,
                    HeadStart::default(),
                );
                for &swap in &solution.swaps {
                    keep(&mut progress);
                    progress.play(swap.into(), &mut Silent).unwrap();
                }
            }
            AnyLevel::Car(level) => {
                progress.start_car_level((**level).clone(), Origin::Campaign);
                for &chosen in level.solution().unwrap() {
                    keep(&mut progress);
                    progress.drive(chosen, &mut |_| {}).unwrap();
                }
            }
        }
        keep(&mut progress);
        progress.profile.buy(Booster::Hammer).unwrap();
        keep(&mut progress);
        for campaign in &campaigns {
            campaign.collect_award(&mut progress.profile);
            campaign.build(&mut progress.profile);
        }
        progress.collect_achievements(&campaigns);
        keep(&mut progress);
        progress.merge(&import(&other_device).unwrap());
        keep(&mut progress);
        progress.plant_trees();
    }
}

/// With three trees that are yet to be paid for.
fn forester() -> Progress {
    let mut progress = Progress::default();
    progress.open_zen(1);
    progress.zen_mut().unwrap().grow_to(3);
    progress.leave();
    progress
}

fn awards_of(campaign: &Campaign) -> Vec<Award> {
    let mut progress = Progress::default();
    campaign.levels().iter().for_each(|level| win_any(&mut progress, level));
    let collect = || {
        let award = campaign.award_due(&progress.profile);
        campaign.collect_award(&mut progress.profile);
        award
    };
    std::iter::from_fn(collect).collect()
}

/// What all that is marked as collected has paid, with a hammer at its price.
fn prizes_paid(progress: &Progress, awards: &[(Campaign, Vec<Award>)]) -> u32 {
    let collected = awards.iter().flat_map(|(campaign, awards)| {
        awards.iter().filter(|it| campaign.is_collected(it.feat, &progress.profile))
    });
    let chapters = collected.map(|Award { prize, .. }| {
        prize.coins + 50 * prize.boosters.iter().filter(|&&it| it == Booster::Hammer).count() as u32
    });
    let trophies = ACHIEVEMENTS.iter().filter(|it| progress.has_collected(it)).map(|it| it.coins);
    chapters.chain(trophies).sum::<u32>() + 15 * progress.profile.trees_planted() as u32
}

/// Returns the last save that was completed, and the last that was begun.
fn play_until_killed(folder: &Path, random: &mut Random) -> [String; 2] {
    let mut victim = Command::new(env::current_exe().unwrap())
        .args(["kills::victim", "--exact", "--ignored", "--nocapture"])
        .env("FOLDER", folder)
        .env("UNSAVED_STEPS", random.below(MOST_UNSAVED_STEPS).to_string())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(victim.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut said = Vec::from_iter(lines.find(|line| line.starts_with("completed")));
    thread::sleep(Duration::from_micros(random.below(5_000) as u64));
    victim.kill().unwrap();
    victim.wait().unwrap();
    said.extend(lines);
    ["completed ", "began "].map(|word| {
        said.iter().rev().find_map(|line| line.strip_prefix(word)).unwrap_or_default().to_owned()
    })
}

#[test]
fn a_kill_loses_nothing_that_was_saved_and_leaves_a_game_that_can_be_played() {
    let kills = env::var("KILLS").map_or(KILLS_A_FOLDER, |count| count.parse().unwrap());
    let (mut folder, mut stars) = (tempdir().unwrap(), 0);
    let (mut games_resumed, mut most_prizes) = (0, 0);
    let awards = [GameId::Christmas, GameId::Car].map(|game| {
        let campaign = Campaign::of(game);
        let awards = awards_of(&campaign);
        (campaign, awards)
    });
    for kill in 0..kills {
        if kill % KILLS_A_FOLDER == 0 {
            (folder, stars) = (tempdir().unwrap(), 0);
        }
        let mut random = Random::new(kill, Stream::Bot);
        let last_saves = play_until_killed(folder.path(), &mut random);
        assert!(last_saves.contains(&digest(&fs::read(folder.path().join(SAVE)).unwrap())));

        let (_, mut progress, told) = open(folder.path());
        let profile = &progress.profile;
        assert!(told.is_none() && profile.total_stars() >= stars, "kill {kill}");
        stars = profile.total_stars();
        // Each level paid 55 for its three stars, and each hammer beyond the first three cost 50.
        let worth = profile.coins + 50 * (profile.stock(Booster::Hammer) - 3);
        let prizes = prizes_paid(&progress, &awards);
        assert_eq!(worth, 100 + 55 * stars as u32 / 3 + prizes, "kill {kill}");
        most_prizes = most_prizes.max(prizes);

        if let Some(game) = progress.board_game() {
            progress.play(best_visible_swap(game).unwrap().into(), &mut Silent).unwrap();
            games_resumed += 1;
        } else if let Some(attempt) = progress.car_attempt() {
            let chosen = car::Bot::Greedy.choose(attempt.game(), &mut random).unwrap();
            progress.drive(chosen, &mut |_| {}).unwrap();
            games_resumed += 1;
        }
    }
    assert!(most_prizes > 0, "no prize was paid");
    assert!(games_resumed > kills / 3, "{games_resumed} games were resumed");
    println!(
        "{kills} kills, {games_resumed} of them in the middle of a game, and up to {most_prizes} coins in prizes"
    );
}
