//! What can be checked in the sprites and the source text alone.

use std::collections::BTreeSet;
use std::fs;

use image::RgbaImage;
use image::imageops::FilterType;
use tinsel_traffic::any_level::GameId;
use tinsel_traffic::car::{Class, Paint};
use tinsel_traffic::christmas::Color;
use tinsel_traffic::progress::Campaign;
use walkdir::WalkDir;

use crate::player::{oggs, project};

fn lines_of(folder: &str, extension: &str) -> Vec<String> {
    let files = WalkDir::new(project(folder)).into_iter().map(|entry| entry.unwrap().into_path());
    let texts = files.filter(|file| file.extension().is_some_and(|it| it == extension));
    texts
        .flat_map(|file| {
            fs::read_to_string(file).unwrap().lines().map(str::to_owned).collect::<Vec<_>>()
        })
        .collect()
}

/// How red, green and blue each look: in greyscale, and to an eye that lacks one kind of cone.
const VISIONS: [(&str, [[f32; 3]; 3]); 4] = [
    ("greyscale", [[0.2126, 0.7152, 0.0722]; 3]),
    ("protanopia", [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]),
    ("deuteranopia", [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]),
    ("tritanopia", [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]]),
];

/// On a dark ground, for a cell of 24 px. The matrices are Machado, Oliveira and Fernandes's (2009).
fn seen(sprite: &str, vision: [[f32; 3]; 3]) -> Vec<(bool, [f32; 3])> {
    let image = image::open(project(&format!("assets/sprites/{sprite}.webp"))).unwrap();
    let small: RgbaImage = image.resize(u32::MAX, 30, FilterType::Triangle).into_rgba8();
    let look = |pixel: &image::Rgba<u8>| {
        let [red, green, blue, alpha] = pixel.0.map(|value| f32::from(value) / 255.0);
        let light = [red, green, blue].map(|it| (it * alpha + 0.18 * (1.0 - alpha)).powf(2.2));
        let mix = |row: [f32; 3]| row.iter().zip(light).map(|(share, it)| share * it).sum::<f32>();
        (alpha > 0.8, vision.map(|row| mix(row).clamp(0.0, 1.0).powf(1.0 / 2.2)))
    };
    small.pixels().map(look).collect()
}

/// Fails if, of the pixels that either of two sprites covers, too small a share differs clearly.
fn assert_told_apart(sprites: &[String], least_share: f32) {
    let mut closest = (1.0, String::new());
    for (name, vision) in VISIONS {
        let looks: Vec<_> = sprites.iter().map(|sprite| seen(sprite, vision)).collect();
        for (a, b) in (0..sprites.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let covered = looks[a].iter().zip(&looks[b]).filter(|(a, b)| a.0 || b.0);
            let differs: Vec<bool> =
                covered.map(|(a, b)| (0..3).any(|it| (a.1[it] - b.1[it]).abs() > 0.15)).collect();
            let share = differs.iter().filter(|&&it| it).count() as f32 / differs.len() as f32;
            if share < closest.0 {
                closest = (share, format!("{} and {} in {name}", sprites[a], sprites[b]));
            }
        }
    }
    assert!(closest.0 >= least_share, "{closest:?}");
}

#[test]
fn every_piece_on_a_board_is_told_apart_with_any_colour_vision() {
    let powers = ["", "-row", "-column", "-wrapped"];
    let tiles =
        Color::ALL.iter().flat_map(|it| powers.map(|power| format!("{}{power}", it.name())));
    let others = [
        "rainbow",
        "present",
        "snow",
        "block-gingerbread",
        "block-chocolate",
        "block-chocolate-cracked",
        "birdhouse",
        "post-box",
        "chimney-1",
        "fireplace-1",
        "sleigh-e",
        "stocking-bauble",
    ];
    let names = tiles.chain(others.map(str::to_owned));
    assert_told_apart(&names.map(|name| format!("christmas/{name}")).collect::<Vec<_>>(), 0.15);
}

/// Two of a class may differ only in the roof symbol, which is a small part of them.
#[test]
fn every_vehicle_is_told_apart_with_any_colour_vision() {
    for (classes, others) in [(&Class::ALL[..2], &["hypercar", "tow"][..]), (&Class::ALL[2..], &[])]
    {
        let paints = Paint::ALL.map(Paint::name).into_iter().chain(["hidden"]);
        let kinds =
            paints.flat_map(|paint| classes.iter().map(move |it| format!("{}-{paint}", it.name())));
        let names = kinds.chain(others.iter().map(ToString::to_string));
        assert_told_apart(&names.map(|name| format!("car/{name}-e")).collect::<Vec<_>>(), 0.04);
    }
}

#[test]
fn two_classes_in_one_colour_differ_in_much_of_their_area() {
    for (paint, classes) in
        Paint::ALL.iter().flat_map(|it| Class::ALL.chunks(2).map(move |pair| (it, pair)))
    {
        let names = classes.iter().map(|class| format!("car/{}-{}-e", class.name(), paint.name()));
        assert_told_apart(&names.collect::<Vec<_>>(), 0.4);
    }
}

#[test]
fn every_sound_is_used_and_every_sound_that_a_screen_names_exists() {
    let asks = lines_of("ui", "slint").into_iter().filter(|line| line.contains("Shell.sound("));
    let named: BTreeSet<String> = asks
        .flat_map(|line| line.split('"').skip(1).step_by(2).map(str::to_owned).collect::<Vec<_>>())
        .collect();
    let rust = lines_of("src/app", "rs").join("\n");
    let paths: BTreeSet<&str> = rust.split(|it: char| !it.is_alphanumeric() && it != ':').collect();
    for (folder, kind) in [("sounds", "Sound"), ("music", "Music")] {
        for (name, _) in oggs(folder) {
            let variant: String =
                name.split('-').map(|it| it[..1].to_uppercase() + &it[1..]).collect();
            let is_named = kind == "Sound" && named.contains(&name);
            assert!(is_named || paths.contains(&*format!("{kind}::{variant}")), "{folder}/{name}");
        }
    }
    let effects: BTreeSet<String> = oggs("sounds").into_iter().map(|(name, _)| name).collect();
    assert!(named.len() > 5 && named.is_subset(&effects), "{named:?}");
}

#[test]
fn every_sprite_that_is_named_exists() {
    let lines = [lines_of("ui", "slint"), lines_of("src/app", "rs")].concat();
    let is_sprite = |text: &&str| {
        [
            "car/",
            "characters/",
            "christmas/",
            "city/",
            "effects/",
            "items/",
            "rivals/",
            "scenery/",
            "village/",
            "zen/",
        ]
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
fn every_chapter_has_its_landscape_and_every_man_his_tray() {
    let landmarks = (1..=6).map(|it| format!("landmark-{it}"));
    let parts: Vec<String> =
        landmarks.chain((1..=3).map(|it| format!("prop-{it}"))).chain(["ground".into()]).collect();
    let campaign = Campaign::of(GameId::Christmas);
    let landscapes = campaign
        .chapters()
        .iter()
        .flat_map(|chapter| parts.iter().map(|part| format!("map/{}-{part}", chapter.id)));
    for name in
        landscapes.chain(["1x2", "2x1", "2x3", "3x2"].map(|it| format!("christmas/man-{it}")))
    {
        assert!(project(&format!("assets/sprites/{name}.webp")).exists(), "{name}");
    }
}

#[test]
fn every_vehicle_has_a_sprite_for_every_heading() {
    let paints = Paint::ALL.map(Paint::name).into_iter().chain(["hidden"]);
    let kinds =
        paints.flat_map(|paint| Class::ALL.map(|class| format!("{}-{paint}", class.name())));
    for model in kinds.chain(["hypercar".to_owned(), "tow".to_owned(), "ambulance".to_owned()]) {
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
