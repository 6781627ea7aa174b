//! What is heard and felt.

mod sounds;

use std::task::Poll;
use std::time::Duration;

pub use self::sounds::{Music, Sound};
use super::assets::Assets;
use crate::platform::Speaker;
use crate::progress::{FULL_VOLUME, Settings};

/// The same effect twice within this many seconds would only be louder.
const SHORTEST_ECHO: f32 = 0.07;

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
    /// Of the music and the effects, as the speaker last had them.
    volumes: Option<[u8; 2]>,
}

impl Audio {
    pub fn new(
        speaker: Box<dyn Speaker>,
        motor: Option<Box<dyn Fn(Duration)>>,
        assets: Assets,
    ) -> Self {
        Self { speaker, motor, assets, playing: None, volumes: None }
    }

    pub fn can_vibrate(&self) -> bool {
        self.motor.is_some()
    }

    /// One whose file is yet to come is left out, since it would be heard too late.
    pub fn play(&mut self, sound: Sound, settings: Settings) {
        self.set_volumes([settings.music_volume, settings.effects_volume]);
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
        self.set_volumes([settings.music_volume, settings.effects_volume]);
        if settings.music_volume == 0 {
            self.stop_music();
        } else if self.playing != Some(music)
            && let Poll::Ready(ogg) = self.assets.get(&music.path())
        {
            self.playing = Some(music);
            self.speaker.play_music(ogg);
        }
    }

    pub fn fall_silent(&mut self) {
        self.set_volumes([0, 0]);
        self.stop_music();
    }

    fn stop_music(&mut self) {
        if self.playing.take().is_some() {
            self.speaker.play_music(None);
        }
    }

    fn set_volumes(&mut self, volumes: [u8; 2]) {
        if self.volumes == Some(volumes) {
            return;
        }
        self.volumes = Some(volumes);
        // Ten decibels a halving, so that half the steps are heard as about half as loud.
        let amplitude = |step: u8| (f32::from(step) / f32::from(FULL_VOLUME)).powf(1.66);
        let [music, effects] = volumes.map(amplitude);
        self.speaker.set_volumes(music, effects);
    }
}
