//! `cargo bench --bench app` times frames at 390x844. With `-- memory` it watches memory instead,
//! and with another word it plays only the scenes that have that in their names.

mod memory;
mod rig;
mod scenes;

use std::time::Duration;

use self::rig::{Frame, Offscreen};

type Scene = fn() -> Vec<Frame>;

const SCENES: [(&str, Scene); 7] = [
    ("two rainbows", scenes::two_rainbows),
    ("full lot", scenes::full_lot),
    ("hinted lot", scenes::hinted_lot),
    ("computers' sprint", scenes::computers_sprint),
    ("battle", scenes::battle),
    ("scrolling", scenes::scrolling),
    ("changing screens", scenes::changing_screens),
];

fn spread(frames: &[Frame], part: fn(&Frame) -> Duration) -> String {
    let mut times: Vec<Duration> = frames.iter().map(part).collect();
    times.sort_unstable();
    let [median, p99, most] = [50, 99, 100]
        .map(|percent| times[(times.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1000.0);
    format!("median {median:5.2}, p99 {p99:5.2}, most {most:5.2} ms")
}

fn main() {
    slint::platform::set_platform(Box::new(Offscreen)).unwrap();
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
