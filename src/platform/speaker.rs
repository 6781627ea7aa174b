//! Where sound goes. With no device, or with one that fails, it goes nowhere.

use std::collections::HashMap;
use std::io::Cursor;
use std::time::Duration;

use kira::backend::Backend;
use kira::effect::compressor::CompressorBuilder;
use kira::sound::FromFileError;
use kira::sound::static_sound::StaticSoundData;
use kira::sound::streaming::{StreamingSoundData, StreamingSoundHandle};
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, DefaultBackend, Tween};

const CROSSFADE: Duration = Duration::from_millis(600);
/// Effects at once. Any more are dropped.
const VOICES: usize = 12;

/// Sounds are Ogg files.
pub trait Speaker {
    /// Fades to a loop of this music, or to silence.
    fn play_music(&mut self, _ogg: Option<&'static [u8]>) {}

    fn play_effect(&mut self, _ogg: &'static [u8]) {}

    /// Each from zero, which is silent, to one.
    fn set_volumes(&mut self, _music: f32, _effects: f32) {}

    /// Does nothing on a device with no motor.
    fn vibrate(&mut self, _: Duration) {}
}

struct Silence;

impl Speaker for Silence {}

/// The system's default output, if it has one.
pub fn speaker() -> Box<dyn Speaker> {
    match Mixer::<DefaultBackend>::open() {
        Some(mixer) => Box::new(mixer),
        None => Box::new(Silence),
    }
}

pub struct Mixer<B: Backend> {
    manager: AudioManager<B>,
    music_track: TrackHandle,
    effects_track: TrackHandle,
    music: Option<StreamingSoundHandle<FromFileError>>,
    decoded: HashMap<*const u8, Option<StaticSoundData>>,
}

impl<B: Backend<Settings: Default>> Mixer<B> {
    pub fn open() -> Option<Self> {
        // Music or one effect passes untouched; a pile of them is held under full scale.
        let limiter = (CompressorBuilder::new().threshold(-12.0).ratio(20.0))
            .attack_duration(Duration::from_micros(100))
            .release_duration(Duration::from_millis(120));
        let main_track_builder = MainTrackBuilder::new().with_effect(limiter);
        let settings = AudioManagerSettings { main_track_builder, ..Default::default() };
        let mut manager = AudioManager::new(settings).ok()?;
        Some(Self {
            music_track: manager.add_sub_track(TrackBuilder::new()).ok()?,
            effects_track: manager
                .add_sub_track(TrackBuilder::new().sound_capacity(VOICES))
                .ok()?,
            manager,
            music: None,
            decoded: HashMap::new(),
        })
    }

    pub fn backend(&mut self) -> &mut B {
        self.manager.backend_mut()
    }
}

impl<B: Backend> Speaker for Mixer<B> {
    fn play_music(&mut self, ogg: Option<&'static [u8]>) {
        let fade = Tween { duration: CROSSFADE, ..Tween::default() };
        if let Some(mut old) = self.music.take() {
            old.stop(fade);
        }
        self.music = ogg.and_then(|ogg| {
            let music = StreamingSoundData::from_cursor(Cursor::new(ogg)).ok()?;
            self.music_track.play(music.loop_region(..).fade_in_tween(fade)).ok()
        });
    }

    fn play_effect(&mut self, ogg: &'static [u8]) {
        let decode = || StaticSoundData::from_cursor(Cursor::new(ogg)).ok();
        if let Some(sound) = self.decoded.entry(ogg.as_ptr()).or_insert_with(decode) {
            self.effects_track.play(sound.clone()).ok();
        }
    }

    fn set_volumes(&mut self, music: f32, effects: f32) {
        for (track, volume) in [(&mut self.music_track, music), (&mut self.effects_track, effects)]
        {
            // Half the volume is heard as about half as loud.
            let level = Decibels((10.0 * volume.log2()).max(Decibels::SILENCE.0));
            track.set_volume(level, Tween::default());
        }
    }
}
