//! What can be checked in the sprites and the source text alone.

use std::fs;
use std::path::PathBuf;

use image::RgbaImage;
use image::imageops::FilterType;
use tinsel_traffic::car::{Class, Paint};
use tinsel_traffic::christmas::Color;
use walkdir::WalkDir;

fn project(path: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "../..", path].iter().collect()
}

fn lines_of(folder: &str, extension: &str) -> Vec<String> {
    let files = WalkDir::new(project(folder)).into_iter().map(|entry| entry.unwrap().into_path());
    let texts = files.filter(|file| file.extension().is_some_and(|it| it == extension));
    texts
        .flat_map(|file| {
            fs::read_to_string(file).unwrap().lines().map(str::to_owned).collect::<Vec<_>>()
        })
        .collect()
}

/// At the size of the smallest cell.
fn piece(name: &str) -> RgbaImage {
    let image = image::open(project(&format!("assets/sprites/christmas/{name}.webp"))).unwrap();
    image.resize_exact(36, 36, FilterType::Triangle).into_rgba8()
}

/// The share of the pixels covered by either sprite that differ clearly in greyscale.
fn grey_difference(first: &RgbaImage, second: &RgbaImage) -> f32 {
    let grey = |pixel: &image::Rgba<u8>| {
        let [red, green, blue, alpha] = pixel.0.map(|value| f32::from(value) / 255.0);
        (0.3 * red + 0.59 * green + 0.11 * blue) * alpha + 0.18 * (1.0 - alpha)
    };
    let covered: Vec<_> =
        first.pixels().zip(second.pixels()).filter(|(a, b)| a[3].max(b[3]) > 200).collect();
    covered.iter().filter(|(a, b)| (grey(a) - grey(b)).abs() > 0.15).count() as f32
        / covered.len() as f32
}

#[test]
fn no_two_tiles_differ_only_in_hue_and_no_special_looks_plain() {
    for color in Color::ALL {
        let name = color.name();
        let others =
            Color::ALL.iter().filter(|&&other| other != color).map(|other| other.name().to_owned());
        for other in
            others.chain(["row", "column", "wrapped"].map(|power| format!("{name}-{power}")))
        {
            let difference = grey_difference(&piece(name), &piece(&other));
            assert!(difference > 0.3, "{name} and {other} differ by {difference}");
        }
    }
}

#[test]
fn every_sprite_that_is_named_exists() {
    let lines = [lines_of("ui", "slint"), lines_of("src/app", "rs")].concat();
    let is_sprite = |text: &&str| {
        ["car/", "christmas/", "items/", "effects/", "scenery/"]
            .iter()
            .any(|folder| text.starts_with(folder))
            && !text.contains(['.', '{'])
    };
    let names: Vec<_> = lines.iter().flat_map(|line| line.split('"').filter(is_sprite)).collect();
    assert!(names.len() > 40);
    for name in names {
        assert!(project(&format!("assets/sprites/{name}.webp")).exists(), "{name}");
    }
}

#[test]
fn every_vehicle_has_a_sprite_for_every_heading() {
    let paints = Paint::ALL.map(Paint::name).into_iter().chain(["hidden"]);
    let kinds =
        paints.flat_map(|paint| Class::ALL.map(|class| format!("{}-{paint}", class.name())));
    for model in kinds.chain(["hypercar".to_owned(), "tow".to_owned()]) {
        for heading in ["n", "e", "s", "w"] {
            assert!(
                project(&format!("assets/sprites/car/{model}-{heading}.webp")).exists(),
                "{model}"
            );
        }
    }
}

#[test]
fn all_wording_goes_through_tr() {
    let mut translated = 0;
    for line in lines_of("ui", "slint").iter().filter(|line| !line.trim_start().starts_with("//")) {
        let parts: Vec<_> = line.split('"').collect();
        for pair in parts.chunks_exact(2) {
            let is_wording =
                pair[1].starts_with(char::is_uppercase) && !pair[0].contains("font-family");
            if pair[0].ends_with("@tr(") || pair[0].ends_with("| ") {
                translated += 1;
            } else {
                assert!(!is_wording, "{line}");
            }
        }
    }
    assert!(translated > 100);
}
