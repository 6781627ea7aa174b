//! `cargo bench --bench app` times frames at 390x844, or with `-- --dense` at 1170x2532. With `-- memory`
//! it watches memory instead, and with another word it plays only the scenes that have that in their
//! names. Each scene checks that it happened.

mod boards;
mod lots;
mod memory;
mod rig;
mod screens;
mod steps;

use std::time::Duration;

use self::rig::{Frame, Offscreen};

type Scene = fn() -> Vec<Frame>;

const SCENES: [(&str, Scene); 11] = [
    ("two rainbows", boards::two_rainbows),
    ("every mechanic", boards::every_mechanic),
    ("full lot", lots::full_lot),
    ("convoys", lots::convoys),
    ("hinted lot", lots::hinted_lot),
    ("computers' sprint", lots::computers_sprint),
    ("battle", lots::battle),
    ("scrolling", screens::scrolling),
    ("village", screens::village),
    ("forest", screens::forest),
    ("changing screens", screens::changing_screens),
];

fn spread(frames: &[Frame], part: fn(&Frame) -> Duration) -> String {
    let mut times: Vec<Duration> = frames.iter().map(part).collect();
    times.sort_unstable();
    let [median, p99, most] = [50, 99, 100]
        .map(|percent| times[(times.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1000.0);
    format!("median {median:5.2}, p99 {p99:5.2}, most {most:5.2} ms")
}

fn main() {
    let scale = if std::env::args().any(|word| word == "--dense") { 3.0 } else { 1.0 };
    slint::platform::set_platform(Box::new(Offscreen { scale })).unwrap();
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    if wanted == "memory" {
        return memory::report();
    }
    for (name, scene) in SCENES.into_iter().filter(|(name, _)| name.contains(&wanted)) {
        let frames = scene();
        println!("{name}, {} frames", frames.len());
        println!("  whole frame: {}", spread(&frames, |frame| frame.whole));
        println!("  own work:    {}", spread(&frames, |frame| frame.own_work));
    }
}
