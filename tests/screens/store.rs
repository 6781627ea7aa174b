//! The pictures of the store listing and the README.

use std::fs;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{FilterType, crop_imm, overlay, resize};
use image::{DynamicImage, RgbaImage};
use slint::platform::WindowEvent;
use slint::{ComponentHandle, LogicalSize};
use tinsel_traffic::any_level::GameId;
use tinsel_traffic::christmas::GROWTH_A_TREE;
use tinsel_traffic::progress::{Campaign, Origin};

use crate::calm::grown;
use crate::pictures::picture;
use crate::player::{DRAWS, Player, folder_with, project, shipped};
use crate::support::{car_levels, win_any};
use crate::tour::{playing, resume};

const IMAGES: &str = "fastlane/metadata/android/en-US/images";

fn far_along() -> Player {
    resume(&[], |progress| {
        for campaign in [GameId::Christmas, GameId::Car].map(Campaign::of) {
            for level in &campaign.levels()[..campaign.levels().len() * 3 / 4] {
                win_any(progress, level);
                campaign.collect_award(&mut progress.profile);
            }
            while campaign.build(&mut progress.profile).is_some() {}
        }
    })
}

fn tapping(player: Player, labels: &[&str]) -> Player {
    player.taps(labels);
    player
}

fn at(player: &Player, (width, height): (f32, f32), scale_factor: f32) -> RgbaImage {
    let window = player.app.window().window();
    window.dispatch_event(WindowEvent::ScaleFactorChanged { scale_factor });
    window.set_size(LogicalSize::new(width, height));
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
        &|| playing(&[], shipped(154), Origin::Campaign),
        &|| playing(&[], car_levels().remove(52), Origin::Campaign),
        &|| tapping(far_along(), &["Santa's Village", "Later step"]),
        &|| Player::with_folder(zen.path()),
        &|| tapping(far_along(), &["Modes of Car Match", "Traffic Jam Battle", "Slick"]),
    ];
    let mut strip = RgbaImage::new(6 * 278 - 8, 480);
    for (index, scene) in (0..).zip(scenes) {
        let player = scene();
        let phone = at(&player, (405.0, 720.0), 8.0 / 3.0);
        overlay(&mut strip, &resize(&phone, 270, 480, FilterType::Lanczos3), 278 * index, 0);
        write_jpeg(phone, &format!("phoneScreenshots/{}.jpg", index + 1));
        if index % 2 == 0 {
            write_jpeg(
                at(&player, (1280.0, 720.0), 1.5),
                &format!("tenInchScreenshots/{}.jpg", index / 2 + 1),
            );
        }
        if index == 0 {
            let wide = at(&player, (1024.0, 720.0), 1.0);
            let mut banner = crop_imm(&wide, 0, 70, 1024, 500).to_image();
            let logo = image::open(project("assets/sprites/scenery/logo.webp")).unwrap();
            overlay(&mut banner, &logo.resize(560, 560, FilterType::Lanczos3), 232, -20);
            write_jpeg(banner, "featureGraphic.jpg");
        }
    }
    let encoder =
        JpegEncoder::new_with_quality(fs::File::create(project("docs/screens.jpg")).unwrap(), 85);
    DynamicImage::from(strip).into_rgb8().write_with_encoder(encoder).unwrap();
    fs::copy(project("web/site/icon-512.png"), project(IMAGES).join("icon.png")).unwrap();
}
