//! Slint's translator, which the words that come from Rust go through too.

use std::borrow::Cow;
use std::collections::HashMap;

use i_slint_core::translations::{Translator, translate};
use icu_locale_core::Locale;
use icu_plurals::PluralRules;
use rspolib::TranslatedEntry;
use slint::{PlatformError, SharedString};

/// A PO file. The `tr` crate's own reader gives nothing from one that is in memory.
struct Catalogue {
    /// By context and English text.
    forms: HashMap<(String, String), Vec<String>>,
    locale: Locale,
}

impl Catalogue {
    fn read(po: &[u8], locale: Locale) -> Self {
        let file = rspolib::pofile(&*String::from_utf8_lossy(po));
        debug_assert!(file.is_ok(), "the catalogue for {locale} is not a PO file");
        let entries =
            file.into_iter().flat_map(|it| it.entries).filter(TranslatedEntry::translated);
        let forms = entries.map(|it| {
            let forms = if it.msgid_plural.is_some() {
                it.msgstr_plural
            } else {
                Vec::from_iter(it.msgstr)
            };
            ((it.msgctxt.unwrap_or_default(), it.msgid), forms)
        });
        Self { forms: forms.collect(), locale }
    }

    fn form(&self, english: &str, context: Option<&str>, index: usize) -> Option<&str> {
        let forms = self.forms.get(&(context.unwrap_or_default().into(), english.into()))?;
        forms.get(index).or(forms.last()).map(String::as_str)
    }
}

impl Translator for Catalogue {
    fn translate<'a>(&'a self, english: &'a str, context: Option<&'a str>) -> Cow<'a, str> {
        self.form(english, context, 0).unwrap_or(english).into()
    }

    fn ntranslate<'a>(
        &'a self,
        count: u64,
        singular: &'a str,
        plural: &'a str,
        context: Option<&'a str>,
    ) -> Cow<'a, str> {
        let rules = PluralRules::try_new_cardinal((&self.locale).into()).ok();
        let index = rules
            .and_then(|rules| rules.categories().position(|it| it == rules.category_for(count)));
        let english = if count == 1 { singular } else { plural };
        index.and_then(|it| self.form(singular, context, it)).unwrap_or(english).into()
    }
}

/// The player's languages, such as `pt-BR`, the favourite first.
pub fn system_locales() -> Vec<String> {
    sys_locale::get_locales().collect()
}

/// Takes the text of a PO file, or `None` for English. Every text on the screen changes at once.
pub fn set_catalogue(po: Option<&[u8]>, locale: &Locale) {
    let translator = po.map(|it| Catalogue::read(it, locale.clone()));
    i_slint_core::with_global_context(
        || Err(PlatformError::NoPlatform),
        |slint| slint.set_external_translator(translator.map(|it| Box::new(it) as _)),
    )
    .expect("the window is made first");
}

/// Words that have no translation stay as they are.
pub fn translated(english: &str) -> SharedString {
    translated_in("", english)
}

/// Of a level, a chapter or a blueprint.
pub fn translated_name(english: &str) -> SharedString {
    translated_in("name", english)
}

fn translated_in(context: &str, english: &str) -> SharedString {
    // Slint would take braces for placeholders, and the empty text is the key of a PO file's header.
    if english.is_empty() || english.contains(['{', '}']) {
        return english.into();
    }
    translate(english, context, "", &[""; 0], 1, "")
}
