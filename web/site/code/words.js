// The loading page's words, in the browser's language.

/** As the game itself chooses. */
function servingLanguage(tag) {
  const { language, script } = new Intl.Locale(tag).maximize();
  return script !== "Hant" && (language === "en" || language in BUILD.words) ? language : undefined;
}

export const language = navigator.languages.map(servingLanguage).find(Boolean) ?? "en";

/** @param {string} english */
export function translated(english) {
  return BUILD.words[language]?.[english] ?? english;
}
