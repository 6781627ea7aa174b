//! Where sound goes. With no device, or with one that fails, it goes nowhere.

use std::io::Cursor;
use std::time::Duration;

use kira::sound::FromFileError;
use kira::sound::streaming::{StreamingSoundData, StreamingSoundHandle};
use kira::{AudioManager, AudioManagerSettings, Tween};

const CROSSFADE: Duration = Duration::from_millis(600);

pub trait Speaker {
    /// Fades to a loop of this Ogg file, or to silence.
    fn play_music(&mut self, ogg: Option<&'static [u8]>);
}

/// The system's default output.
pub struct Device {
    manager: Option<AudioManager>,
    music: Option<StreamingSoundHandle<FromFileError>>,
}

impl Device {
    pub fn open() -> Self {
        Self { manager: AudioManager::new(AudioManagerSettings::default()).ok(), music: None }
    }
}

impl Speaker for Device {
    fn play_music(&mut self, ogg: Option<&'static [u8]>) {
        let fade = Tween { duration: CROSSFADE, ..Tween::default() };
        if let Some(mut old) = self.music.take() {
            old.stop(fade);
        }
        self.music = self.manager.as_mut().zip(ogg).and_then(|(manager, ogg)| {
            let music = StreamingSoundData::from_cursor(Cursor::new(ogg)).ok()?;
            manager.play(music.loop_region(..).fade_in_tween(fade)).ok()
        });
    }
}
