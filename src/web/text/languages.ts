/** Each language under its own name. English is the source, and has no folder of translations. */
export const LANGUAGES = {
  en: "English",
  es: "Español",
  de: "Deutsch",
  fr: "Français",
  "pt-BR": "Português (Brasil)",
  ja: "日本語",
  "zh-CN": "简体中文",
  ar: "العربية",
} as const;

export type Language = keyof typeof LANGUAGES;

export const isRightToLeft = (language: string): boolean => language === "ar";

/** Readers of Traditional Chinese are better served by the next language that they have asked for. */
const familyOf = (tag: string): string | undefined =>
  /^zh[-_](hant|tw|hk|mo)/i.test(tag) ? "zh-hant" : tag.toLowerCase().split(/[-_]/)[0];

export const isKindOf = (tag: string, language: Language): boolean =>
  familyOf(tag) === familyOf(language);

/** The first of these wishes that the game can meet, such as `de` for `de-AT`. */
export function chooseLanguage(wishes: readonly string[]): Language {
  const offered = Object.keys(LANGUAGES) as Language[];
  return wishes.flatMap((tag) => offered.filter((language) => isKindOf(tag, language)))[0] ?? "en";
}
