// Everything but the first move is an entry that the page fetches by name, and can try again.
import type { Plugin, Rolldown } from "vite";
import { LANGUAGES } from "../src/web/text/languages.ts";

const WORDS = Object.keys(LANGUAGES)
  .flatMap((language) => [`first-${language}`, `all-${language}`])
  .filter((name) => name !== "first-en");

const SOURCES: Record<string, string> = {
  rest: "rest.ts",
  ...Object.fromEntries(WORDS.map((name) => [name, `text/generated/${name}.ts`])),
};

/** What Safari 15.5, the oldest browser that the page serves, cannot run. The solver needs more. */
const TOO_NEW =
  /\(\?<[=!]|AbortSignal\.(?:timeout|any)|\.to(?:Sorted|Reversed|Spliced)\(|(?:Object|Map)\.groupBy|Promise\.(?:withResolvers|try)|Array\.fromAsync|URL\.(?:canParse|parse)/;

/** Puts all that the first move needs into one file, whichever later entries share it. */
function firstChunk(id: string, context: Rolldown.ChunkingContext): string | null {
  // Each language's words use a little of it.
  if (/@messageformat\/runtime|make-plural/.test(id)) return "first";
  const importers = new Set([id]);
  for (const one of importers) {
    if (one.endsWith("/index.html")) return "first";
    for (const importer of context.getModuleInfo(one)?.importers ?? []) importers.add(importer);
  }
  return null;
}

function builtFiles(bundle: Rolldown.OutputBundle): Record<string, string[]> {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  for (const { name, code, isEntry } of chunks) {
    // The page could not try a shared file again, since it is not fetched by name.
    if (!isEntry && name !== "first") throw new Error(`The chunk ${name} belongs to no entry.`);
    const [tooNew] = TOO_NEW.exec(code) ?? [];
    if (tooNew) throw new Error(`The chunk ${name} uses ${tooNew}, which Safari 15.5 lacks.`);
  }
  const later = chunks.filter(({ name }) => name in SOURCES);
  return Object.fromEntries(
    later.map(({ name, fileName, viteMetadata }) => [
      name,
      [fileName, ...(viteMetadata?.importedCss ?? [])],
    ]),
  );
}

/** Builds the later entries, and names their files in the page's head for platform/entries.ts. */
export function laterEntries(root: string): Plugin {
  const sources = Object.entries(SOURCES);
  const input = [["index", "index.html"], ...sources].map(([name, file]) => [
    name,
    `${root}/${file}`,
  ]);
  return {
    name: "later-entries",
    config: () => ({
      build: {
        rolldownOptions: {
          input: Object.fromEntries(input),
          preserveEntrySignatures: "allow-extension",
          output: { codeSplitting: { groups: [{ name: firstChunk, debugName: "first" }] } },
        },
      },
    }),
    transformIndexHtml(_html, { bundle }) {
      const files = bundle
        ? builtFiles(bundle)
        : Object.fromEntries(sources.map(([name, file]) => [name, [file]]));
      const attrs = { name: "later-entries", content: JSON.stringify(files) };
      return [{ tag: "meta", attrs, injectTo: "head" }];
    },
  };
}
