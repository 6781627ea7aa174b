//! Mixing music, ambience and effects, on a desktop or on Android.

use std::collections::HashMap;
use std::io::Cursor;
use std::time::Duration;

use kira::backend::Backend;
use kira::effect::compressor::CompressorBuilder;
use kira::sound::FromFileError;
use kira::sound::static_sound::StaticSoundData;
use kira::sound::streaming::{StreamingSoundData, StreamingSoundHandle};
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Tween};

use super::{Speaker, Volumes};

const CROSSFADE: Duration = Duration::from_millis(600);
/// Effects at once. Any more are dropped.
const VOICES: usize = 12;

/// A track that plays one loop at a time.
struct Deck {
    track: TrackHandle,
    sound: Option<StreamingSoundHandle<FromFileError>>,
}

impl Deck {
    fn play(&mut self, ogg: Option<&'static [u8]>) {
        let fade = Tween { duration: CROSSFADE, ..Tween::default() };
        if let Some(mut old) = self.sound.take() {
            old.stop(fade);
        }
        self.sound = ogg.and_then(|ogg| {
            let sound = StreamingSoundData::from_cursor(Cursor::new(ogg)).ok()?;
            self.track.play(sound.loop_region(..).fade_in_tween(fade)).ok()
        });
    }
}

pub struct Mixer<B: Backend> {
    manager: AudioManager<B>,
    music: Deck,
    ambience: Deck,
    effects_track: TrackHandle,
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
        let mut deck =
            || Some(Deck { track: manager.add_sub_track(TrackBuilder::new()).ok()?, sound: None });
        Some(Self {
            music: deck()?,
            ambience: deck()?,
            effects_track: manager
                .add_sub_track(TrackBuilder::new().sound_capacity(VOICES))
                .ok()?,
            manager,
            decoded: HashMap::new(),
        })
    }

    pub fn backend(&mut self) -> &mut B {
        self.manager.backend_mut()
    }
}

impl<B: Backend> Speaker for Mixer<B> {
    fn play_music(&mut self, ogg: Option<&'static [u8]>) {
        self.music.play(ogg);
    }

    fn play_ambience(&mut self, ogg: Option<&'static [u8]>) {
        self.ambience.play(ogg);
    }

    fn play_effect(&mut self, ogg: &'static [u8]) {
        let decode = || StaticSoundData::from_cursor(Cursor::new(ogg)).ok();
        if let Some(sound) = self.decoded.entry(ogg.as_ptr()).or_insert_with(decode) {
            self.effects_track.play(sound.clone()).ok();
        }
    }

    fn set_volumes(&mut self, Volumes { music, ambience, effects }: Volumes) {
        for (track, volume) in [
            (&mut self.music.track, music),
            (&mut self.ambience.track, ambience),
            (&mut self.effects_track, effects),
        ] {
            let level = Decibels((20.0 * volume.log10()).max(Decibels::SILENCE.0));
            track.set_volume(level, Tween::default());
        }
    }
}
