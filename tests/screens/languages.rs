//! The app speaks the player's language, and can draw their name.

use std::collections::BTreeSet;
use std::fs;
use std::rc::Rc;

use i_slint_common::sharedfontique::skrifa::{FontRef, MetadataProvider};
use slint::{ComponentHandle, Model};
use tinsel_traffic::app::Launch;
use tinsel_traffic::platform::{Folder, Memory, Storage, translated};
use tinsel_traffic::progress::{Language, Progress};
use tinsel_traffic::save::export;
use tinsel_traffic_ui::{Calendar, GameKind, Shell, SprintSetup};
use walkdir::WalkDir;

use crate::ink::{Kind, marks};
use crate::late_assets::Slow;
use crate::player::{DRAWS, Player, folder_with, launch, project, saved};
use crate::pseudo_language::{HAS_PSEUDO, PSEUDO};
use crate::tour::{resume, tour};

const NO_LETTERS: &str =
    "This device has no letters for that name, so its player goes by a number.";

fn with_locales(locales: &[&str]) -> Player {
    let locales = locales.iter().map(|&it| it.into()).collect();
    Player::launch(Launch { locales, ..launch(Memory::default()) })
}

fn texts(player: &Player) -> Vec<String> {
    let texts = marks(player).into_iter().filter(|it| matches!(it.kind, Kind::Text { .. }));
    texts.map(|it| it.name).collect()
}

#[test]
fn it_starts_in_the_first_of_the_systems_languages_that_it_has() {
    let cases: [(&[&str], &str); 9] = [
        (&["de-AT"], "Einstellungen"),
        (&["pl-PL", "ru", "de"], "Настройки"),
        (&["en-US", "de"], "Settings"),
        (&["zh-Hans-HK"], "设置"),
        (&["zh-TW", "ja-JP"], "設定"),
        (&["zh-Hant"], "Settings"),
        (&["pl-PL"], "Settings"),
        (&["C", ""], "Settings"),
        (&[], "Settings"),
    ];
    for (locales, label) in cases {
        assert!(with_locales(locales).sees(label), "{locales:?}");
    }
}

#[test]
fn a_choice_shows_at_once_is_saved_and_can_be_given_back_to_the_system() {
    let mut progress = Progress::default();
    progress.profile.coins = 12_345;
    let folder = folder_with(&progress);
    let start = || {
        Player::launch(Launch {
            locales: vec!["de-DE".into()],
            ..launch(Folder::new(folder.path()))
        })
    };
    let player = start();
    assert!(texts(&player).contains(&"12.345".into()));
    player.taps(&["Einstellungen", "Sprache", "Русский"]);
    assert!(player.sees("Язык") && player.sees("日本語") && player.sees("Deutsch"));
    player.taps(&[&translated("Close"), &translated("Close")]);
    assert!(
        texts(&player).contains(&"12\u{a0}345".into()),
        "the purse behind the dialog has changed too"
    );
    assert_eq!(saved(folder.path()).profile.settings.language, Language::Russian);
    drop(player);

    let player = start();
    player.taps(&["Настройки", "Язык", &translated("Same as this device")]);
    assert!(player.sees("Sprache"));
}

#[test]
fn russian_has_its_three_plurals() {
    for (coins, words) in [(21, "21 монета"), (3, "3 монеты"), (11, "11 монет")] {
        let player = resume(&[], |progress| progress.profile.coins = coins);
        player.choose(Language::Russian);
        assert_eq!(player.description(&translated("Shop")), words);
    }
}

#[test]
fn the_calendar_follows_the_locale_down_to_its_region() {
    // The first of December 2026 is a Tuesday.
    for (locale, month, first_day, weekday, place) in [
        ("en-GB", "December 2026", "1 December", "Mon", 1),
        ("en-US", "December 2026", "December 1", "Sun", 2),
        ("de-DE", "Dezember 2026", "1. Dezember", "Mo", 1),
        ("ru-RU", "декабрь 2026\u{202f}г.", "1 декабря", "пн", 1),
        ("pt-BR", "dez. de 2026", "1 de dezembro", "dom.", 2),
        ("ja-JP", "2026年12月", "12月1日", "日", 2),
    ] {
        let player = with_locales(&[locale]);
        player.app.window().global::<Shell>().invoke_open_calendar(GameKind::Car);
        let calendar = player.app.window().global::<Calendar>();
        let day = calendar.get_days().row_data(0).unwrap();
        assert_eq!(
            (
                &*calendar.get_month(),
                &*day.name,
                &*calendar.get_weekdays().row_data(0).unwrap(),
                day.place
            ),
            (month, first_day, weekday, place)
        );
    }
}

/// Those of Fredoka and of the folders in `assets/languages/fonts`.
fn letters_in(folders: &[&str]) -> BTreeSet<char> {
    let others =
        folders.iter().flat_map(|it| WalkDir::new(project("assets/languages/fonts").join(it)));
    let paths = others
        .flatten()
        .map(|it| it.into_path())
        .chain([project("assets/fonts/Fredoka-Medium.ttf")]);
    let letters = |bytes: Vec<u8>| -> Vec<char> {
        let map = FontRef::new(&bytes).unwrap().charmap();
        map.mappings().filter_map(|(letter, _)| char::from_u32(letter)).collect()
    };
    paths.filter(|it| it.is_file()).flat_map(|it| letters(fs::read(it).unwrap())).collect()
}

#[test]
fn the_fonts_have_the_letters_of_a_years_dates_of_numbers_and_of_each_languages_name() {
    DRAWS.set(true);
    for language in Language::choices().skip(1) {
        let player = resume(&[], |progress| progress.profile.coins = 12_345);
        player.choose(language);
        let mut shown = texts(&player).concat();
        shown.extend(Language::choices().map(|it| it.facts().own_name));
        player.app.window().global::<Shell>().invoke_open_calendar(GameKind::Car);
        let calendar = player.app.window().global::<Calendar>();
        for _ in 0..12 {
            shown += &(texts(&player).concat() + &calendar.get_days().row_data(0).unwrap().name);
            calendar.invoke_turn(-1);
        }
        let drawn = letters_in(&["menu", language.facts().code]);
        let missing: BTreeSet<char> = shown.chars().filter(|it| !drawn.contains(it)).collect();
        assert!(missing.is_empty(), "{language:?}: {missing:?}");
    }
}

#[test]
fn no_text_or_label_on_any_screen_escapes_translation() {
    DRAWS.set(true);
    HAS_PSEUDO.set(true);
    // Names of the tour's own players and levels, of files, and of other works.
    let own = [
        "Father Christmas",
        "Jo",
        "Sugar Plum Fairy",
        "Test",
        "save.",
        "Fredoka, Nunito",
        "Rounded 1c, ZCOOL KuaiLe",
        "slint.dev",
        "#MadeWithSlint",
    ];
    let own: Vec<&str> =
        own.into_iter().chain(Language::choices().skip(1).map(|it| it.facts().own_name)).collect();
    let (mut english, mut count) = (BTreeSet::new(), 0);
    tour(&[], |player, screen| {
        player.choose(PSEUDO);
        for mark in marks(player).into_iter().filter(|it| !it.is_on_grid) {
            count += 1;
            if mark.name.contains(['a', 'e', 'i', 'o', 'u'])
                && !own.iter().any(|it| mark.name.contains(it))
            {
                english.insert(format!("{screen}: {}", mark.name));
            }
        }
        player.choose(Language::System);
    });
    assert!(english.is_empty() && count > 1000, "{english:#?}");
}

#[test]
fn only_the_chosen_languages_files_are_fetched_and_english_serves_until_they_come() {
    let slow = Rc::new(Slow::default());
    let player = Player::launch(Launch {
        assets: slow.clone(),
        locales: vec!["ja".into()],
        ..launch(Memory::default())
    });
    assert!(player.sees("Settings"));
    let mut fetched = slow.answer();
    assert!(player.sees("設定"));
    fetched.retain(|it| it.starts_with("languages/") && !it.contains("/menu/"));
    fetched.sort();
    assert_eq!(
        fetched,
        ["languages/fonts/ja/500.ttf", "languages/fonts/ja/600.ttf", "languages/ja.po"]
    );
}

fn setup_with_name(name: &str, assets: Rc<Slow>) -> Player {
    let mut progress = Progress::default();
    progress.profile.sprint_setup.seats[0].rename(name);
    let mut memory = Memory::default();
    memory.write("save.json", &export(&progress)).unwrap();
    let player = Player::launch(Launch { assets, ..launch(memory) });
    player.taps(&["Modes of Car Match", "Dispatcher Sprint"]);
    player
}

#[test]
fn a_name_brings_in_a_font_of_ours_that_draws_it() {
    for (name, fonts) in
        [("Zoë", 0), ("Jiří", 1), ("Олег", 1), ("さくら", 2), ("小明", 2), ("张伟", 3)]
    {
        let slow = Rc::new(Slow::default());
        let player = setup_with_name(name, slow.clone());
        assert!(!player.sees(NO_LETTERS), "not while a font is on its way");
        let fetched =
            (0..4).flat_map(|_| slow.answer()).filter(|it| it.contains("/names/")).count();
        assert_eq!(fetched, fonts, "{name}");
        assert!(name.chars().all(|it| letters_in(&["names"]).contains(&it)));
        assert!(!player.sees(NO_LETTERS));
        player.tap("Start");
        assert!(player.sees(&format!("Dashboard of {name}")), "{name}");
    }
}

#[test]
fn text_that_an_input_method_is_composing_brings_in_its_font() {
    let slow = Rc::new(Slow::default());
    let player = setup_with_name("", slow.clone());
    player.app.window().global::<SprintSetup>().invoke_composing("さく".into());
    let fetched: Vec<_> = (0..4).flat_map(|_| slow.answer()).collect();
    assert!(fetched.iter().any(|it| it.ends_with("/names/ja.ttf")), "{fetched:?}");
}

#[test]
fn a_name_that_nothing_can_draw_is_kept_and_its_player_goes_by_a_number() {
    // No character has been given this number.
    let (name, slow) = ("A\u{378}", Rc::new(Slow::default()));
    let player = setup_with_name(name, slow.clone());
    (0..4).for_each(|_| drop(slow.answer()));
    assert!(player.sees(NO_LETTERS));
    assert_eq!(player.get("Name of player 1").accessible_value().unwrap(), name);
    player.tap("Start");
    assert!(player.sees("Dashboard of Player 1"));
}
