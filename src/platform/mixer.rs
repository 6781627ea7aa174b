//! Sound on a desktop or on Android.

use std::collections::HashMap;
use std::io::Cursor;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::Duration;

use kira::backend::Backend;
use kira::effect::compressor::CompressorBuilder;
use kira::sound::FromFileError;
use kira::sound::static_sound::StaticSoundData;
use kira::sound::streaming::{StreamingSoundData, StreamingSoundHandle};
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, DefaultBackend, Tween};

use super::{Speaker, Volumes};

const CROSSFADE: Duration = Duration::from_millis(600);
/// Effects at once. Any more are dropped.
const VOICES: usize = 12;
/// Of silence, before the device is let go. Music must have faded by then, or kira would leave
/// its decoder running.
const LINGER: Duration = Duration::from_secs(2);

/// Plays on the default device. Opening it and decoding happen on a thread of their own, and it
/// is closed while every volume is zero, since an open device keeps the processor awake.
pub struct SoundThread(Sender<Command>);

enum Command {
    Music(Option<&'static [u8]>),
    Ambience(Option<&'static [u8]>),
    Effect(&'static [u8]),
    Volumes(Volumes),
}

impl SoundThread {
    pub fn start() -> Self {
        let (sender, commands) = channel();
        thread::spawn(move || run_commands(&commands, Mixer::<DefaultBackend>::open, LINGER));
        Self(sender)
    }
}

impl Speaker for SoundThread {
    fn play_music(&mut self, ogg: Option<&'static [u8]>) {
        self.0.send(Command::Music(ogg)).ok();
    }

    fn play_effect(&mut self, ogg: &'static [u8]) {
        self.0.send(Command::Effect(ogg)).ok();
    }

    fn play_ambience(&mut self, ogg: Option<&'static [u8]>) {
        self.0.send(Command::Ambience(ogg)).ok();
    }

    fn set_volumes(&mut self, volumes: Volumes) {
        self.0.send(Command::Volumes(volumes)).ok();
    }
}

fn run_commands<S: Speaker>(
    commands: &Receiver<Command>,
    open: impl Fn() -> Option<S>,
    linger: Duration,
) {
    let (mut device, mut is_silent) = (None, true);
    loop {
        let timeout = if is_silent && device.is_some() { linger } else { Duration::MAX };
        let command = commands.recv_timeout(timeout);
        if let Ok(Command::Volumes(volumes)) = command {
            is_silent = volumes == Volumes::default();
            if !is_silent {
                device = device.or_else(&open);
            }
        }
        match (command, &mut device) {
            (Err(RecvTimeoutError::Disconnected), None) => return,
            (Err(RecvTimeoutError::Disconnected), Some(device)) => {
                device.play_music(None);
                device.play_ambience(None);
                return thread::sleep(linger);
            }
            (Err(RecvTimeoutError::Timeout), _) => device = None,
            (Ok(_), None) => {}
            (Ok(Command::Music(ogg)), Some(device)) => device.play_music(ogg),
            (Ok(Command::Effect(ogg)), Some(device)) => device.play_effect(ogg),
            (Ok(Command::Ambience(ogg)), Some(device)) => device.play_ambience(ogg),
            (Ok(Command::Volumes(volumes)), Some(device)) => device.set_volumes(volumes),
        }
    }
}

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

#[cfg(test)]
mod tests {
    use super::*;

    struct Device(Sender<&'static str>);

    impl Speaker for Device {
        fn play_music(&mut self, _: Option<&'static [u8]>) {}

        fn play_effect(&mut self, _: &'static [u8]) {
            self.0.send("effect").unwrap();
        }

        fn play_ambience(&mut self, _: Option<&'static [u8]>) {}

        fn set_volumes(&mut self, _: Volumes) {}
    }

    impl Drop for Device {
        fn drop(&mut self) {
            self.0.send("closed").ok();
        }
    }

    #[test]
    fn the_device_is_open_only_while_something_could_be_heard() {
        let ((sender, commands), (log, happenings)) = (channel(), channel());
        let open = move || log.send("opened").ok().map(|()| Device(log.clone()));
        thread::spawn(move || run_commands(&commands, open, Duration::ZERO));
        let mut speaker = SoundThread(sender);
        speaker.set_volumes(Volumes::default());
        speaker.play_effect(b"unheard");
        for _ in 0..2 {
            speaker.set_volumes(Volumes { ambience: 0.5, ..Volumes::default() });
            speaker.set_volumes(Volumes { effects: 0.5, ..Volumes::default() });
            speaker.play_effect(b"heard");
            speaker.set_volumes(Volumes::default());
            assert!(happenings.iter().take(3).eq(["opened", "effect", "closed"]));
        }
    }
}
