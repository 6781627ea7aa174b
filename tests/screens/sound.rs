//! What is heard: the real mixer rendered offline, and what the screens ask of it.

use std::cell::RefCell;
use std::io::Cursor;
use std::rc::Rc;
use std::time::Duration;

use kira::backend::{Backend, Renderer};
use kira::sound::static_sound::StaticSoundData;
use serde_json::json;
use slint::ComponentHandle;
use slint::platform::Key;
use tinsel_traffic::any_level::AnyLevel;
use tinsel_traffic::app::Launch;
use tinsel_traffic::platform::{Memory, Mixer, Signal, Speaker, Volumes};
use tinsel_traffic_ui::{Sheet, Shell};

use crate::player::{Player, launch, oggs};
use crate::support::{drawn, level, lot, queues};

const RATE: usize = 44_100;

struct Offline(Option<Renderer>);

impl Backend for Offline {
    type Settings = ();
    type Error = ();

    fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
        Ok((Self(None), RATE as u32))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.0 = Some(renderer);
        Ok(())
    }
}

/// Both channels, interleaved.
fn render(mixer: &mut Mixer<Offline>, seconds: f32) -> Vec<f32> {
    let mut samples = vec![0.0; 2 * (seconds * RATE as f32) as usize];
    let renderer = mixer.backend().0.as_mut().unwrap();
    for block in samples.chunks_mut(1024) {
        renderer.on_start_processing();
        renderer.process(block, 2);
    }
    samples
}

fn alone(ogg: Vec<u8>, seconds: f32) -> Vec<f32> {
    let mut mixer = Mixer::open().unwrap();
    mixer.play_effect(ogg.leak());
    render(&mut mixer, seconds)
}

fn decibels(samples: &[f32]) -> f32 {
    10.0 * (samples.iter().map(|it| it * it).sum::<f32>() / samples.len() as f32).log10()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, it| it.abs().max(peak))
}

#[test]
fn every_track_is_long_as_loud_as_the_others_and_loops_with_no_click_or_gap() {
    let tracks: Vec<_> =
        oggs("music").into_iter().filter(|(name, _)| !name.starts_with("zen")).collect();
    assert!(tracks.len() >= 7);
    for (name, ogg) in tracks {
        let frames = StaticSoundData::from_cursor(Cursor::new(ogg.clone())).unwrap().frames;
        assert!(frames.len() >= 45 * RATE, "{name}");
        let joint = frames[frames.len() - 2000..].iter().chain(&frames[..2000]);
        let joint: Vec<f32> = joint.map(|frame| frame.left).collect();
        let steps: Vec<f32> = joint.windows(2).map(|pair| pair[1] - pair[0]).collect();
        assert!(steps[1999].abs() < peak(&steps) && peak(&joint[1950..2000]) > 1e-4, "{name}");
        let level = decibels(&alone(ogg, 45.0));
        assert!((-28.0..-20.0).contains(&level), "{name} is at {level} dB");
    }
}

#[test]
fn every_effect_is_heard_and_none_stands_out() {
    let effects = oggs("sounds");
    assert!(effects.len() >= 25);
    for (name, ogg) in effects {
        let samples = alone(ogg, 2.0);
        let windows = samples.windows(2 * RATE / 5).step_by(RATE / 10);
        let loudest = windows.map(decibels).fold(f32::MIN, f32::max);
        assert!((-36.0..-15.0).contains(&loudest), "{name} is at {loudest} dB");
    }
}

#[test]
fn a_pile_of_effects_over_the_music_does_not_clip_and_each_volume_is_its_own() {
    let mut mixer = Mixer::<Offline>::open().unwrap();
    mixer.play_music(Some(oggs("music").remove(0).1.leak()));
    // The music is decoded on another thread.
    while peak(&render(&mut mixer, 0.05)) < 0.05 {
        std::thread::sleep(Duration::from_millis(5));
    }
    let effects: Vec<&[u8]> = oggs("sounds").into_iter().map(|(_, ogg)| &*ogg.leak()).collect();
    for pile in effects.chunks(12).chain([&[effects[0]; 12][..]]) {
        pile.iter().for_each(|ogg| mixer.play_effect(ogg));
        let peak = peak(&render(&mut mixer, 4.0));
        assert!((0.2..0.95).contains(&peak), "{peak}");
    }
    let mut heard = |music: f32, effect: f32| {
        mixer.set_volumes(Volumes { music, ambience: 0.0, effects: effect });
        render(&mut mixer, 4.0);
        mixer.play_effect(effects[0]);
        peak(&render(&mut mixer, 1.0))
    };
    let (full, half) = (heard(0.0, 1.0), heard(0.0, 0.5));
    assert!(half > 0.0 && half < 0.7 * full && heard(0.0, 0.0) == 0.0);
}

/// Notes what it is given: each sound by its file's name, `silence`, `volumes` and `vibration`.
#[derive(Clone, Default)]
pub struct Ear(pub Rc<RefCell<Vec<String>>>);

impl Ear {
    fn note(&self, folder: &str, ogg: &[u8]) {
        let (name, _) = oggs(folder).into_iter().find(|(_, bytes)| bytes == ogg).unwrap();
        self.0.borrow_mut().push(name);
    }
}

impl Speaker for Ear {
    fn play_music(&mut self, ogg: Option<&'static [u8]>) {
        match ogg {
            Some(ogg) => self.note("music", ogg),
            None => self.0.borrow_mut().push("silence".to_owned()),
        }
    }

    fn play_effect(&mut self, ogg: &'static [u8]) {
        self.note("sounds", ogg);
    }

    fn play_ambience(&mut self, ogg: Option<&'static [u8]>) {
        match ogg {
            Some(ogg) => self.note("ambience", ogg),
            None => self.0.borrow_mut().push("no ambience".to_owned()),
        }
    }

    fn set_volumes(&mut self, Volumes { music, ambience, effects }: Volumes) {
        self.0.borrow_mut().push(format!("volumes {music:.2} {ambience:.2} {effects:.2}"));
    }
}

fn listening(trial: Option<AnyLevel>) -> (Player, Ear) {
    let ear = Ear::default();
    let speaker = Box::new(ear.clone());
    let log = ear.0.clone();
    let mut launch = Launch { speaker, trial, ..launch(Memory::default()) };
    launch.motor = Some(Box::new(move |_| log.borrow_mut().push("vibration".to_owned())));
    (Player::launch(launch), ear)
}

#[test]
fn the_music_follows_the_player_and_stops_in_the_background_and_at_no_volume() {
    let (player, ear) = listening(None);
    player.tap("Modes of Car Match");
    assert_eq!(ear.0.take(), ["volumes 0.62 0.00 0.62", "home", "tap", "city-1"]);
    player.signal(Signal::Left);
    player.app.window().global::<Shell>().invoke_open(Sheet::Settings);
    player.signal(Signal::Returned);
    assert_eq!(
        ear.0.take(),
        ["volumes 0.00 0.00 0.00", "silence", "volumes 0.62 0.00 0.62", "city-1"]
    );
    (0..5).for_each(|_| player.get("Music").invoke_accessible_decrement_action());
    assert_eq!(ear.0.take()[2..], ["volumes 0.00 0.00 0.62", "silence"]);
}

#[test]
fn zen_plays_over_a_quarter_of_an_hour_of_tracks_each_to_its_silent_end() {
    let (player, ear) = listening(None);
    player.taps(&["Modes of Christmas Match 3", "Relaxed Holiday"]);
    let mut tracks: Vec<_> =
        oggs("music").into_iter().filter(|(name, _)| name.starts_with("zen")).collect();
    let (mut playing, mut total) = (ear.0.take().pop().unwrap(), 0);
    while !tracks.is_empty() {
        let (_, ogg) = tracks.remove(tracks.iter().position(|(name, _)| *name == playing).unwrap());
        let frames = StaticSoundData::from_cursor(Cursor::new(ogg)).unwrap().frames;
        let mut seconds = 0;
        while ear.0.borrow().is_empty() && seconds < 200 {
            i_slint_backend_testing::mock_elapsed_time(Duration::from_secs(1));
            seconds += 1;
        }
        let unheard: Vec<f32> = frames[seconds * RATE..].iter().map(|it| it.left).collect();
        assert!(
            unheard.len() <= RATE && peak(&unheard) < 0.002,
            "{playing} ended after {seconds} s"
        );
        (playing, total) = (ear.0.take().pop().unwrap(), total + seconds);
    }
    assert!(total >= 15 * 60);
}

#[test]
fn the_fireside_is_heard_only_in_zen_and_follows_the_musics_volume_until_it_has_its_own() {
    let (player, ear) = listening(None);
    let lower = |label: &str| {
        ear.0.take();
        player.get(label).invoke_accessible_decrement_action();
        ear.0.take()
    };
    player.taps(&["Modes of Christmas Match 3", "Relaxed Holiday", "Options"]);
    assert!(ear.0.borrow().contains(&"fireside".to_owned()));
    assert_eq!(lower("Music"), ["volumes 0.32 0.32 0.62"]);
    assert_eq!(lower("Fireside"), ["volumes 0.32 0.10 0.62"]);
    assert_eq!(lower("Music"), ["volumes 0.10 0.10 0.62"]);
    assert_eq!(lower("Music"), ["volumes 0.00 0.10 0.62", "silence"]);
    player.tap("Leave");
    assert_eq!(ear.0.take(), ["tap", "volumes 0.00 0.00 0.62", "no ambience"]);
}

#[test]
fn a_swap_and_a_drive_are_heard_in_the_order_that_they_are_seen() {
    let (player, ear) = listening(Some(level(&drawn("f6=B|"), json!({})).into()));
    ear.0.take();
    player.drag("a1", "b1");
    player.wait_for_rest();
    player.drag("g7", "g6");
    player.wait_for_rest();
    assert_eq!(
        ear.0.take()[..6],
        ["refuse", "vibration", "swap", "match-1", "striped", "vibration"]
    );
    drop(player);

    let (player, ear) =
        listening(Some(lot(&queues(&["red sedan", "blue sedan"]), json!({})).into()));
    player.taps(&["Pause", "Settings", "Vibration"]);
    (0..2).for_each(|_| player.press(Key::Escape));
    ear.0.take();
    for cell in ["d1", "f1", "e1", "d1"] {
        player.tap(cell);
        player.wait_for_rest();
    }
    let drive = ["engine-light", "bay-clunk"];
    assert_eq!(ear.0.take(), [&["bump"][..], &drive, &drive, &drive, &["convoy"]].concat());
}

#[test]
fn a_device_with_no_motor_offers_no_vibration() {
    let player = Player::launch(launch(Memory::default()));
    player.tap("Settings");
    assert!(player.sees("Left-handed") && !player.sees("Vibration"));
}
