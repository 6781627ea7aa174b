//! The bytes of `save.json`. Every version ever released must still decode; the files in
//! `tests/fixtures/saves` hold that.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::migration::{VERSION, migrate};
use super::{cut_json, salvage};
use crate::progress::{InPlay, Progress, Unknown, UnknownFields};
use crate::text;

const ZEN: &str = "zen_game";
const SPRINT: &str = "sprint_game";
const DRIVE: &str = "drive_game";
const CHRISTMAS: &str = "christmas_game";
const CAR: &str = "car_game";
const CHAOS: &str = "chaos_game";
const BATTLE: &str = "battle_game";
/// Says `"zen"`, `"sprint"` or `"drive"` while that game is the one in play.
const OPEN: &str = "open";

/// All that could be read of a file.
pub(super) struct Decoded {
    pub progress: Progress,
    /// Counts up with each change, and so tells the later of a save and its backup.
    pub revision: u64,
    /// `None` if all of it was understood.
    pub fault: Option<Fault>,
    /// Otherwise the purse in `progress` is empty.
    pub has_purse: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    NotASave,
    Damaged,
    Newer,
}

pub(super) fn encode(progress: &Progress, revision: u64) -> Vec<u8> {
    let mut json = known_fields(progress, revision);
    let Unknown { general, zen, sprint, drive, in_play } = &progress.unknown;
    for fields in [general, zen, sprint, drive, in_play] {
        fields.put_back(&mut json);
    }
    format!("{json:#}").into_bytes()
}

/// The most precious first, since a file that is cut short is read as far as it goes.
fn known_fields(progress: &Progress, revision: u64) -> Value {
    let mut json = json!({
        "version": VERSION, "revision": revision, "profile": progress.profile,
        ZEN: progress.zen, SPRINT: progress.sprint, DRIVE: progress.drive,
        CHRISTMAS: null, CAR: null, CHAOS: null, BATTLE: null, OPEN: null,
    });
    match progress.in_play.as_ref().filter(|game| game.is_resumable()) {
        None => {}
        Some(InPlay::Christmas(attempt)) => json[CHRISTMAS] = json!(attempt),
        Some(InPlay::Car(attempt)) => json[CAR] = json!(attempt),
        Some(InPlay::Chaos(run)) => json[CHAOS] = json!(run),
        Some(InPlay::Battle(battle)) => json[BATTLE] = json!(battle),
        Some(InPlay::Zen) => json[OPEN] = json!("zen"),
        Some(InPlay::Sprint) => json[OPEN] = json!("sprint"),
        Some(InPlay::Drive) => json[OPEN] = json!("drive"),
    }
    json
}

pub(super) fn decode(bytes: &[u8]) -> Decoded {
    let (fields, is_intact) = read_object(bytes);
    let mut json = Value::Object(fields);
    let version = json["version"].as_u64();
    // A level file has a version too.
    let is_newer = version > Some(VERSION) && json.get("game").is_none();
    let is_a_save = json.get("profile").is_some() || version.is_some() && !is_intact;
    migrate(&mut json);

    let profile = salvage::profile(&mut json["profile"]);
    let mut parts = Parts { json: &json, are_whole: true };
    let revision = parts.read("revision").unwrap_or_default();
    let (zen, sprint, drive) = (parts.read(ZEN), parts.read(SPRINT), parts.read(DRIVE));
    let open: Option<String> = parts.read(OPEN);
    // A file may claim several, but a move and the screen must mean the same game.
    let claims = [
        parts.read(CHRISTMAS).map(InPlay::Christmas),
        parts.read(CAR).map(InPlay::Car),
        parts.read(CHAOS).map(InPlay::Chaos),
        parts.read(BATTLE).map(InPlay::Battle),
        (open.as_deref() == Some("zen") && zen.is_some()).then_some(InPlay::Zen),
        (open.as_deref() == Some("sprint") && sprint.is_some()).then_some(InPlay::Sprint),
        (open.as_deref() == Some("drive") && drive.is_some()).then_some(InPlay::Drive),
    ];
    let in_play = claims.into_iter().flatten().find(InPlay::is_resumable);
    let is_whole = is_intact && version >= Some(1) && profile.is_whole && parts.are_whole;

    let unknown = Unknown::default();
    let mut progress = Progress { profile: profile.kept, in_play, zen, sprint, drive, unknown };
    let fault = if is_newer {
        Some(Fault::Newer)
    } else if !is_a_save {
        Some(Fault::NotASave)
    } else {
        // A newer version's fields may mean something else, so they stay in its own file.
        progress.unknown = unknown_fields(&json, &known_fields(&progress, revision));
        (!is_whole).then_some(Fault::Damaged)
    };
    Decoded { progress, revision, fault, has_purse: profile.has_purse }
}

/// The fields as far as they can be read, and whether that is to the end.
fn read_object(bytes: &[u8]) -> (Map<String, Value>, bool) {
    let (text, is_text) = match text::decode(bytes) {
        Ok(text) => (text, true),
        Err(fault) => (fault.good_part.into(), false),
    };
    match serde_json::from_str(&text) {
        Ok(fields) => (fields, is_text),
        Err(_) => (serde_json::from_str(&cut_json::sound_start(&text)).unwrap_or_default(), false),
    }
}

fn unknown_fields(saved: &Value, known: &Value) -> Unknown {
    let mut general = UnknownFields::find(saved, known);
    Unknown {
        zen: general.split_off(&[ZEN]),
        sprint: general.split_off(&[SPRINT]),
        drive: general.split_off(&[DRIVE]),
        in_play: general.split_off(&[CHRISTMAS, CAR, CHAOS, BATTLE]),
        general,
    }
}

/// Each part is read by itself, so that damage to one costs no other, and no star or coin.
struct Parts<'a> {
    json: &'a Value,
    are_whole: bool,
}

impl Parts<'_> {
    /// `None` if the part is absent, or damaged.
    fn read<T: DeserializeOwned>(&mut self, name: &str) -> Option<T> {
        let part: Result<Option<T>, _> = serde::Deserialize::deserialize(&self.json[name]);
        self.are_whole &= part.is_ok();
        part.ok().flatten()
    }
}
