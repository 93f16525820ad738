// Reads the page's catalogue, and compiles it from ICU MessageFormat into functions.
import { readdirSync, readFileSync } from "node:fs";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/lib/compile-module.js";
import { parse, type Token } from "@messageformat/parser";
import { isRightToLeft } from "../src/web/text/languages.ts";

export const TEXT_FOLDER = "src/web/text";
/** These files load before the first move, and the others with the rest of the page. */
export const FIRST_FILES = ["table.json", "game.json"];

export type Catalogue = Record<string, string>;

export const filesOf = (language: string): string[] => readdirSync(`${TEXT_FOLDER}/${language}`);

export function readCatalogue(language: string, files: string[] = filesOf(language)): Catalogue {
  const catalogue: Catalogue = {};
  for (const file of files) {
    const messages = JSON.parse(readFileSync(`${TEXT_FOLDER}/${language}/${file}`, "utf8"));
    const doubled = Object.keys(messages).find((key) => key in catalogue);
    if (doubled) throw new Error(`${language}/${file} repeats the key "${doubled}".`);
    Object.assign(catalogue, messages);
  }
  return catalogue;
}

export function tokensIn(tokens: readonly Token[]): Token[] {
  return tokens.flatMap((token) => [
    token,
    ...("cases" in token ? token.cases.flatMap((branch) => tokensIn(branch.tokens)) : []),
  ]);
}

export function placeholdersOf(message: string): string[] {
  const names = tokensIn(parse(message)).flatMap((token) => ("arg" in token ? [token.arg] : []));
  return [...new Set(names)].sort();
}

/** Sets each value apart, so that `J♦–10♠` and `3:07` keep their order in a right-to-left line. */
function withIsolatedValues(message: string): string {
  const values = tokensIn(parse(message)).filter(({ type }) => type === "argument");
  // A message that starts with a value would have no direction of its own inside another.
  const mark = values[0]?.ctx.offset === 0 ? "\u200f" : "";
  return (
    mark +
    values.reduceRight((text, { ctx: { offset } }) => {
      const end = text.indexOf("}", offset) + 1;
      return `${text.slice(0, offset)}\u2068${text.slice(offset, end)}\u2069${text.slice(end)}`;
    }, message)
  );
}

/** The source of a module whose default export has a function for each message. */
export function compileCatalogue(language: string, catalogue: Catalogue): string {
  const messages = Object.entries(catalogue).map(([key, message]) => [
    key,
    isRightToLeft(language) ? withIsolatedValues(message) : message,
  ]);
  // Cards and notation have Western digits, so counts have them too.
  const locale = isRightToLeft(language) ? `${language}-u-nu-latn` : language;
  // A message that is still in English has plural forms that the language may lack.
  const format = new MessageFormat(locale, { strictPluralKeys: false });
  return compileModule(format, Object.fromEntries(messages));
}
