//! `level-tool generate`

use std::path::PathBuf;

use serde_json::Value;
use tinsel_traffic::car::{Blueprint, Level, Recipe, Unbuildable, generate};
use tinsel_traffic::level_file;

use crate::files::blame;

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
    /// Vehicles on the blueprint's upper decks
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
    /// Moves allowed beyond the solution's
    #[arg(long, default_value_t = 5, value_name = "N")]
    slack: u32,
    /// Make a quota level with this many moves
    #[arg(long, value_name = "N")]
    quota_moves: Option<u32>,
    /// Positions that the solver may look at when it sets the stars
    #[arg(long, default_value_t = 1_000_000, value_name = "N")]
    effort: usize,
}

pub fn run(options: Options) -> Result<String, String> {
    let path = &options.blueprint;
    let blueprint = level_file::read(path).and_then(|text| Blueprint::parse(&text));
    let blueprint = blueprint.map_err(|error| blame(path, error))?;
    let recipe = Recipe {
        name: options.name,
        id: options.id,
        sets: options.sets,
        heavy_sets: options.heavy_sets,
        kinds: options.kinds.unwrap_or(options.sets.min(12)),
        hold: options.hold,
        upper: options.upper,
        hypercars: options.hypercars,
        parked_tows: options.parked_tows,
        tow_trucks: options.tow_trucks,
        cargo: options.cargo,
        sightlines: options.sightlines,
        slack: options.slack,
        quota_moves: options.quota_moves,
        effort: options.effort,
    };
    let level = generate(&blueprint, &recipe, options.seed).map_err(|error| match error {
        Unbuildable::NoRoom => blame(path, error),
        Unbuildable::Recipe(_) | Unbuildable::Level(_) => crate::bad_usage("recipe", error),
    })?;
    lay_out(&level).map_err(|error| error.to_string())
}

/// A field to a line, and a vehicle to a line, so that the file is easy to edit.
fn lay_out(level: &Level) -> serde_json::Result<String> {
    const ORDER: &str = "version game id name blueprint size exits walls tow_trucks sightlines \
                         moves goal stars vehicles solution";
    let fields = serde_json::to_value(level)?;
    let line = |name: &str| {
        let text = match fields.get(name)? {
            Value::Array(vehicles) if name == "vehicles" => {
                let lines: Vec<String> =
                    vehicles.iter().map(|vehicle| format!("    {vehicle}")).collect();
                format!("[\n{}\n  ]", lines.join(",\n"))
            }
            value => value.to_string(),
        };
        Some(format!("  \"{name}\": {text}"))
    };
    Ok(format!("{{\n{}\n}}\n", ORDER.split(' ').filter_map(line).collect::<Vec<_>>().join(",\n")))
}
