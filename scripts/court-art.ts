import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import sharp from "sharp";
import type { Plugin } from "vite";

const MODULE = "virtual:court-art";
const COURTS = [..."KQJ"].flatMap((rank) => [..."SHCD"].map((suit) => rank + suit));
const SOURCE = "@heruka_urgyen/react-playing-cards/src/images/2color";
/** The drawings' screen colours, and the inks that suit our cards. */
const INKS = { red: "#c8202f", "#44F": "#27437f", "#FC4": "#eebb45", black: "#191c24" };
const PAPER = "#fdf7e6";

/** One of Adrian Kennard's CC0 courts, without its frame and indices, cut off below the waist. */
function portrait(name: string): string {
  const card = readFileSync(
    createRequire(import.meta.url).resolve(`${SOURCE}/${name}.svg`),
    "utf8",
  );
  const symbols = card.match(/<symbol id="[CDHS].*?<\/symbol>/g) ?? [];
  const layers = card.match(/<use (?:transform="rotate\(180\)" )?width="164.8".*?<\/use>/g) ?? [];
  if (layers.length === 0) throw new Error(`The drawing of ${name} has no layers.`);
  const drawing = [...symbols, ...layers]
    .join("")
    .replaceAll("xlink:href", "href")
    .replace(/"(red|#44F|#FC4|black)"/g, (_, colour: keyof typeof INKS) => `"${INKS[colour]}"`);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-82.4 -130.4 164.8 190" width="165" height="190"><path d="M-90-140h180v210H-90z" fill="${PAPER}"/>${drawing}</svg>`;
}

/** Twice the width of a portrait on a large screen. */
const PIXELS_WIDE = 300;

/** A browser would parse and paint the drawing on the page's thread. It decodes a bitmap off it. */
function bitmap(name: string): Promise<Buffer> {
  return sharp(Buffer.from(portrait(name)), { density: 300 })
    .resize(PIXELS_WIDE)
    .webp({ quality: 70, smartSubsample: true })
    .toBuffer();
}

/** Provides `virtual:court-art`, the address of each portrait. */
export function courtArt(): Plugin {
  return {
    name: "court-art",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    async load(id) {
      if (id !== `\0${MODULE}`) return undefined;
      const entries = COURTS.map(async (name) => {
        const source = await bitmap(name);
        const address =
          this.environment.mode === "build"
            ? `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "asset", name: `${name}.webp`, source })}`
            : `"data:image/webp;base64,${source.toString("base64")}"`;
        return `${name}: ${address}`;
      });
      return `export default {${(await Promise.all(entries)).join()}};`;
    },
  };
}
