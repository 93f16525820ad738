// Writes the page's compiled catalogue, and its types, into src/web/text/generated/.
import { mkdirSync, writeFileSync } from "node:fs";
import { LANGUAGES } from "../src/web/text/languages.ts";
import {
  compileCatalogue,
  FIRST_FILES,
  placeholdersOf,
  readCatalogue,
  TEXT_FOLDER,
} from "./catalogue.ts";

function write(name: string, code: string): void {
  mkdirSync(`${TEXT_FOLDER}/generated`, { recursive: true });
  writeFileSync(`${TEXT_FOLDER}/generated/${name}.ts`, `// @ts-nocheck\n${code}\n`);
}

const english = readCatalogue("en");
const firstKeys = Object.keys(readCatalogue("en", FIRST_FILES));

for (const language of Object.keys(LANGUAGES)) {
  // A message that is still to be translated shows in English, and fails the tests.
  const all = { ...english, ...readCatalogue(language) };
  const first = Object.entries(all).filter(([key]) => firstKeys.includes(key));
  write(`first-${language}`, compileCatalogue(language, Object.fromEntries(first)));
  write(`all-${language}`, compileCatalogue(language, all));
}

const types = Object.entries(english).map(([key, message]) => {
  const values = placeholdersOf(message).map((name) => `${name}: string | number | boolean`);
  return `  "${key}": [${values.length > 0 ? `{ ${values.join("; ")} }` : ""}];`;
});
write("placeholders", `export interface Placeholders {\n${types.join("\n")}\n}`);
