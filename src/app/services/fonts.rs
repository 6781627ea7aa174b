//! The fonts that stand behind Fredoka: those of the language, and larger ones for the names that players type.

use std::sync::Arc;
use std::task::Poll;

use icu_properties::props::{DefaultIgnorableCodePoint, Script};
use icu_properties::{CodePointMapData, CodePointSetData, PropertyNamesShort};
use slint::fontique_011::fontique::{
    self, Blob, FallbackKey, FamilyId, GenericFamily, QueryFamily, QueryStatus, SourceCache,
};
use slint::fontique_011::shared_collection;

use super::assets::Assets;
use crate::progress::Language;

const FOLDER: &str = "languages/fonts";
const MAIN_FAMILY: QueryFamily<'static> = QueryFamily::Named("Fredoka");

pub struct Fonts {
    assets: Assets,
    /// Each by its path.
    loaded: Vec<(String, FamilyId)>,
    menu_paths: Vec<String>,
    language: Language,
    is_awaited: bool,
    /// The part of a name that an input method is still composing.
    pub unconfirmed: String,
}

impl Fonts {
    pub fn new(assets: Assets) -> Self {
        let menu_paths = assets.paths_in(&format!("{FOLDER}/menu"));
        Self {
            assets,
            loaded: Vec::new(),
            menu_paths,
            language: Language::English,
            is_awaited: false,
            unconfirmed: String::new(),
        }
    }

    /// These have only the letters of each language's own name. Says whether all have come.
    pub fn load_for_menu(&mut self) -> bool {
        self.load_all(self.menu_paths.clone())
    }

    pub fn load_for(&mut self, language: Language) -> bool {
        self.load_all(self.assets.paths_in(&format!("{FOLDER}/{}", language.facts().code)))
    }

    /// Japanese and Chinese share many characters, and each draws them its own way.
    pub fn prefer(&mut self, language: Language) {
        self.language = language;
        self.put_in_order();
    }

    /// Loads no more than the names need.
    pub fn load_for_names<'a>(&mut self, names: impl Iterator<Item = &'a str>) {
        let order = match self.language {
            Language::Chinese => ["alphabets", "zh_CN", "ja"],
            _ => ["alphabets", "ja", "zh_CN"],
        };
        let mut letters: Vec<char> = names.flat_map(letters_of).collect();
        letters.extend(letters_of(&self.unconfirmed));
        self.is_awaited = false;
        for font in order {
            let for_names = self.loaded.iter().filter(|(path, _)| !self.menu_paths.contains(path));
            let families = for_names.map(|&(_, id)| id.into()).chain([MAIN_FAMILY]);
            letters.retain(|&letter| !is_in(families.clone(), None, letter));
            if !letters.is_empty() && !self.load(format!("{FOLDER}/names/{font}.ttf")) {
                self.is_awaited = true;
                return;
            }
        }
    }

    /// A font that may draw a name is on its way.
    pub fn is_awaited(&self) -> bool {
        self.is_awaited
    }

    fn load_all(&mut self, paths: Vec<String>) -> bool {
        // Every one is asked for, even after one that has not come.
        paths.into_iter().map(|path| self.load(path)).filter(|has_come| !has_come).count() == 0
    }

    fn load(&mut self, path: String) -> bool {
        if self.loaded.iter().all(|(loaded, _)| *loaded != path) {
            let Poll::Ready(Some(bytes)) = self.assets.get(&path) else { return false };
            let families = shared_collection().register_fonts(Blob::new(Arc::new(bytes)), None);
            self.loaded.extend(families.first().map(|&(id, _)| (path, id)));
            self.put_in_order();
        }
        true
    }

    /// Slint looks in the sans-serif families for whatever Fredoka lacks.
    fn put_in_order(&mut self) {
        let code = self.language.facts().code;
        let folders =
            [format!("/{code}/"), format!("/names/{code}."), "/names/".into(), "/menu/".into()];
        self.loaded.sort_by_key(|(path, _)| {
            folders.iter().position(|it| path.contains(it)).unwrap_or(usize::MAX)
        });
        let families = self.loaded.iter().map(|&(_, id)| id);
        shared_collection().set_generic_families(GenericFamily::SansSerif, families);
    }
}

/// With the fonts that have been loaded, or with the system's.
pub fn can_draw(name: &str) -> bool {
    let generic = [GenericFamily::SansSerif, GenericFamily::SystemUi, GenericFamily::Emoji];
    letters_of(name).all(|letter| {
        let script = PropertyNamesShort::new().get(CodePointMapData::<Script>::new().get(letter));
        let fallback = script
            .and_then(|it| fontique::Script::parse(it).ok())
            .map(|it| FallbackKey::new(it, None));
        is_in([MAIN_FAMILY].into_iter().chain(generic.map(Into::into)), fallback, letter)
    })
}

/// Those that a font may lack.
fn letters_of(name: &str) -> impl Iterator<Item = char> {
    let unseen = CodePointSetData::new::<DefaultIgnorableCodePoint>();
    name.chars().filter(move |&it| !it.is_ascii() && !unseen.contains(it))
}

fn is_in(
    families: impl Iterator<Item = QueryFamily<'static>>,
    fallback: Option<FallbackKey>,
    letter: char,
) -> bool {
    let (mut collection, mut cache) = (shared_collection(), SourceCache::default());
    let mut query = collection.query(&mut cache);
    query.set_families(families);
    if let Some(key) = fallback {
        query.set_fallbacks(key);
    }
    let mut is_found = false;
    query.matches_with(|font| {
        is_found = font.charmap().and_then(|it| it.map(letter)).is_some_and(|glyph| glyph != 0);
        if is_found { QueryStatus::Stop } else { QueryStatus::Continue }
    });
    is_found
}
