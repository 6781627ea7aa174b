//! `level-tool generate`

use std::ops::RangeInclusive;
use std::path::PathBuf;

use tinsel_traffic::car::{Blueprint, Recipe, Unbuildable, generate};
use tinsel_traffic::difficulty::Difficulty;
use tinsel_traffic::level_file;
use tinsel_traffic::level_writer::lay_out;

use crate::files::blame;
use crate::limits::effort;

#[derive(clap::Args)]
pub struct Options {
    /// The blueprint file to fill
    blueprint: PathBuf,
    /// The same seed and recipe make the same lot
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    /// The level's name [default: the blueprint's]
    #[arg(long)]
    name: Option<String>,
    /// The level's permanent id
    #[arg(long)]
    id: Option<String>,
    /// The district that the level belongs to
    #[arg(long)]
    chapter: Option<String>,
    /// The level's part in its campaign: opening, introduction, breather, ordinary or hard
    #[arg(long, default_value = "ordinary", value_parser = |word: &str| serde_json::from_value::<Difficulty>(word.into()))]
    difficulty: Difficulty,
    /// Sets of three vehicles
    #[arg(long, default_value_t = 4, value_name = "N")]
    sets: usize,
    /// How many of the sets are SUVs and vans
    #[arg(long, default_value_t = 0, value_name = "N")]
    heavy_sets: usize,
    /// Different kinds among the sets [default: one a set, up to 12]
    #[arg(long, value_name = "N")]
    kinds: Option<usize>,
    /// The most vehicles that the planned line keeps in the bay, 2 to 6
    #[arg(long, default_value_t = 4, value_name = "N")]
    hold: usize,
    /// About how many vehicles are free at a time
    #[arg(long, default_value_t = 6, value_name = "N")]
    choice: usize,
    /// Stalls to fill on the blueprint's upper decks
    #[arg(long, default_value_t = 0, value_name = "N")]
    upper: usize,
    /// Wildcard vehicles
    #[arg(long, default_value_t = 0, value_name = "N")]
    hypercars: usize,
    /// Tow trucks on the lot
    #[arg(long, default_value_t = 0, value_name = "N")]
    parked_tows: usize,
    /// Tow trucks in the dock
    #[arg(long, default_value_t = 0, value_name = "N")]
    tow_trucks: u32,
    /// Vans with a cargo token, as far as there are vans
    #[arg(long, default_value_t = 0, value_name = "N")]
    cargo: usize,
    /// Vans hide the blocked vehicles beside them
    #[arg(long)]
    sightlines: bool,
    /// Cars that cannot reverse
    #[arg(long, default_value_t = 0, value_name = "N")]
    one_ways: usize,
    /// Ambulances, which take two stalls each
    #[arg(long, default_value_t = 0, value_name = "N")]
    ambulances: usize,
    /// Cars that wait inside each of the blueprint's garages
    #[arg(long, default_value_t = tinsel_traffic::car::GARAGE_ROOM, value_name = "N")]
    queue: usize,
    /// Moves allowed beyond the solution's; an undo takes two
    #[arg(long, default_value_t = tinsel_traffic::car::USUAL_SLACK, value_name = "N")]
    slack: u32,
    /// Make a quota level with this many moves
    #[arg(long, value_name = "N")]
    quota_moves: Option<u32>,
    /// The quota, as a share of the most that the solver can score
    #[arg(long, default_value_t = 65, value_name = "PERCENT", requires = "quota_moves")]
    quota_share: u8,
    /// Repaint the lot, or lower its quota, until the greedy bot wins about this often, or within LOW-HIGH
    #[arg(long, value_name = "PERCENT", value_parser = wins)]
    greedy_wins: Option<RangeInclusive<u8>>,
    /// The same for the planner, who looks one set ahead
    #[arg(long, value_name = "PERCENT", value_parser = wins)]
    planner_wins: Option<RangeInclusive<u8>>,
    /// Repaint the lot until the planner wins at most 10%
    #[arg(long, conflicts_with_all = ["planner_wins", "quota_moves"])]
    outwit_planner: bool,
    /// Keep only a lot where three stars need a combo, and which the expert wins
    #[arg(long)]
    campaign: bool,
    /// Positions that the solver may look at when it sets the stars
    #[arg(long, default_value_t = 1_000_000, value_name = "N", value_parser = effort())]
    effort: usize,
}

/// One figure stands for five points either side of it.
fn wins(text: &str) -> Result<RangeInclusive<u8>, String> {
    let percent = |text: &str| {
        let number = text.trim().parse().ok().filter(|&number: &u8| number <= 100);
        number.ok_or("write a percentage up to 100, as in 60, or two, as in 50-80")
    };
    Ok(match text.split_once('-') {
        Some((low, high)) => percent(low)?..=percent(high)?,
        None => percent(text).map(|it| it.saturating_sub(5)..=(it + 5).min(100))?,
    })
}

pub fn run(options: Options) -> Result<String, String> {
    let path = &options.blueprint;
    let blueprint = level_file::read(path).and_then(|text| Blueprint::parse(&text));
    let blueprint = blueprint.map_err(|error| blame(path, error))?;
    let recipe = Recipe {
        name: options.name,
        id: options.id,
        chapter: options.chapter,
        difficulty: options.difficulty,
        sets: options.sets,
        heavy_sets: options.heavy_sets,
        kinds: options.kinds.unwrap_or(options.sets.min(12)),
        hold: options.hold,
        choice: options.choice,
        upper: options.upper,
        hypercars: options.hypercars,
        parked_tows: options.parked_tows,
        tow_trucks: options.tow_trucks,
        cargo: options.cargo,
        sightlines: options.sightlines,
        one_ways: options.one_ways,
        ambulances: options.ambulances,
        queue: options.queue,
        slack: options.slack,
        quota_moves: options.quota_moves,
        quota_share: options.quota_share,
        greedy_wins: options.greedy_wins,
        planner_wins: options.planner_wins.or(options.outwit_planner.then_some(0..=10)),
        is_fair: true,
        is_for_campaign: options.campaign,
        effort: options.effort,
    };
    let level = generate(&blueprint, &recipe, options.seed).map_err(|error| match error {
        Unbuildable::NoRoom { .. } | Unbuildable::NoneFit => blame(path, error),
        Unbuildable::Recipe(_) | Unbuildable::Level(_) => crate::bad_usage("recipe", error),
    })?;
    Ok(lay_out(&level.into()))
}
