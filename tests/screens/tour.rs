//! A walk through every screen and dialog.

use serde_json::{Value, json};
use tinsel_traffic::any_level::{AnyLevel, GameId};
use tinsel_traffic::app::Launch;
use tinsel_traffic::car::{Battle, BattleMatch, Skill};
use tinsel_traffic::christmas::GROWTH_A_TREE;
use tinsel_traffic::platform::{Folder, Memory, Storage};
use tinsel_traffic::progress::{Campaign, Origin, Progress, blueprints, daily_level};
use tinsel_traffic::save::export;

use crate::calm::grown;
use crate::player::{Player, december, folder_after, folder_with, launch, saved, shipped};
use crate::rivals::winning_line;
use crate::support::{car_levels, drawn, level, lose, lot, queues, win_any};

/// Phones either way up, split screens, a tablet either way up, and a desktop.
pub const SIZES: [(f32, f32); 10] = [
    (360.0, 640.0),
    (390.0, 844.0),
    (844.0, 390.0),
    (640.0, 360.0),
    (390.0, 410.0),
    (412.0, 400.0),
    (340.0, 340.0),
    (820.0, 1180.0),
    (1180.0, 820.0),
    (1440.0, 900.0),
];

/// Each step is a label to tap, and the name of what that shows, if it is new.
pub const ROUTES: [&[(&str, &str)]; 4] = [
    &[
        ("Settings", "settings"),
        ("Import progress", "import"),
        ("Close", ""),
        ("Export progress", "exported"),
        ("OK", ""),
        ("Language", "language"),
        ("Close", ""),
        ("About", "about"),
        ("Close", ""),
        ("Close", "home"),
        ("Shop", "shop"),
        ("Car tools", "tool-shop"),
        ("Close", ""),
        ("Map of Christmas Match 3", "christmas-map"),
        ("Level 1", "briefing"),
        ("Play", ""),
        ("Let's go", "christmas-coach"),
        ("Pause", "pause"),
        ("Leave", ""),
        ("Home", ""),
        ("Map of Car Match", "car-map"),
        ("Blueprint Codex", "codex"),
        ("Corner Shop", "blueprint"),
        ("Close", ""),
        ("Map", ""),
        ("Level 1", "car-briefing"),
        ("Play", ""),
        ("Let's go", "car-coach"),
        ("Tools", "toolbox"),
        ("Close", ""),
        ("Hint", ""),
        ("Pause", "car-pause"),
        ("Give up", "confirm"),
    ],
    &[
        ("Modes of Christmas Match 3", "christmas-menu"),
        ("How to play", "rules"),
        ("Close", ""),
        ("Relaxed Holiday", "zen"),
        ("Options", "zen-options"),
        ("Leave", ""),
        ("Countdown Chaos", "chaos-scores"),
        ("Start", "chaos"),
        ("Pause", ""),
        ("Leave", ""),
        ("Your forest", "empty-forest"),
        ("Back", ""),
        ("Home", ""),
        ("Daily puzzles of Christmas Match 3", "calendar"),
        ("Play today's puzzle", "daily"),
        ("Play", "card"),
    ],
    &[
        ("Trophies", "trophies"),
        ("Records", "records"),
        ("Home", ""),
        ("Gearshift City", "bare-city"),
        ("Paints", "paint-shop"),
        ("Close", ""),
        ("Play level 1", "story"),
    ],
    &[
        ("Modes of Car Match", "car-menu"),
        ("Sunday Drive", "sunday-drive"),
        ("Pause", "drive-pause"),
        ("Leave", ""),
        ("Dispatcher Sprint", ""),
        ("4 players", ""),
        ("Who has seat 2", "rival-choice"),
        ("Granny Mabel", ""),
        ("This rival", ""),
        ("Seat 1 leads", "sprint-setup"),
        ("Start", ""),
        ("Pause", "sprint-pause"),
        ("Abandon", ""),
        ("Traffic Jam Battle", "battle-setup"),
        ("Two players", "battle"),
        ("Pause", "battle-pause"),
        ("Leave", ""),
        ("Traffic Jam Battle", ""),
        ("The Baroness", ""),
        ("Race!", "computer-battle"),
    ],
];

/// Starts from a save, with `settings` switched on.
pub fn resume(settings: &[&str], prepare: impl FnOnce(&mut Progress)) -> Player {
    let mut progress = Progress::default();
    switch_on(settings, &mut progress);
    prepare(&mut progress);
    let mut memory = Memory::default();
    memory.write("save.json", &export(&progress)).unwrap();
    Player::launch(launch(memory))
}

fn switch_on(settings: &[&str], progress: &mut Progress) {
    progress.profile.settings.larger_text = settings.contains(&"Larger text");
    progress.profile.settings.left_handed = settings.contains(&"Left-handed");
}

pub fn playing(settings: &[&str], level: impl Into<AnyLevel>, origin: Origin) -> Player {
    let player = resume(settings, |progress| {
        progress.profile.coins = 12_345;
        match level.into() {
            AnyLevel::Christmas(it) => {
                let seed = it.solution().map_or(1, |solution| solution.seed);
                progress.start_christmas_level(*it, origin, seed, Default::default());
            }
            AnyLevel::Car(it) => progress.start_car_level(*it, origin),
        }
    });
    for label in ["Resume", "Let's go", "Got it"] {
        if player.sees(label) {
            player.tap(label);
        }
    }
    player
}

/// Four players, with names as long as they can be.
pub fn in_sprint(blueprint: &str, settings: &[&str]) -> Player {
    let player = sprint_setup(blueprint, settings);
    player.tap("Start");
    player
}

fn sprint_setup(blueprint: &str, settings: &[&str]) -> Player {
    let player = resume(settings, |progress| {
        let setup = &mut progress.profile.sprint_setup;
        setup.set_seat_count(4);
        (setup.blueprint, setup.lead, setup.has_timer) = (blueprint.into(), Some(0), true);
        for (seat, name) in
            setup.seats.iter_mut().zip(["Father Christmas", "Jo", "Sugar Plum Fairy"])
        {
            seat.computer = None;
            seat.rename(name);
        }
        setup.seats[3].computer = Some(Skill::Champion);
    });
    player.taps(&["Modes of Car Match", "Dispatcher Sprint"]);
    player
}

/// Calls `inspect` on each, with its name. `settings` are switched on first.
pub fn tour(settings: &[&str], mut inspect: impl FnMut(&Player, &str)) {
    let mut visit = |player: &Player, name: &str| {
        inspect(player, name);
        player.resize(390.0, 844.0);
    };
    for route in ROUTES {
        let player = resume(settings, |_| {});
        for (label, name) in route {
            player.drag(label, label);
            player.wait(0.4);
            if !name.is_empty() {
                visit(&player, name);
            }
        }
        if player.sees("Second lot") {
            player.wait(60.0);
            visit(&player, "standings");
        }
    }
    veterans(settings, &mut visit);
    builders(settings, &mut visit);
    race_won(settings, &mut visit);
    levels(settings, &mut visit);
}

/// Long names and large numbers.
fn veterans(settings: &[&str], visit: &mut impl FnMut(&Player, &str)) {
    let folder = folder_after(GameId::Christmas, 20, false);
    let mut progress = saved(folder.path());
    switch_on(settings, &mut progress);
    progress.profile.coins = 12_345;
    for day in 9..=24 {
        let level = daily_level(GameId::Christmas, december(day));
        win_any(&mut progress, &level);
    }
    let folder = folder_with(&progress);
    let player = Player::launch(launch(Folder::new(folder.path())));
    visit(&player, "veteran-home");
    player.tap("Modes of Christmas Match 3");
    visit(&player, "veteran-menu");
    player.tap("North Pole Campaign");
    player.wait(1.0);
    visit(&player, "award");
    player.tap("Collect");
    visit(&player, "veteran-map");
    drop(player);

    // Left open over midnight.
    let daily = daily_level(GameId::Christmas, december(25));
    let solution = daily.as_christmas().unwrap().solution().unwrap();
    progress.start_christmas_level(
        daily.as_christmas().unwrap().clone(),
        Origin::Daily,
        solution.seed,
        Default::default(),
    );
    let later = folder_with(&progress);
    let player = Player::launch(Launch {
        today: Box::new(|| december(26)),
        ..launch(Folder::new(later.path()))
    });
    if player.sees("Got it") {
        player.tap("Got it");
    }
    visit(&player, "old-daily");
    for &swap in &solution.swaps {
        player.swap(swap);
        player.wait_for_rest();
    }
    player.wait(2.0);
    visit(&player, "daily-victory");
    drop(player);

    std::fs::write(folder.path().join("save.json"), "{").unwrap();
    visit(&Player::with_folder(folder.path()), "notice");

    let player = sprint_setup("grand-interchange", settings);
    visit(&player, "named-sprint-setup");
    player.tap("Start");
    player.click(player.free_vehicles("Lot")[0].1);
    player.wait_for_rest();
    visit(&player, "sprint");
    player.taps(&["Pause", "Abandon"]);
    visit(&player, "abandon");
}

fn race_won(settings: &[&str], visit: &mut impl FnMut(&Player, &str)) {
    let player = resume(settings, |progress| {
        let battle = Battle::deal(blueprints(), &[], 1);
        progress.start_battle(BattleMatch::new(battle, Some(Skill::Steady), 1));
        progress.pass_battle_time(3000);
        for cell in winning_line() {
            progress.play_battle(0, cell.parse().unwrap(), &mut |_| {}).unwrap();
        }
        progress.pass_battle_time(100);
    });
    player.wait(1.0);
    assert!(player.sees("Next: Granny Mabel"));
    visit(&player, "race-won");
}

/// The worlds and the forest in full.
fn builders(settings: &[&str], visit: &mut impl FnMut(&Player, &str)) {
    let player = resume(settings, |progress| {
        for campaign in [GameId::Christmas, GameId::Car].map(Campaign::of) {
            for level in campaign.levels() {
                win_any(progress, level);
                campaign.collect_award(&mut progress.profile);
            }
            while campaign.build(&mut progress.profile).is_some() {}
        }
    });
    visit(&player, "finished-home");
    for (label, name) in [
        ("Santa's Village", "village"),
        ("Gearshift City", "city"),
        ("Trophies", "earned-trophies"),
    ] {
        player.tap(label);
        visit(&player, name);
        player.tap("Home");
    }
    drop(player);
    let player = resume(settings, |progress| progress.merge(&grown(23, GROWTH_A_TREE)));
    player.wait(2.5);
    visit(&player, "lit-tree");
    player.taps(&["Plant", "Options", "Forest"]);
    visit(&player, "forest");
    drop(player);
    visit(
        &resume(settings, |progress| progress.merge(&grown(3, GROWTH_A_TREE * 4 / 5))),
        "later-zen",
    );
}

fn levels(settings: &[&str], visit: &mut impl FnMut(&Player, &str)) {
    let player = resume(settings, |progress| (0..3).for_each(|_| lose(progress, &shipped(20))));
    player.wait(2.0);
    visit(&player, "gift");
    drop(player);
    let player = playing(settings, shipped(165), Origin::File);
    visit(&player, "christmas-level");
    player.tap("Sleigh Swap");
    visit(&player, "aiming");
    drop(player);
    visit(&playing(settings, shipped(129), Origin::Campaign), "long-name");
    visit(&playing(settings, car_levels().pop().unwrap(), Origin::Campaign), "car-level");
    let vehicles = format!("{}, b1 ambulance east within1", queues(&["red sedan"]));
    let player = playing(settings, lot(&vehicles, json!({"tow_trucks": 1})), Origin::File);
    player.tap("Pause");
    visit(&player, "pause-with-truck");
    player.taps(&["Resume", "f1"]);
    player.wait(6.0);
    visit(&player, "late");
    drop(player);
    let four_kinds = ["red compact", "blue compact", "green compact", "pink compact"];
    let player = playing(settings, lot(&queues(&four_kinds), json!({})), Origin::File);
    player.taps(&["Tools", "Buy and use Eighth Slot"]);
    visit(&player, "eighth-slot");
    drop(player);
    let lots: [(&[&str], u32, &[&str], &str); 3] = [
        (&["red sedan"], 2, &["f1", "e1"], "car-defeat"),
        (&["red sedan"], 3, &["f1", "e1", "d1"], "car-victory"),
        (&four_kinds, 18, &["f1", "f2", "f3", "e1", "e2", "e3", "f4"], "gridlock"),
    ];
    for (kinds, moves, cells, name) in lots {
        let fields = json!({"moves": moves, "tow_trucks": 1});
        let player = playing(settings, lot(&queues(kinds), fields), Origin::File);
        player.taps(cells);
        player.wait(6.0);
        visit(&player, name);
        if name == "gridlock" {
            player.tap("Look at the lot");
            visit(&player, "looking-at-lot");
        }
    }
    let many_goals = json!({"score": 900_000, "collect": {"bauble": 120, "cane": 99, "tree": 45}});
    let boards: [(Value, &str); 3] = [
        (json!({"moves": 1, "goals": {"score": 1}}), "victory"),
        (json!({"moves": 1, "goals": many_goals}), "defeat"),
        (json!({"moves": 9, "goals": many_goals}), "many-goals"),
    ];
    for (fields, name) in boards {
        let player = playing(settings, level(&drawn(""), fields), Origin::File);
        player.drag("g7", "g6");
        player.wait(6.0);
        visit(&player, name);
        if name == "defeat" {
            player.tap("Look at the board");
            visit(&player, "looking");
        }
        if name == "many-goals" {
            player.taps(&["Pause", "Restart"]);
            visit(&player, "restart");
        }
    }
}
