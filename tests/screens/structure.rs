//! What keeps a change small, where no compiler can: the app's layers, and Slint's lack of `match`.

use std::collections::BTreeMap;
use std::fs;

use walkdir::WalkDir;

use crate::player::project;

/// Each may use only those before it.
const LAYERS: [&str; 8] =
    ["launch", "drawing", "services", "context", "play", "dialogs", "screens", "shell"];

/// Each file's path below `folder`, and its text.
fn sources(folder: &str, extension: &str) -> Vec<(String, String)> {
    let root = project(folder);
    let paths = WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().into_path());
    let paths = paths.filter(|path| path.extension().is_some_and(|it| it == extension));
    paths
        .map(|path| {
            (
                path.strip_prefix(&root).unwrap().display().to_string(),
                fs::read_to_string(&path).unwrap(),
            )
        })
        .collect()
}

/// The word that follows each `prefix`.
fn words_after<'a>(text: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    let is_word = |it: char| it.is_alphanumeric() || it == '-' || it == '_';
    let starts = text.match_indices(prefix).filter(move |&(at, _)| !text[..at].ends_with(is_word));
    starts.map(move |(at, _)| text[at + prefix.len()..].split(|it| !is_word(it)).next().unwrap())
}

fn slint_enums() -> BTreeMap<String, Vec<String>> {
    let mut enums = BTreeMap::new();
    for (_, text) in sources("ui", "slint") {
        for declaration in text.split("export enum ").skip(1) {
            let (name, rest) = declaration.split_once(" {").unwrap();
            let variants = rest.split('}').next().unwrap().split(',').map(str::trim);
            enums.insert(
                name.to_owned(),
                variants.filter(|it| !it.is_empty()).map(Into::into).collect(),
            );
        }
    }
    enums
}

/// Every screen and dialog that there is, such as `Sheet::SprintSetup`.
pub fn all_places() -> impl Iterator<Item = String> {
    let enums = slint_enums();
    let camel = |name: &String| {
        name.split('-').map(|it| it[..1].to_uppercase() + &it[1..]).collect::<String>()
    };
    let places = |kind: &str| {
        enums[kind].iter().map(|it| format!("{kind}::{}", camel(it))).collect::<Vec<_>>()
    };
    [places("Screen"), places("Sheet")].concat().into_iter()
}

#[test]
fn each_part_of_the_app_uses_only_the_parts_below_it() {
    let rank = |name: &str| LAYERS.iter().position(|&layer| layer == name);
    let (mut uses, mut states) = (0, 0);
    for (path, text) in sources("src/app", "rs").into_iter().filter(|(path, _)| path != "mod.rs") {
        let own = rank(path.split(['/', '.']).next().unwrap())
            .unwrap_or_else(|| panic!("{path} is in no layer"));
        let is_top = path.matches('/').count() == 1 && path.ends_with("mod.rs");
        let siblings = words_after(&text, "super::").filter(|_| is_top);
        for used in words_after(&text, "crate::app::").chain(siblings).filter_map(rank) {
            assert!(used <= own, "{path} uses {}", LAYERS[used]);
            uses += 1;
        }
        states += text.matches("impl State ").count();
    }
    assert!(uses > 50);
    assert_eq!(states, 1);
}

#[test]
fn a_slint_function_that_goes_through_an_enum_has_every_case() {
    let (enums, mut checked) = (slint_enums(), 0);
    for (path, text) in sources("ui", "slint") {
        for function in text.split("pure function ").skip(1) {
            let body = function.split("\n    }").next().unwrap();
            for (name, variants) in &enums {
                let prefix = format!("== {name}.");
                let cases: Vec<&str> = body
                    .split(&prefix)
                    .skip(1)
                    .map(|it| it.split([' ', '\n']).next().unwrap())
                    .collect();
                if cases.len() >= 2 {
                    let missing: Vec<_> = variants
                        .iter()
                        .filter(|it| *it != "none" && !cases.contains(&it.as_str()))
                        .collect();
                    assert!(
                        missing.is_empty(),
                        "{path}: {} lacks {missing:?}",
                        body.lines().next().unwrap()
                    );
                    checked += 1;
                }
            }
        }
    }
    assert!(checked >= 20);
}

#[test]
fn no_chain_of_conditionals_leaves_an_enums_last_case_to_fall_through() {
    let enums = slint_enums();
    for (path, text) in sources("ui", "slint") {
        for (statement, name) in
            text.split([';', '{', '}']).flat_map(|it| enums.keys().map(move |name| (it, name)))
        {
            let prefix = format!("== {name}.");
            let asks =
                statement.split(&prefix).skip(1).filter(|it| it.split(' ').nth(1) == Some("?"));
            assert!(
                asks.count() < 2,
                "{path}: write a function with an `if` for each {name}:{statement}"
            );
        }
    }
}

#[test]
fn every_topic_is_in_how_to_play_and_every_screen_and_dialog_is_in_the_window() {
    let (enums, files) = (slint_enums(), BTreeMap::from_iter(sources("ui", "slint")));
    let lists = files["mechanics.slint"].split("out property <[Topic]>").skip(1);
    let lists: String = lists.map(|it| it.split(';').next().unwrap()).collect();
    for (kind, text) in
        [("Topic", &lists), ("Screen", &files["app.slint"]), ("Sheet", &files["app.slint"])]
    {
        let prefix = format!("{kind}.");
        let named: Vec<&str> = words_after(text, &prefix).collect();
        for variant in &enums[kind] {
            assert!(named.contains(&variant.as_str()), "{kind}.{variant}");
        }
    }
}
