//! The thread that opens the audio device, lets it go in silence, and finds it again once it is lost.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use kira::DefaultBackend;

use super::{Mixer, Speaker, Volumes};

const PAUSE_BETWEEN_TRIES: Duration = Duration::from_secs(5);
/// Of silence, before the device is let go. Music must have faded by then, or kira would leave
/// its decoder running.
const LINGER: Duration = Duration::from_secs(2);

/// Plays on the default device. Opening it and decoding happen on a thread of their own, and it
/// is closed while every volume is zero, since an open device keeps the processor awake.
pub struct SoundThread(Sender<Command>);

#[derive(Clone, Copy)]
enum Command {
    Music(Option<&'static [u8]>),
    Ambience(Option<&'static [u8]>),
    Effect(&'static [u8]),
    Volumes(Volumes),
}

impl SoundThread {
    pub fn start() -> Self {
        let (sender, commands) = channel();
        thread::spawn(move || {
            run_commands(&commands, Mixer::<DefaultBackend>::open, LINGER, PAUSE_BETWEEN_TRIES)
        });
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

/// A speaker that may be unplugged.
trait Device: Speaker {
    fn is_lost(&mut self) -> bool;
}

impl Device for Mixer<DefaultBackend> {
    /// kira goes idle for good if there was no other device to turn to.
    fn is_lost(&mut self) -> bool {
        use kira::backend::cpal::cpal::ErrorKind::{DeviceNotAvailable, StreamInvalidated};

        let mut errors = std::iter::from_fn(|| self.backend().pop_error());
        errors.any(|error| matches!(error.kind(), DeviceNotAvailable | StreamInvalidated))
    }
}

/// What a device that is opened afresh must be told.
#[derive(Default)]
struct Wanted {
    volumes: Volumes,
    music: Option<&'static [u8]>,
    ambience: Option<&'static [u8]>,
}

/// A device that is lost or missing is looked for as the next sound comes, so that at rest nothing runs.
fn run_commands<D: Device>(
    commands: &Receiver<Command>,
    open: impl Fn() -> Option<D>,
    linger: Duration,
    pause_between_tries: Duration,
) {
    let (mut device, mut wanted, mut failed_at) = (None::<D>, Wanted::default(), None::<Instant>);
    loop {
        let is_idle = wanted.volumes == Volumes::default() && device.is_some();
        let command = match commands.recv_timeout(if is_idle { linger } else { Duration::MAX }) {
            Ok(command) => command,
            Err(RecvTimeoutError::Timeout) => {
                device = None;
                continue;
            }
            Err(RecvTimeoutError::Disconnected) => return close(device, linger),
        };
        match command {
            Command::Music(ogg) => wanted.music = ogg,
            Command::Ambience(ogg) => wanted.ambience = ogg,
            Command::Volumes(volumes) => wanted.volumes = volumes,
            Command::Effect(_) => {}
        }
        if let Some(open_device) = &mut device {
            if !open_device.is_lost() {
                command.send_to(open_device);
                continue;
            }
            device = None;
        }
        if wanted.volumes != Volumes::default()
            && failed_at.is_none_or(|it| it.elapsed() >= pause_between_tries)
        {
            device = open();
            failed_at = device.is_none().then(Instant::now);
        }
        if let Some(fresh) = &mut device {
            fresh.set_volumes(wanted.volumes);
            fresh.play_music(wanted.music);
            fresh.play_ambience(wanted.ambience);
            if let Command::Effect(_) = command {
                command.send_to(fresh);
            }
        }
    }
}

fn close(device: Option<impl Speaker>, linger: Duration) {
    if let Some(mut device) = device {
        device.play_music(None);
        device.play_ambience(None);
        thread::sleep(linger);
    }
}

impl Command {
    fn send_to(self, speaker: &mut impl Speaker) {
        match self {
            Self::Music(ogg) => speaker.play_music(ogg),
            Self::Ambience(ogg) => speaker.play_ambience(ogg),
            Self::Effect(ogg) => speaker.play_effect(ogg),
            Self::Volumes(volumes) => speaker.set_volumes(volumes),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};

    use super::*;

    const AUDIBLE: Volumes = Volumes { music: 0.0, ambience: 0.5, effects: 0.0 };

    struct Fake {
        log: Sender<&'static str>,
        is_plugged_in: Arc<AtomicBool>,
    }

    impl Speaker for Fake {
        fn play_music(&mut self, ogg: Option<&'static [u8]>) {
            if ogg.is_some() {
                self.log.send("music").unwrap();
            }
        }

        fn play_ambience(&mut self, _: Option<&'static [u8]>) {}

        fn play_effect(&mut self, _: &'static [u8]) {
            self.log.send("effect").unwrap();
        }

        fn set_volumes(&mut self, _: Volumes) {}
    }

    impl Device for Fake {
        fn is_lost(&mut self) -> bool {
            !self.is_plugged_in.load(Ordering::SeqCst)
        }
    }

    impl Drop for Fake {
        fn drop(&mut self) {
            self.log.send("closed").ok();
        }
    }

    fn start() -> (SoundThread, Receiver<&'static str>, Arc<AtomicBool>) {
        let ((sender, commands), (log, happenings)) = (channel(), channel());
        let plug = Arc::new(AtomicBool::new(true));
        let is_plugged_in = plug.clone();
        let open = move || {
            let is_there = is_plugged_in.load(Ordering::SeqCst);
            log.send(if is_there { "opened" } else { "missing" }).ok()?;
            is_there.then(|| Fake { log: log.clone(), is_plugged_in: is_plugged_in.clone() })
        };
        thread::spawn(move || run_commands(&commands, open, Duration::ZERO, Duration::ZERO));
        (SoundThread(sender), happenings, plug)
    }

    #[test]
    fn the_device_is_open_only_while_something_could_be_heard() {
        let (mut speaker, happenings, _) = start();
        speaker.set_volumes(Volumes::default());
        speaker.play_effect(b"unheard");
        for _ in 0..2 {
            speaker.set_volumes(AUDIBLE);
            speaker.play_effect(b"heard");
            speaker.set_volumes(Volumes::default());
            assert!(happenings.iter().take(3).eq(["opened", "effect", "closed"]));
        }
    }

    #[test]
    fn the_music_comes_back_with_a_device_that_was_lost() {
        let (mut speaker, happenings, plug) = start();
        speaker.set_volumes(AUDIBLE);
        speaker.play_music(Some(b"tune"));
        assert!(happenings.iter().take(2).eq(["opened", "music"]));
        plug.store(false, Ordering::SeqCst);
        speaker.play_effect(b"unheard");
        assert!(happenings.iter().take(2).eq(["closed", "missing"]));
        plug.store(true, Ordering::SeqCst);
        speaker.play_effect(b"heard");
        assert!(happenings.iter().take(3).eq(["opened", "music", "effect"]));
    }
}
