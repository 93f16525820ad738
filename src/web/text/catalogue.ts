// Every sentence of the page, by key. `npm run build:text` compiles the folders here into generated/.
import { signal } from "@preact/signals";
import first from "./generated/first-en.ts";
import type { Placeholders } from "./generated/placeholders.ts";
import type { Language } from "./languages.ts";

export type Key = keyof Placeholders;
/** The keys of messages that have no placeholder. */
export type PlainKey = { [K in Key]: Placeholders[K] extends [] ? K : never }[Key];

type Messages = Record<Key, (values?: object) => string>;

const language = signal<Language>("en");
const messages: Partial<Record<Language, Messages>> = { en: first as Messages };

/** It reads a signal, and so does `t`: every view follows a change of language. */
export const pageLanguage = (): Language => language.value;

/** `words` are those of the first move, or all of them. */
export function setLanguage(chosen: Language, words: object): void {
  messages[chosen] = { ...messages[chosen], ...words } as Messages;
  language.value = chosen;
}

export function t<K extends Key>(key: K, ...values: Placeholders[K]): string {
  return tFacts(key, values[0]);
}

/** For facts whose `code` picks the message, and whose other fields are its placeholders. */
export function tFacts(key: Key, facts: object | undefined): string {
  return (messages[language.value] as Messages)[key](facts);
}
