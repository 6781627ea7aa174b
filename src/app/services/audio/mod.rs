//! What is heard and felt.

mod playlist;
mod sounds;

use std::task::Poll;
use std::time::Duration;

use self::playlist::Playlist;
pub use self::sounds::{Music, Sound};
use super::assets::Assets;
use crate::platform::{Speaker, Volumes};
use crate::progress::{FULL_VOLUME, Settings};

/// The same effect twice within this many seconds would only be louder.
const SHORTEST_ECHO: f32 = 0.07;

const AMBIENCE: &str = "ambience/fireside.ogg";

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

pub struct Audio {
    speaker: Box<dyn Speaker>,
    motor: Option<Box<dyn Fn(Duration)>>,
    assets: Assets,
    playing: Option<Music>,
    pub playlist: Playlist,
    /// It goes with the playlist's tracks.
    wants_ambience: bool,
    has_ambience: bool,
    /// As the speaker last had them.
    volumes: Option<Volumes>,
}

impl Audio {
    pub fn new(
        speaker: Box<dyn Speaker>,
        motor: Option<Box<dyn Fn(Duration)>>,
        assets: Assets,
        seed: u64,
    ) -> Self {
        Self {
            speaker,
            motor,
            assets,
            playing: None,
            playlist: Playlist::new(seed),
            wants_ambience: false,
            has_ambience: false,
            volumes: None,
        }
    }

    pub fn can_vibrate(&self) -> bool {
        self.motor.is_some()
    }

    /// One whose file is yet to come is left out, since it would be heard too late.
    pub fn play(&mut self, sound: Sound, settings: Settings) {
        self.follow(settings);
        if settings.effects_volume > 0
            && let Poll::Ready(Some(ogg)) = self.assets.get(&sound.path())
        {
            self.speaker.play_effect(ogg);
        }
        if let (true, Some(millis), Some(vibrate)) =
            (settings.haptics, sound.vibration(), &self.motor)
        {
            vibrate(Duration::from_millis(millis));
        }
    }

    /// While its file is yet to come, whatever was playing goes on.
    pub fn play_music(&mut self, music: Music, settings: Settings) {
        self.wants_ambience = playlist::seconds(music).is_some();
        self.follow(settings);
        self.switch_ambience(self.wants_ambience && settings.ambience_volume() > 0);
        if settings.music_volume == 0 {
            self.stop_music();
        } else if self.playing != Some(music)
            && let Poll::Ready(ogg) = self.assets.get(&music.path())
        {
            self.playing = Some(music);
            self.speaker.play_music(ogg);
        }
    }

    /// The length of the track that is playing, unless it loops.
    pub fn track_seconds(&self) -> Option<u32> {
        self.playing.and_then(playlist::seconds)
    }

    fn switch_ambience(&mut self, is_on: bool) {
        if is_on == self.has_ambience {
            return;
        }
        if let Poll::Ready(ogg) = if is_on { self.assets.get(AMBIENCE) } else { Poll::Ready(None) }
        {
            self.has_ambience = is_on;
            self.speaker.play_ambience(ogg);
        }
    }

    fn stop_music(&mut self) {
        if self.playing.take().is_some() {
            self.speaker.play_music(None);
        }
    }

    fn follow(&mut self, settings: Settings) {
        // Ten decibels a halving, so that half the steps are heard as about half as loud.
        let amplitude = |step: u8| (f32::from(step) / f32::from(FULL_VOLUME)).powf(1.66);
        self.set_volumes(Volumes {
            music: amplitude(settings.music_volume),
            // Elsewhere it must not keep the device open.
            ambience: if self.wants_ambience { amplitude(settings.ambience_volume()) } else { 0.0 },
            effects: amplitude(settings.effects_volume),
        });
    }

    fn set_volumes(&mut self, volumes: Volumes) {
        if self.volumes.replace(volumes) != Some(volumes) {
            self.speaker.set_volumes(volumes);
        }
    }
}
