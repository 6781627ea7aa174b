//! Every screen and dialog fits every window: nothing is cut off, covered, or too small.

use std::collections::BTreeSet;

use i_slint_core::lengths::{LogicalRect, LogicalSize};
use serde_json::json;
use slint::platform::Key;
use tinsel_traffic::platform::Memory;
use tinsel_traffic::progress::Language;
use tinsel_traffic_ui::{Screen, Sheet};

use crate::ink::{Kind, Mark, marks};
use crate::player::{DRAWS, Player, launch, shipped};
use crate::pseudo_language::{HAS_PSEUDO, PSEUDO};
use crate::structure::all_places;
use crate::support::{car_levels, lot, queues};
use crate::tour::{SIZES, in_sprint, tour};

fn contains(outer: LogicalRect, inner: LogicalRect) -> bool {
    outer.inflate(1.0, 1.0).contains_rect(&inner)
}

/// The part of it that is in sight.
fn seen(mark: &Mark) -> Option<LogicalRect> {
    mark.view.map_or(Some(mark.area), |view| view.intersection(&mark.area))
}

fn fault(mark: &Mark, window: LogicalRect, sheet: Sheet) -> Option<String> {
    // Lists of options may scroll, but never what a dialog is asking to have pressed.
    let has_options = matches!(
        sheet,
        Sheet::None
            | Sheet::Settings
            | Sheet::SprintSetup
            | Sheet::Standings
            | Sheet::PaintShop
            | Sheet::BattleSetup
            | Sheet::RivalChoice
    ) || sheet == Sheet::Pause && mark.view.is_some();
    let has_room = sheet == Sheet::Story && window.height() >= 640.0;
    let may_scroll = (mark.kind != Kind::Control || has_options) && !has_room;
    let bounds = match mark.view {
        Some(view) if may_scroll => view.inflate(0.0, 1e6),
        Some(view) => view,
        None => window,
    };
    let is_split_screen = window.width().max(window.height()) < 500.0;
    let least_side = if is_split_screen { 39.9 } else { 47.9 };
    match mark.kind {
        Kind::Text { font, .. } if font < 9.0 => Some(format!("has letters of {font} px")),
        Kind::Text { room, .. } if !contains(room, mark.area) => {
            Some(format!("needs {:?} and has {:?}", mark.area.size, room.size))
        }
        Kind::Control if mark.name.is_empty() => Some("has no label".into()),
        Kind::Control if mark.area.width().min(mark.area.height()) < least_side => {
            Some(format!("is only {:?}", mark.area.size))
        }
        Kind::Picture => None,
        _ => (!contains(bounds, mark.area)).then(|| format!("is cut off at {:?}", mark.area)),
    }
}

fn faults(player: &Player, (width, height): (f32, f32)) -> Vec<String> {
    let ((screen, sheet), marks) = (player.whereabouts(), marks(player));
    let has_text = marks.iter().any(|mark| matches!(mark.kind, Kind::Text { .. }));
    assert!(has_text || sheet == Sheet::Look);
    let window = LogicalRect::from_size(LogicalSize::new(width, height));
    // A map is a picture, which runs on under its bar and its buttons.
    let is_scenery = |mark: &Mark| sheet == Sheet::None && mark.view.is_some();
    let mut faults = Vec::new();
    for (index, mark) in marks.iter().enumerate().filter(|(_, mark)| !mark.is_on_grid) {
        faults.extend(fault(mark, window, sheet).map(|it| format!("{:?} {it}", mark.name)));
        for other in
            marks[index + 1..].iter().filter(|it| it.owner != Some(index) && !it.is_on_grid)
        {
            let is_under = is_scenery(mark) && (screen == Screen::Map || !is_scenery(other));
            let has_picture = [mark.kind, other.kind].contains(&Kind::Picture);
            let is_caption = has_picture && ![mark.kind, other.kind].contains(&Kind::Control);
            let is_shadow = mark.name == other.name && mark.kind != Kind::Control;
            let shared = seen(mark).zip(seen(other)).and_then(|(a, b)| a.intersection(&b));
            let overlaps = shared.is_some_and(|it| it.width().min(it.height()) > 1.5);
            if overlaps && !(is_under || is_caption || is_shadow) {
                faults.push(format!("{:?} overlaps {:?}", mark.name, other.name));
            }
        }
    }
    faults
}

/// The smallest phone either way up, and the smallest split screen.
const TIGHT_SIZES: [(f32, f32); 3] = [SIZES[0], SIZES[3], SIZES[6]];

fn sweep(settings: &[&str], languages: &[Language], sizes: &[(f32, f32)]) {
    DRAWS.set(true);
    let (mut found, mut visited) = (Vec::new(), BTreeSet::new());
    tour(settings, |player, screen| {
        player.spare_sprites();
        visited.extend(player.places());
        for &language in languages {
            player.choose(language);
            for &size @ (width, height) in sizes {
                player.resize(width, height);
                let faults: BTreeSet<String> = faults(player, size).into_iter().collect();
                found.extend(
                    faults
                        .iter()
                        .map(|it| format!("{screen} in {language:?} at {width}x{height}: {it}")),
                );
            }
        }
        player.choose(Language::System);
    });
    assert!(found.is_empty(), "{}", found.join("\n"));
    let missed: Vec<String> = all_places().filter(|name| !visited.contains(name)).collect();
    assert!(missed.is_empty(), "the tour never reached {missed:?}");
}

#[test]
fn nothing_is_cut_off_covered_or_too_small_at_any_size() {
    sweep(&[], &[Language::English], &SIZES);
}

#[test]
fn nor_is_it_with_larger_text_and_for_the_left_hand() {
    sweep(&["Larger text", "Left-handed"], &[Language::English], &SIZES);
}

#[test]
fn nor_in_a_long_pseudo_language_german_or_japanese() {
    HAS_PSEUDO.set(true);
    sweep(&[], &[PSEUDO, Language::German, Language::Japanese], &SIZES);
}

#[test]
fn nor_in_the_other_languages_where_there_is_least_room() {
    use Language::{Chinese, French, Portuguese, Russian, Spanish};
    sweep(&[], &[Spanish, French, Portuguese, Russian, Chinese], &TIGHT_SIZES);
}

/// The named sizes, and those between, at which a screen may be about to change its layout.
fn windows() -> impl Iterator<Item = (f32, f32)> {
    let sides = [340.0, 380.0, 430.0, 490.0, 560.0, 700.0];
    sides.into_iter().flat_map(move |width| sides.map(|height| (width, height))).chain(SIZES)
}

/// The longer side of each board or lot, over the window's shorter.
fn spans(player: &Player, (width, height): (f32, f32)) -> Vec<f32> {
    player.resize(width, height);
    let window = LogicalRect::from_size(LogicalSize::new(width, height));
    let grids = marks(player).into_iter().filter(|mark| mark.kind == Kind::Grid);
    let span = |grid: Mark| {
        assert!(contains(window, grid.area), "{grid:?} in {width}x{height}");
        grid.area.width().max(grid.area.height()) / width.min(height)
    };
    grids.map(span).collect()
}

#[test]
fn a_board_or_a_lot_spans_two_thirds_of_any_window() {
    let from_home = |labels: &[&str]| {
        let player = Player::launch(launch(Memory::default()));
        player.taps(labels);
        player
    };
    let christmas = "Modes of Christmas Match 3";
    let games: [(&str, &dyn Fn() -> Player); 11] = [
        ("Sunday Drive", &|| from_home(&["Modes of Car Match", "Sunday Drive"])),
        ("level 1", &|| Player::trying(shipped(1))),
        ("level 165", &|| Player::trying(shipped(165))),
        ("lot 1", &|| Player::trying(car_levels().remove(0))),
        ("lot 60", &|| Player::trying(car_levels().remove(59))),
        ("lot 120", &|| Player::trying(car_levels().remove(119))),
        ("Zen", &|| from_home(&[christmas, "Relaxed Holiday"])),
        ("square Zen", &|| {
            from_home(&[christmas, "Relaxed Holiday", "Options", "11×11", "Resume"])
        }),
        ("Chaos", &|| from_home(&[christmas, "Countdown Chaos", "Start"])),
        ("small Sprint", &|| in_sprint("corner-shop", &[])),
        ("large Sprint", &|| in_sprint("grand-interchange", &[])),
    ];
    for (name, start) in games {
        let player = start();
        for size in windows() {
            let spans = spans(&player, size);
            assert!(spans.len() == 1 && spans[0] >= 0.666, "{name} at {size:?}: {spans:?}");
        }
    }
    // Two lots cannot each have two thirds of a square, so they share it.
    let player = from_home(&["Modes of Car Match", "Traffic Jam Battle", "Two players"]);
    for size in windows() {
        let spans = spans(&player, size);
        let least = if SIZES.contains(&size) { 0.43 } else { 0.333 };
        assert!(spans.len() == 2 && spans.iter().all(|&it| it >= least), "{size:?}: {spans:?}");
    }
}

#[test]
fn on_a_phone_every_lot_has_cells_of_48_px_or_fills_the_width() {
    let mut grounds = Vec::new();
    for level in car_levels() {
        let ground = level.lot().ground();
        let sides = (ground.columns().min(ground.rows()), ground.columns().max(ground.rows()));
        if !grounds.contains(&sides) {
            grounds.push(sides);
            let width = Player::trying(level).get("Lot").size().width;
            assert!(width / sides.0 as f32 >= 48.0 || width >= 0.88 * 390.0, "{sides:?}: {width}");
        }
    }
}

#[test]
fn the_keys_bring_every_setting_into_view_in_the_smallest_window() {
    let player = Player::launch(launch(Memory::default()));
    player.tap("Settings");
    player.resize(340.0, 340.0);
    let mut hidden: BTreeSet<String> = BTreeSet::new();
    hidden
        .extend(marks(&player).into_iter().filter(|it| it.kind == Kind::Control).map(|it| it.name));
    assert!(hidden.contains("About") && !player.sees("About"));
    for _ in 0..hidden.len() + 1 {
        player.press(Key::Tab);
        for mark in marks(&player)
            .iter()
            .filter(|mark| seen(mark).is_some_and(|it| contains(it, mark.area)))
        {
            hidden.remove(&mark.name);
        }
    }
    assert!(hidden.is_empty(), "{hidden:?}");
}

#[test]
fn the_magnifier_is_whole_on_top_and_clear_of_the_finger() {
    let fields = json!({"size": [12, 12]});
    let vehicles = format!(
        "{}, a12 pink sedan east, l1 pink sedan east, l12 pink sedan east",
        queues(&["red sedan"])
    );
    let player = Player::trying(lot(&vehicles, fields));
    for (width, height) in [(360.0, 640.0), (640.0, 360.0), (340.0, 340.0)] {
        player.resize(width, height);
        for cell in ["d1", "l1", "a12", "l12"] {
            let finger = player.centre(cell);
            player.press_at(finger);
            player.wait(0.1);
            let marks = marks(&player);
            let [.., magnifier, name] = &marks[..] else { panic!("nothing is drawn") };
            assert_eq!(magnifier.name, "Magnifier", "it is drawn last");
            assert!(name.name.ends_with("sedan"));
            assert!(contains(
                LogicalRect::from_size(LogicalSize::new(width, height)),
                magnifier.area
            ));
            assert!(!magnifier.area.inflate(20.0, 20.0).contains((finger.x, finger.y).into()));
            player.cancel_press();
        }
    }
}

#[test]
fn left_handed_puts_the_pause_button_on_the_left_in_every_solo_mode_and_window() {
    for (settings, is_left) in [(&[][..], false), (&["Left-handed"][..], true)] {
        let mut checked = BTreeSet::new();
        tour(settings, |player, name| {
            let (screen, sheet) = player.whereabouts();
            let pause = || player.find("Pause").or(player.find("Options"));
            if sheet != Sheet::None || screen == Screen::Battle || pause().is_none() {
                return;
            }
            checked.insert(screen as u8);
            for (width, height) in SIZES {
                player.resize(width, height);
                let x = pause().unwrap().absolute_position().x;
                assert_eq!(x < width / 2.0, is_left, "{name} at {width}x{height}");
            }
        });
        assert_eq!(checked.len(), 6);
    }
}
