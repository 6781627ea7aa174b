//! The pictures of the store listing and the README.

use std::fs;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{FilterType, crop_imm, overlay, resize};
use image::{DynamicImage, RgbaImage};
use slint::platform::WindowEvent;
use slint::{ComponentHandle, LogicalSize};
use tinsel_traffic::any_level::GameId;
use tinsel_traffic::christmas::GROWTH_A_TREE;
use tinsel_traffic::progress::{Campaign, Origin, Progress};

use crate::calm::grown;
use crate::pictures::picture;
use crate::player::{DRAWS, Player, folder_with, project, shipped};
use crate::support::{car_levels, win_any};
use crate::tour::{playing, resume};

const IMAGES: &str = "fastlane/metadata/android/en-US/images";

fn advance(progress: &mut Progress) {
    for campaign in [GameId::Christmas, GameId::Car].map(Campaign::of) {
        for level in &campaign.levels()[..campaign.levels().len() * 3 / 4] {
            win_any(progress, level);
            campaign.collect_award(&mut progress.profile);
        }
        while campaign.build(&mut progress.profile).is_some() {}
    }
}

fn far_along() -> Player {
    resume(&[], advance)
}

/// With its boosters unlocked.
fn on_a_board() -> Player {
    resume(&[], |progress| {
        advance(progress);
        progress.start_christmas_level(shipped(74), Origin::Campaign, 1, Default::default());
    })
}

fn tapping(player: Player, labels: &[&str]) -> Player {
    player.taps(labels);
    player
}

fn at(player: &Player, (width, height): (f32, f32), scale_factor: f32) -> RgbaImage {
    let window = player.app.window().window();
    window.dispatch_event(WindowEvent::ScaleFactorChanged { scale_factor });
    // The testing backend takes any size for physical pixels.
    window.set_size(LogicalSize::new(width * scale_factor, height * scale_factor));
    window.dispatch_event(WindowEvent::Resized { size: LogicalSize::new(width, height) });
    player.wait(1.5);
    picture(player)
}

fn write_jpeg(picture: RgbaImage, name: &str) {
    let path = project(IMAGES).join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    let encoder = JpegEncoder::new_with_quality(fs::File::create(path).unwrap(), 80);
    DynamicImage::from(picture).into_rgb8().write_with_encoder(encoder).unwrap();
}

#[test]
#[ignore = "writes files; run by scripts/store-pictures"]
fn store_pictures() {
    DRAWS.set(true);
    let zen = folder_with(&grown(0, GROWTH_A_TREE - 1));
    let scenes: [&dyn Fn() -> Player; 6] = [
        &far_along,
        &|| tapping(on_a_board(), &["Got it"]),
        &|| playing(&[], car_levels().remove(45), Origin::Campaign),
        &|| tapping(far_along(), &["Santa's Village", "Later step"]),
        &|| Player::with_folder(zen.path()),
        &|| tapping(far_along(), &["Modes of Car Match", "Traffic Jam Battle", "Slick"]),
    ];
    let mut strip = RgbaImage::new(6 * 278 - 8, 480);
    for (index, scene) in (0..).zip(scenes) {
        let player = scene();
        let phone = at(&player, (432.0, 768.0), 2.5);
        overlay(&mut strip, &resize(&phone, 270, 480, FilterType::Lanczos3), 278 * index, 0);
        write_jpeg(phone, &format!("phoneScreenshots/{}.jpg", index + 1));
        if index % 2 == 0 {
            write_jpeg(
                at(&player, (1280.0, 720.0), 1.5),
                &format!("tenInchScreenshots/{}.jpg", index / 2 + 1),
            );
        }
        if index == 0 {
            let wide = at(&player, (1024.0, 820.0), 1.0);
            let mut banner = crop_imm(&wide, 0, 170, 1024, 500).to_image();
            let logo = image::open(project("assets/sprites/scenery/logo.webp")).unwrap();
            overlay(&mut banner, &logo.resize(480, 480, FilterType::Lanczos3), 272, 10);
            write_jpeg(banner, "featureGraphic.jpg");
        }
    }
    let encoder =
        JpegEncoder::new_with_quality(fs::File::create(project("docs/screens.jpg")).unwrap(), 85);
    DynamicImage::from(strip).into_rgb8().write_with_encoder(encoder).unwrap();
    fs::copy(project("web/site/icon-512.png"), project(IMAGES).join("icon.png")).unwrap();
}
