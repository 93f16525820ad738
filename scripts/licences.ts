import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";

/** Vite gathers the licences of bundled code. This adds those of the font and the drawings. */
export function artLicences(): Plugin {
  return {
    name: "art-licences",
    generateBundle() {
      const font = createRequire(import.meta.url).resolve("@fontsource/roboto-slab/LICENSE");
      const source = [
        "The court cards are drawn by Adrian Kennard, who gave them to the public domain (CC0).",
        "The font is Roboto Slab, by The Roboto Slab Project Authors, under this licence:",
        readFileSync(font, "utf8"),
      ].join("\n\n");
      this.emitFile({ type: "asset", fileName: "licences-art.txt", source });
    },
  };
}
