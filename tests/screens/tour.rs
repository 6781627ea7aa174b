//! A walk through every screen and dialog.

use serde_json::json;
use tinsel_traffic::any_level::GameId;
use tinsel_traffic::platform::Memory;

use crate::player::{Player, folder_after, launch, shipped};
use crate::support::{car_levels, lot, queues};

/// Each step is a label to tap, and the name of what that shows, if it is new.
const ROUTES: [&[(&str, &str)]; 3] = [
    &[
        ("Settings", "settings"),
        ("Import progress", "import"),
        ("Close", ""),
        ("Export progress", "exported"),
        ("OK", ""),
        ("About", "about"),
        ("Close", ""),
        ("Close", "home"),
        ("Shop", "shop"),
        ("Close", ""),
        ("Play Christmas Match 3", "christmas-map"),
        ("Play level 1", "briefing"),
        ("Play", "christmas-coach"),
        ("Frost Wave", "aiming"),
        ("Pause", "pause"),
        ("Give up", ""),
        ("Home", ""),
        ("Play Car Match", "car-map"),
        ("Blueprint Codex", "codex"),
        ("Corner Shop", "blueprint"),
        ("Close", ""),
        ("Map", ""),
        ("Play level 1", "car-briefing"),
        ("Play", "car-coach"),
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
        ("Give up", ""),
        ("Daily puzzle", "daily"),
        ("Play", "card"),
    ],
    &[
        ("Modes of Car Match", "car-menu"),
        ("Dispatcher Sprint", ""),
        ("4 players", ""),
        ("Seat 1 leads", "sprint-setup"),
        ("Start", "sprint"),
        ("Pause", "sprint-pause"),
        ("Abandon", ""),
        ("Traffic Jam Battle", "battle-setup"),
        ("Two players", "battle"),
        ("Pause", ""),
        ("Give up", ""),
        ("Traffic Jam Battle", ""),
        ("Hard", ""),
    ],
];

/// Calls `inspect` on each, with its name. `settings` are switched on first.
pub fn tour(settings: &[&str], inspect: impl Fn(&Player, &str)) {
    for route in ROUTES {
        let player = Player::launch(launch(Memory::default()));
        player.taps(&[&["Settings"], settings, &["Close"]].concat());
        for (label, name) in route {
            player.tap(label);
            if !name.is_empty() {
                inspect(&player, name);
                player.resize(390.0, 844.0);
            }
        }
        if player.sees("Second lot") {
            player.wait(60.0);
            inspect(&player, "standings");
        }
    }
    let folder = folder_after(GameId::Christmas, 20, false);
    let player = Player::with_folder(folder.path());
    player.tap("Play Christmas Match 3");
    player.wait(1.0);
    inspect(&player, "award");
    std::fs::write(folder.path().join("save.json"), "{").unwrap();
    inspect(&Player::with_folder(folder.path()), "notice");
    inspect(&Player::trying(shipped(165)), "christmas-level");
    inspect(&Player::trying(car_levels().pop().unwrap()), "car-level");
    for (moves, name) in [(2, "car-defeat"), (3, "car-victory")] {
        let fields = json!({"moves": moves, "tow_trucks": 1});
        let player = Player::trying(lot(&queues(&["red sedan"]), fields));
        player.taps(&["f1", "e1", "d1"][..moves]);
        player.wait(6.0);
        inspect(&player, name);
    }
    for (goal, name) in [(1, "victory"), (900_000, "defeat")] {
        let player = Player::trying_board("", json!({"moves": 1, "goals": {"score": goal}}));
        player.drag("g7", "g6");
        player.wait(6.0);
        inspect(&player, name);
    }
}
