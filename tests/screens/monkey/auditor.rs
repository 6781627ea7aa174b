//! Keeps the monkey's save, and accounts for every coin that comes in by the prices in the manual.

use std::io;
use std::sync::{Arc, Mutex};

use serde_json::Value;
use slint::ComponentHandle;
use tinsel_traffic::car::Skill;
use tinsel_traffic::platform::Storage;
use tinsel_traffic::progress::ACHIEVEMENTS;
use tinsel_traffic_ui::{Award, Screen, Shell};

use crate::player::Player;

/// Every `save.json` since the last check, after the one that was checked.
#[derive(Clone, Default)]
pub struct Saves(Arc<Mutex<Vec<Vec<u8>>>>);

impl Storage for Saves {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.lock().unwrap().last().filter(|_| name == "save.json").cloned())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        assert!(!name.contains("damaged"), "the save was found damaged");
        self.0.lock().unwrap().extend((name == "save.json").then(|| bytes.to_vec()));
        Ok(())
    }
}

#[derive(Default)]
pub struct Auditor {
    saves: Saves,
    coins: i64,
    award_on_offer: i64,
}

fn parsed(bytes: &[u8]) -> Value {
    serde_json::from_slice(bytes).unwrap()
}

fn number(value: &Value) -> i64 {
    value.as_i64().unwrap_or_default()
}

impl Auditor {
    pub fn with_save(bytes: &[u8]) -> Self {
        let coins = number(&parsed(bytes)["profile"]["coins"]);
        Self { saves: Saves(Arc::new(Mutex::new(vec![bytes.to_vec()]))), coins, award_on_offer: 0 }
    }

    pub fn storage(&self) -> Saves {
        self.saves.clone()
    }

    pub fn has_level_in_play(&self) -> bool {
        let save = parsed(self.saves.0.lock().unwrap().last().unwrap());
        save["christmas_game"].is_object() || save["car_game"].is_object()
    }

    /// Says whether coins have come in.
    pub fn check(&mut self, player: &Player) -> bool {
        let (mut saves, coins) = (self.saves.0.lock().unwrap(), player.coins().into());
        let has_gained = coins > self.coins;
        if coins != self.coins {
            let screen = player.app.window().global::<Shell>().get_screen();
            let saves: Vec<Value> = saves.iter().map(|bytes| parsed(bytes)).collect();
            let purse = |save: &Value| number(&save["profile"]["coins"]);
            assert_eq!(purse(saves.last().unwrap()), coins, "the screen and the save differ");
            for step in saves.windows(2).filter(|step| purse(&step[1]) > purse(&step[0])) {
                let gain = purse(&step[1]) - purse(&step[0]);
                assert!(
                    self.causes(&step[0], &step[1], screen).contains(&gain),
                    "{gain} coins on {screen:?}"
                );
            }
        }
        let checked = saves.len() - 1;
        saves.drain(..checked);
        self.coins = coins;
        self.award_on_offer = player.app.window().global::<Award>().get_coins().into();
        has_gained
    }

    fn prize(&self, key: &str) -> i64 {
        let achievement = ACHIEVEMENTS.iter().find(|it| key == format!("achievement-{}", it.id));
        let rung =
            Skill::ALL.iter().position(|it| key.ends_with(&format!("-against-{}", it.name())));
        let coins = achievement.map(|it| it.coins.into()).or(rung.map(|it| 25 * (it as i64 + 1)));
        coins.unwrap_or(self.award_on_offer)
    }

    /// What a step from one save to the next might have paid.
    fn causes(&self, before: &Value, after: &Value, screen: Screen) -> Vec<i64> {
        let [had, has] = [before, after].map(|save| save["profile"]["awards"].as_array().unwrap());
        if had != has {
            let new = has.iter().filter(|it| !had.contains(it));
            return vec![new.map(|key| self.prize(key.as_str().unwrap())).sum()];
        }
        let [old, new] = [before, after].map(|save| number(&save["profile"]["trees_planted"]));
        if new > old {
            return vec![15 * (new - old)];
        }
        let games = [("christmas", Screen::Board), ("car", Screen::Lot)];
        let Some((game, _)) = games.iter().find(|(_, it)| *it == screen) else { return Vec::new() };
        let (ended, goes_on) = (&before[format!("{game}_game")], &after[format!("{game}_game")]);
        let Some(id) = ended["level"]["id"].as_str().filter(|_| goes_on.is_null()) else {
            return Vec::new();
        };
        let [old, new] = [before, after].map(|save| number(&save["profile"][game][id]["stars"]));
        let win = (new > 0).then_some(if old == 0 { 25 } else { 10 } + 10 * (new - old));
        let refund_for_a_dead_board = number(&ended["outlay"]["coins"]);
        win.into_iter().chain([refund_for_a_dead_board]).collect()
    }
}
