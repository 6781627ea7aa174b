//! What needs real pixels.

use std::path::PathBuf;

use image::RgbaImage;
use image::imageops::{FilterType, resize};
use serde_json::json;
use slint::ComponentHandle;
use tinsel_traffic::progress::Language;

use crate::player::{DRAWS, Player};
use crate::tour::{SIZES, tour};

pub fn picture(player: &Player) -> RgbaImage {
    let pixels = player.app.window().window().take_snapshot().unwrap();
    RgbaImage::from_raw(pixels.width(), pixels.height(), pixels.as_bytes().to_vec()).unwrap()
}

#[test]
#[ignore = "writes files; run by scripts/screenshots"]
fn screenshots() {
    DRAWS.set(true);
    let folder = PathBuf::from(std::env::var_os("SCREENSHOTS").expect("the folder to write to"));
    let [settings, sizes, codes] =
        ["SETTINGS", "SIZES", "LANGUAGES"].map(|it| std::env::var(it).unwrap_or_default());
    tour(&Vec::from_iter(settings.split(',')), |player, screen| {
        let is_wanted = |(width, height): &(f32, f32)| {
            sizes.is_empty() || sizes.contains(&format!("{width}x{height}"))
        };
        for (width, height) in SIZES.into_iter().filter(is_wanted) {
            player.resize(width, height);
            for code in codes.split(',') {
                player.choose(
                    Language::choices()
                        .find(|it| it.facts().code == code)
                        .expect("a language's code"),
                );
                player.wait(0.2);
                let (picture, folder) = (picture(player), folder.join(code));
                assert_eq!(picture.dimensions(), (width as u32, height as u32));
                std::fs::create_dir_all(&folder).unwrap();
                picture.save(folder.join(format!("{screen}-{width}x{height}.webp"))).unwrap();
            }
        }
        player.choose(Language::System);
    });
}

/// The times at which the brightness turns round after moving by a tenth or more.
fn turns(brightness: impl Iterator<Item = f32>) -> Vec<usize> {
    let (mut turns, mut extreme, mut direction) = (Vec::new(), None, 1.0);
    for (frame, now) in brightness.enumerate() {
        let onward = direction * (now - *extreme.get_or_insert(now));
        if onward <= -0.1 {
            direction = -direction;
            turns.push(frame);
        }
        if onward > 0.0 || onward <= -0.1 {
            extreme = Some(now);
        }
    }
    turns
}

#[test]
fn the_biggest_blast_and_the_fireworks_flash_no_more_than_three_times_a_second() {
    const FRAMES_A_SECOND: usize = 25;
    DRAWS.set(true);
    let player = Player::trying_board("d4=* e4=*", json!({"moves": 12, "goals": {"score": 100}}));
    player.taps(&["Pause", "Settings", "Fast", "Close", "Resume"]);
    player.drag("d4", "e4");
    let mut frames = Vec::new();
    while player.is_moving() {
        player.wait(1.0 / FRAMES_A_SECOND as f32);
        // Patches about 130 px square: less than the area over which a flash is a hazard.
        let small = resize(
            &image::imageops::thumbnail(&picture(&player), 12, 26),
            3,
            6,
            FilterType::Triangle,
        );
        let light = |it: &image::Rgba<u8>| {
            let [red, green, blue, _] = it.0.map(|value| (f32::from(value) / 255.0).powf(2.2));
            0.2126 * red + 0.7152 * green + 0.0722 * blue
        };
        frames.push(small.pixels().map(light).collect::<Vec<_>>());
    }
    let patches: Vec<_> = (0..18).map(|patch| turns(frames.iter().map(|it| it[patch]))).collect();
    assert!(patches.iter().any(|turns| !turns.is_empty()), "the blast itself is a flash");
    for turns in patches {
        assert!(turns.windows(7).all(|it| it[6] - it[0] >= FRAMES_A_SECOND), "{turns:?}");
    }
}
