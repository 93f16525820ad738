import { parse } from "@messageformat/parser";
import { describe, expect, test } from "vitest";
import { filesOf, placeholdersOf, readCatalogue, tokensIn } from "../../../scripts/catalogue.ts";
import { chooseLanguage, LANGUAGES } from "./languages.ts";

const ENGLISH = readCatalogue("en");

/** Each choice that a message makes by a value, with the values that it names. */
const choicesOf = (message) =>
  [
    ...new Set(
      tokensIn(parse(message))
        .filter(({ type }) => type === "select")
        .flatMap(({ arg, cases }) => cases.map(({ key }) => `${arg}=${key}`)),
    ),
  ].sort();

describe.each(Object.keys(LANGUAGES).slice(1))("%s", (language) => {
  const messages = readCatalogue(language);

  test("has every message, in the same file as English, and no other", () => {
    expect(filesOf(language)).toEqual(filesOf("en"));
    for (const file of filesOf("en")) {
      const keysIn = (tag) => Object.keys(readCatalogue(tag, [file])).sort();
      expect(keysIn(language), file).toEqual(keysIn("en"));
    }
  });

  test("keeps every placeholder, choice and line of a list", () => {
    const faults = Object.entries(messages).filter(([key, message]) => {
      const source = ENGLISH[key] ?? message;
      return (
        `${placeholdersOf(message)}` !== `${placeholdersOf(source)}` ||
        !choicesOf(source).every((choice) => choicesOf(message).includes(choice)) ||
        message.split("\n").length !== source.split("\n").length
      );
    });
    expect(faults.map(([key]) => key)).toEqual([]);
  });
});

test.each([
  [["de-AT", "en"], "de"],
  [["nl", "PT-pt", "fr"], "pt-BR"],
  [["zh-Hans-SG"], "zh-CN"],
  [["zh-TW", "ja"], "ja"],
  [["zh-Hant-HK"], "en"],
  [["auto", "en-US", "ja"], "en"],
  [["", "<b>", "tlh"], "en"],
])("the wishes %j give %s", (wishes, language) => {
  expect(chooseLanguage(wishes)).toBe(language);
});
