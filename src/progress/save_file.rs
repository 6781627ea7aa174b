//! The bytes of `save.json`. Every version ever released must still decode; the files in
//! `tests/fixtures/saves` hold that.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::Progress;
use super::attempt::Attempt;
use super::modes::Run;
use super::profile::Profile;
use super::shift::Shift;

const VERSION: u64 = 1;

pub(super) enum Decoded {
    Whole(Box<Progress>),
    /// Each game is read apart, so that damage to one costs no other, and no star or coin.
    WithoutGame(Box<Progress>),
    Newer,
    Damaged,
}

pub(super) fn encode(progress: &Progress) -> serde_json::Result<Vec<u8>> {
    serde_json::to_vec_pretty(&json!({
        "version": VERSION,
        "profile": progress.profile,
        "christmas_game": progress.attempt().filter(|attempt| attempt.is_open()),
        "car_game": progress.shift().filter(|shift| shift.is_open()),
        "chaos_game": progress.run().filter(|run| !run.chaos.is_over()),
        "zen_game": progress.zen,
        "sprint_game": progress.unfinished_sprint(),
        "open": progress.open,
    }))
}

pub(super) fn decode(bytes: &[u8]) -> Decoded {
    let text = crate::text::decode(bytes).unwrap_or_default();
    let Ok(json) = serde_json::from_str::<Value>(&text) else { return Decoded::Damaged };
    match json["version"].as_u64() {
        Some(VERSION) => {}
        Some(version) if version > VERSION => return Decoded::Newer,
        _ => return Decoded::Damaged,
    }
    let Some(profile) = Profile::deserialize(&json["profile"]).ok().filter(Profile::is_plausible)
    else {
        return Decoded::Damaged;
    };
    let mut parts = Parts { json, is_whole: true };
    let progress = Box::new(Progress {
        profile,
        attempt: parts.read("christmas_game").filter(Attempt::is_open),
        shift: parts.read("car_game").filter(Shift::is_open),
        run: parts.read("chaos_game").filter(|run: &Run| !run.chaos.is_over()),
        zen: parts.read("zen_game"),
        sprint: parts.read("sprint_game"),
        open: parts.read("open"),
    });
    if parts.is_whole { Decoded::Whole(progress) } else { Decoded::WithoutGame(progress) }
}

struct Parts {
    json: Value,
    is_whole: bool,
}

impl Parts {
    /// `None` if the part is absent, or damaged.
    fn read<T: DeserializeOwned>(&mut self, name: &str) -> Option<T> {
        let part = Option::<T>::deserialize(&self.json[name]);
        self.is_whole &= part.is_ok();
        part.ok().flatten()
    }
}
