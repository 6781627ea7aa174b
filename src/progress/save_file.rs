//! The bytes of `save.json`. Every version ever released must still decode; the files in
//! `tests/fixtures/saves` hold that.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Progress;
use super::attempt::Attempt;
use super::profile::Profile;

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct SaveFile<P, A> {
    version: u64,
    profile: P,
    christmas_game: Option<A>,
}

pub(super) enum Decoded {
    Whole(Box<Progress>),
    /// The game in progress is read apart, so that damage to it costs no star or coin.
    WithoutGame(Profile),
    Newer,
    Damaged,
}

pub(super) fn encode(progress: &Progress) -> serde_json::Result<Vec<u8>> {
    let christmas_game = progress.attempt.as_ref().filter(|attempt| attempt.is_open());
    serde_json::to_vec_pretty(&SaveFile {
        version: VERSION,
        profile: &progress.profile,
        christmas_game,
    })
}

pub(super) fn decode(bytes: &[u8]) -> Decoded {
    let text = crate::text::decode(bytes).unwrap_or_default();
    let Ok(json) = serde_json::from_str::<Value>(&text) else { return Decoded::Damaged };
    match json.get("version").and_then(Value::as_u64) {
        Some(VERSION) => {}
        Some(version) if version > VERSION => return Decoded::Newer,
        _ => return Decoded::Damaged,
    }
    let Ok(SaveFile::<Profile, Value> { profile, christmas_game, .. }) =
        serde_json::from_value(json)
    else {
        return Decoded::Damaged;
    };
    if profile.christmas.values().any(|record| record.stars > 3) {
        return Decoded::Damaged;
    }
    match christmas_game.map(serde_json::from_value::<Attempt>).transpose() {
        Ok(attempt) => Decoded::Whole(Box::new(Progress {
            profile,
            attempt: attempt.filter(Attempt::is_open),
        })),
        Err(_) => Decoded::WithoutGame(profile),
    }
}
