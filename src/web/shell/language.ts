import { computed, effect, signal } from "@preact/signals";
import type { App } from "../app/app.ts";
import { Download, pause } from "../platform/download.ts";
import { importEntry } from "../platform/entries.ts";
import { pageLanguage, setLanguage } from "../text/catalogue.ts";
import { chooseLanguage, isRightToLeft, LANGUAGES, type Language } from "../text/languages.ts";

const LINKED_KEY = "linked-language.1";
/** Without its words by then, the page opens in English, and changes when they come. */
const PATIENCE_MS = 2000;

const wordsIn = (entry: string): Download<object> =>
  new Download(async (query) => (await importEntry<{ default: object }>(entry, query)).default);

/** Keeps the page in the player's language. A change needs no reload, and so no network. */
export class PageLanguage {
  /** A link's `lang` holds for its tab, until the player picks a language in Settings. */
  readonly #linked = signal<string | null>(null);
  readonly #chosen = computed(() => this.#app.settings.current.value.language);
  readonly #wanted = computed(() =>
    chooseLanguage([this.#linked.value ?? "", this.#chosen.value, ...navigator.languages]),
  );
  readonly #allWords = new Map<string, Download<object>>(
    Object.keys(LANGUAGES).map((language) => [language, wordsIn(`all-${language}`)]),
  );
  readonly #app: Pick<App, "platform" | "settings">;
  #usesAllWords = false;

  constructor(app: Pick<App, "platform" | "settings">, root: HTMLElement) {
    const { navigation, tabStore } = app.platform;
    const linked = new URLSearchParams(navigation.query()).get("lang");
    if (linked) tabStore.set(LINKED_KEY, linked);
    this.#app = app;
    this.#linked.value = linked ?? tabStore.get(LINKED_KEY);
    let before = this.#chosen.peek();
    this.#chosen.subscribe((chosen) => {
      if (chosen === before) return;
      before = chosen;
      tabStore.remove(LINKED_KEY);
      this.#linked.value = null;
      void this.useAllWords();
    });
    effect(() => {
      const lang = pageLanguage();
      Object.assign(root, { lang, dir: isRightToLeft(lang) ? "rtl" : "ltr" });
    });
  }

  /** Those of the first move. English has them already. */
  async useFirstWords(): Promise<void> {
    const language = this.#wanted.peek();
    if (language === "en") return;
    const arrival = wordsIn(`first-${language}`).eventually();
    const use = (words: object): unknown => this.#usesAllWords || setLanguage(language, words);
    await Promise.race([arrival.then(use), pause(PATIENCE_MS)]);
  }

  async useAllWords(): Promise<void> {
    const language = this.#wanted.peek();
    const words = await this.#fetch(language);
    if (language !== this.#wanted.peek()) return this.useAllWords();
    this.#usesAllWords = true;
    setLanguage(language, words);
  }

  async fetchEveryLanguage(): Promise<void> {
    for (const language of Object.keys(LANGUAGES)) await this.#fetch(language as Language);
  }

  #fetch(language: Language): Promise<object> {
    return (this.#allWords.get(language) as Download<object>).eventually();
  }
}
