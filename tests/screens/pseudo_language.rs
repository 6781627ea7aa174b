//! English with every vowel doubled and accented, which is a third longer and shows what was never translated.

use std::cell::Cell;
use std::fs;
use std::sync::LazyLock;

use tinsel_traffic::platform::{AssetBytes, AssetSource, BuiltInAssets};
use tinsel_traffic::progress::Language;

use crate::player::project;

/// The one whose place it takes. Its dates have no Latin letters.
pub const PSEUDO: Language = Language::Chinese;

thread_local! {
    /// Set before the first window.
    pub static HAS_PSEUDO: Cell<bool> = const { Cell::new(false) };
}

fn stretched(text: &str) -> String {
    let longer = [("a", "áá"), ("e", "éé"), ("i", "íí"), ("o", "óó"), ("u", "úú")];
    longer.iter().fold(text.into(), |text, (vowel, two)| text.replace(vowel, two))
}

static CATALOGUE: LazyLock<String> = LazyLock::new(|| {
    let template = fs::read_to_string(project("ui/tinsel-traffic.pot")).unwrap();
    let (mut singular, mut plural) = ("", "");
    let lines = template.lines().map(|line| match line.split_once(' ') {
        Some((key @ ("msgstr" | "msgstr[0]"), _)) => format!("{key} {}", stretched(singular)),
        Some((key @ "msgstr[1]", _)) => format!("{key} {}", stretched(plural)),
        other => {
            match other {
                Some(("msgid", text)) => singular = text,
                Some(("msgid_plural", text)) => plural = text,
                _ => {}
            }
            line.into()
        }
    });
    lines.collect::<Vec<_>>().join("\n")
});

pub struct WithPseudoLanguage;

impl AssetSource for WithPseudoLanguage {
    fn fetch(&self, path: &str, reply: Box<dyn FnOnce(AssetBytes)>) {
        if HAS_PSEUDO.get() && path == format!("languages/{}.po", PSEUDO.facts().code) {
            reply(Some(CATALOGUE.as_bytes()));
        } else {
            BuiltInAssets.fetch(path, reply);
        }
    }

    fn paths_in(&self, folder: &str) -> Vec<String> {
        BuiltInAssets.paths_in(folder)
    }
}
