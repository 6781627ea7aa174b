//! The bytes of `save.json`. Every version ever released must still decode; the files in
//! `tests/fixtures/saves` hold that.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Progress;
use super::attempt::Attempt;
use super::modes::{Lasting, Run};
use super::profile::Profile;
use super::shift::Shift;
use crate::car::Sprint;
use crate::christmas::Zen;
use crate::{json_text, text};

const VERSION: u64 = 1;

/// All that could be read of a file.
pub(super) struct Decoded {
    pub progress: Progress,
    pub state: Soundness,
    pub is_newer: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Soundness {
    Useless,
    PartOfProfile,
    /// Each game is read apart, so that damage to one costs no other, and no star or coin.
    WholeProfile,
    Whole,
}

/// The most precious first, since a file that is cut short is read as far as it goes.
#[derive(Serialize)]
struct SaveFile<'a> {
    version: u64,
    profile: &'a Profile,
    zen_game: Option<&'a Zen>,
    sprint_game: Option<&'a Sprint>,
    christmas_game: Option<&'a Attempt>,
    car_game: Option<&'a Shift>,
    chaos_game: Option<&'a Run>,
    open: Option<Lasting>,
}

pub(super) fn encode(progress: &Progress) -> serde_json::Result<Vec<u8>> {
    serde_json::to_vec_pretty(&SaveFile {
        version: VERSION,
        profile: &progress.profile,
        zen_game: progress.zen.as_ref(),
        sprint_game: progress.unfinished_sprint(),
        christmas_game: progress.attempt().filter(|attempt| attempt.is_open()),
        car_game: progress.shift().filter(|shift| shift.is_open()),
        chaos_game: progress.run().filter(|run| !run.chaos.is_over()),
        open: progress.open,
    })
}

pub(super) fn decode(bytes: &[u8]) -> Decoded {
    let text = text::decode(bytes).unwrap_or_else(|fault| fault.good_part.into());
    let (json, is_intact) = match serde_json::from_str::<Value>(&text) {
        Ok(json) => (json, true),
        Err(_) => (serde_json::from_str(&json_text::sound_start(&text)).unwrap_or_default(), false),
    };
    let version = json["version"].as_u64();
    let is_ours = version == Some(VERSION);
    // Fields are optional, so one that was cut off goes unnoticed unless something follows it.
    let is_profile_uncut = is_intact || json.get("zen_game").is_some();
    let whole_profile = read_profile(&json["profile"]).filter(|_| is_ours && is_profile_uncut);
    let mut games = Games { json: &json, are_whole: is_intact };
    let progress = Progress {
        attempt: games.read("christmas_game").filter(Attempt::is_open),
        shift: games.read("car_game").filter(Shift::is_open),
        run: games.read("chaos_game").filter(|run: &Run| !run.chaos.is_over()),
        zen: games.read("zen_game"),
        sprint: games.read("sprint_game").filter(|sprint: &Sprint| !sprint.is_over()),
        open: games.read("open"),
        profile: whole_profile.clone().unwrap_or_else(|| salvage_profile(&json["profile"])),
    };
    let state = match whole_profile {
        Some(_) if games.are_whole => Soundness::Whole,
        Some(_) => Soundness::WholeProfile,
        None if progress == Progress::default() => Soundness::Useless,
        None => Soundness::PartOfProfile,
    };
    Decoded { progress: progress.with_one_game_in_play(), state, is_newer: version > Some(VERSION) }
}

fn read_profile(json: &Value) -> Option<Profile> {
    Profile::deserialize(json).ok().filter(Profile::is_plausible)
}

/// A new player's profile, with each field of `saved` that is sound, or each sound entry of it.
fn salvage_profile(saved: &Value) -> Profile {
    let mut kept = json!(Profile::default());
    for (field, value) in saved.as_object().into_iter().flatten() {
        let mut trial = json!(Profile::default());
        let mut fits = |value: Value| {
            trial[field] = value;
            read_profile(&trial).is_some()
        };
        let mut value = value.clone();
        if !fits(value.clone()) {
            match &mut value {
                Value::Object(entries) => entries.retain(|key, entry| fits(json!({key: entry}))),
                Value::Array(entries) => entries.retain(|entry| fits(json!([entry]))),
                _ => {}
            }
        }
        if fits(value.clone()) {
            kept[field] = value;
        }
    }
    read_profile(&kept).unwrap_or_default()
}

struct Games<'a> {
    json: &'a Value,
    are_whole: bool,
}

impl Games<'_> {
    /// `None` if the part is absent, or damaged.
    fn read<T: DeserializeOwned>(&mut self, name: &str) -> Option<T> {
        let part = Option::<T>::deserialize(&self.json[name]);
        self.are_whole &= part.is_ok();
        part.ok().flatten()
    }
}
