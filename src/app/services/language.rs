//! Puts the app into the chosen language, once its words and its fonts have come.

use std::task::Poll;

use icu_locale_core::Locale;

use super::assets::Assets;
use super::fonts::Fonts;
use crate::app::drawing::locale::set_locale;
use crate::platform::set_catalogue;
use crate::progress::Language;

pub struct Languages {
    pub fonts: Fonts,
    assets: Assets,
    system_locales: Vec<String>,
    shown: Option<Language>,
}

impl Languages {
    pub fn new(assets: Assets, system_locales: Vec<String>) -> Self {
        Self { fonts: Fonts::new(assets.clone()), assets, system_locales, shown: None }
    }

    /// Call it again whenever an asset arrives.
    pub fn follow(&mut self, chosen: Language) {
        let preferred = self.system_locales.iter().find_map(|it| Language::of_locale(it));
        let language =
            if chosen.is_system() { preferred.unwrap_or(Language::English) } else { chosen };
        let has_menu_fonts = self.fonts.load_for_menu();
        if self.shown == Some(language) {
            return;
        }
        let code = language.facts().code;
        let has_fonts = self.fonts.load_for(language) && has_menu_fonts;
        let catalogue = match language {
            Language::English => Poll::Ready(None),
            _ => {
                self.assets.get(&format!("languages/{code}.po")).map(|it| it.filter(|_| has_fonts))
            }
        };
        match catalogue {
            Poll::Ready(po) if po.is_some() || language == Language::English => {
                self.show(language, po)
            }
            _ if self.shown.is_none() => self.show(Language::English, None),
            _ => {}
        }
    }

    fn show(&mut self, language: Language, po: Option<&[u8]>) {
        let own = self.system_locales.iter().filter(|it| Language::of_locale(it) == Some(language));
        let mut locales = own.map(String::as_str).chain([language.facts().locale]);
        // Its extensions are left out, since they could ask for digits that no font here has.
        let locale = locales.find_map(|it| Locale::try_from_str(it).ok()).map(|it| it.id.into());
        let locale = locale.unwrap_or(Locale::UNKNOWN);
        self.fonts.prefer(language);
        set_catalogue(po, &locale);
        set_locale(locale);
        self.shown = Some(language);
    }
}
