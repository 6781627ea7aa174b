//! The languages that a player can choose.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    English,
    German,
    Spanish,
    French,
    Portuguese,
    Russian,
    Japanese,
    Chinese,
    /// Whichever the device uses. A language that only a later release knows is read as this.
    #[default]
    #[serde(other)]
    System,
}

pub struct LanguageFacts {
    /// What its files in `assets/languages` are called.
    pub code: &'static str,
    pub own_name: &'static str,
    /// How it writes numbers and dates, unless the device has the language with a region of its own.
    pub locale: &'static str,
}

impl Language {
    /// The system's first.
    pub fn choices() -> impl Iterator<Item = Self> {
        [Self::System]
            .into_iter()
            .chain(Self::VARIANTS.iter().copied().filter(|it| !it.is_system()))
    }

    pub fn is_system(&self) -> bool {
        *self == Self::System
    }

    pub fn facts(self) -> LanguageFacts {
        let (code, own_name, locale) = match self {
            Self::English => ("en", "English", "en-GB"),
            Self::German => ("de", "Deutsch", "de-DE"),
            Self::Spanish => ("es", "Español", "es-ES"),
            Self::French => ("fr", "Français", "fr-FR"),
            Self::Portuguese => ("pt_BR", "Português (Brasil)", "pt-BR"),
            Self::Russian => ("ru", "Русский", "ru-RU"),
            Self::Japanese => ("ja", "日本語", "ja-JP"),
            Self::Chinese => ("zh_CN", "简体中文", "zh-CN"),
            Self::System => ("", "", ""),
        };
        LanguageFacts { code, own_name, locale }
    }

    /// The one that serves a locale such as `de-AT`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let parts: Vec<&str> = locale.split(['-', '_']).collect();
        let has = |any: &[&str]| any.iter().any(|it| parts.contains(it));
        let is_traditional = has(&["Hant", "TW", "HK", "MO"]) && !has(&["Hans"]);
        let found = Self::choices()
            .skip(1)
            .find(|it| it.facts().locale.split('-').next() == Some(parts[0]));
        found.filter(|&it| it != Self::Chinese || !is_traditional)
    }
}
