//! What is heard and felt: the music for where the player is, and effects by name.

use std::time::Duration;

use include_dir::{Dir, include_dir};
use tinsel_traffic_ui::Screen;

use super::state::State;
use crate::any_level::GameId;
use crate::platform::Speaker;
use crate::progress::FULL_VOLUME;

static MUSIC: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/music");
static EFFECTS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/sounds");

/// The effects that are felt too, and for how many milliseconds.
const VIBRATIONS: [(&str, u64); 8] = [
    ("refuse", 15),
    ("bump", 25),
    ("striped", 20),
    ("wrapped", 35),
    ("rainbow", 45),
    ("special-pair", 70),
    ("convoy", 20),
    ("gridlock", 120),
];
/// The same effect twice within this many seconds would only be louder.
const SHORTEST_ECHO: f32 = 0.07;

/// The name of a file in `assets/sounds`.
pub type Sound = &'static str;

/// Effects that wait for their moment in playback.
#[derive(Default)]
pub struct Soundtrack(Vec<(f32, Sound)>);

impl Soundtrack {
    pub fn add(&mut self, time: f32, sound: Sound) {
        if !self.0.iter().any(|&(at, it)| it == sound && (at - time).abs() < SHORTEST_ECHO) {
            self.0.push((time, sound));
        }
    }

    pub fn take_due(&mut self, now: f32) -> impl Iterator<Item = Sound> {
        self.0.extract_if(.., move |(time, _)| *time <= now).map(|(_, sound)| sound)
    }
}

pub struct Jukebox {
    speaker: Box<dyn Speaker>,
    pub motor: Option<Box<dyn Fn(Duration)>>,
    playing: Option<&'static str>,
    volumes: Option<[u8; 2]>,
}

impl Jukebox {
    pub fn new(speaker: Box<dyn Speaker>, motor: Option<Box<dyn Fn(Duration)>>) -> Self {
        Self { speaker, motor, playing: None, volumes: None }
    }
}

fn ogg(folder: &'static Dir<'_>, name: &str) -> Option<&'static [u8]> {
    let file = folder.get_file(format!("{name}.ogg"));
    debug_assert!(file.is_some(), "there is no sound named {name}");
    file.map(|file| file.contents())
}

impl State {
    pub fn sound(&mut self, name: &str) {
        if self.is_away {
            return;
        }
        self.set_volumes();
        let (settings, speaker) = (self.progress.profile.settings, &mut self.jukebox.speaker);
        if let Some(ogg) = ogg(&EFFECTS, name).filter(|_| settings.effects_volume > 0) {
            speaker.play_effect(ogg);
        }
        if let Some((_, millis)) = VIBRATIONS.iter().find(|it| it.0 == name && settings.haptics)
            && let Some(vibrate) = &self.jukebox.motor
        {
            vibrate(Duration::from_millis(*millis));
        }
    }

    /// Plays the effects that playback has reached.
    pub fn sound_playback(&mut self) {
        let mut due = self.place.playing_mut().map(|it| it.take_sounds()).unwrap_or_default();
        due.sort_unstable();
        due.dedup();
        due.into_iter().for_each(|sound| self.sound(sound));
    }

    pub fn choose_music(&mut self) {
        let is_on = self.set_volumes()[0] > 0;
        let wanted = is_on.then(|| self.track());
        if std::mem::replace(&mut self.jukebox.playing, wanted) != wanted {
            self.jukebox.speaker.play_music(wanted.and_then(|name| ogg(&MUSIC, name)));
        }
    }

    /// Returns those of the music and the effects, which in the background are zero.
    fn set_volumes(&mut self) -> [u8; 2] {
        let settings = self.progress.profile.settings;
        let loudest = if self.is_away { 0 } else { FULL_VOLUME };
        let volumes = [settings.music_volume, settings.effects_volume].map(|it| it.min(loudest));
        if self.jukebox.volumes.replace(volumes) != Some(volumes) {
            // Ten decibels a halving, so that half the steps are heard as about half as loud.
            let amplitude = |step: u8| (f32::from(step) / f32::from(FULL_VOLUME)).powf(1.66);
            let [music, effects] = volumes.map(amplitude);
            self.jukebox.speaker.set_volumes(music, effects);
        }
        volumes
    }

    /// Zen's changes with each tree, and a campaign's with each level.
    fn track(&self) -> &'static str {
        let level = self.level_index().unwrap_or_default();
        match self.place.screen(&self.progress) {
            Screen::Zen => ["zen-1", "zen-2"][self.progress.finished_trees() as usize % 2],
            Screen::Chaos => "chaos",
            Screen::Battle => "battle",
            Screen::Board => ["christmas-1", "christmas-2"][level % 2],
            Screen::Lot => ["city-1", "city-2"][level % 2],
            Screen::Sprint => "city-2",
            Screen::Home => "home",
            _ if self.game == GameId::Car => "city-1",
            _ => "home",
        }
    }
}
