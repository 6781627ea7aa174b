//! The bytes of `save.json`. Every version ever released must still decode; the files in
//! `tests/fixtures/saves` hold that.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Progress;
use super::attempt::Attempt;
use super::profile::Profile;
use super::shift::Shift;

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct SaveFile<P, A, S> {
    version: u64,
    profile: P,
    christmas_game: Option<A>,
    car_game: Option<S>,
}

pub(super) enum Decoded {
    Whole(Box<Progress>),
    /// The game in progress is read apart, so that damage to it costs no star or coin.
    WithoutGame(Profile),
    Newer,
    Damaged,
}

pub(super) fn encode(progress: &Progress) -> serde_json::Result<Vec<u8>> {
    serde_json::to_vec_pretty(&SaveFile {
        version: VERSION,
        profile: &progress.profile,
        christmas_game: progress.attempt().filter(|attempt| attempt.is_open()),
        car_game: progress.shift().filter(|shift| shift.is_open()),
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
    let file = serde_json::from_value::<SaveFile<Profile, Value, Value>>(json).ok();
    let Some(SaveFile { profile, christmas_game, car_game, .. }) =
        file.filter(|it| it.profile.is_plausible())
    else {
        return Decoded::Damaged;
    };
    let attempt = christmas_game.map(serde_json::from_value).transpose();
    let shift = car_game.map(serde_json::from_value).transpose();
    match (attempt, shift) {
        (Ok(attempt), Ok(shift)) => Decoded::Whole(Box::new(Progress {
            profile,
            attempt: attempt.filter(Attempt::is_open),
            shift: shift.filter(Shift::is_open),
        })),
        _ => Decoded::WithoutGame(profile),
    }
}
