// How well screenshots are read: npm run bench:pictures -- FOLDER...
// Beside each picture lies its board, in a .txt file of the same name.
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import sharp, { type Sharp } from "sharp";
import { InputError, type Position, parseBoard, readPicture } from "../src/index.ts";
import { type Card, DECK, formatCard } from "../src/rules/cards.ts";
import { cardsIn, isColumn, pileOf } from "../src/rules/position.ts";

const { values: options, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: { scale: { type: "string" }, jpeg: { type: "string" } },
});
if (folders.length === 0) {
  console.error("Usage: npm run bench:pictures -- FOLDER... [--scale 0.6] [--jpeg QUALITY]");
  process.exit(2);
}

/** The picture as a messenger might pass it on. */
async function degraded(path: string): Promise<Sharp> {
  const { width } = await sharp(path).metadata();
  const scaled = sharp(path).resize(Math.round(width * Number(options.scale ?? 1)));
  return options.jpeg
    ? sharp(await scaled.jpeg({ quality: Number(options.jpeg) }).toBuffer())
    : scaled;
}

/** The cells are alike, so a card may be in any. */
function placeOf(position: Position, card: Card): string {
  const pile = pileOf(position, card);
  if (isColumn(pile)) return `${pile}:${cardsIn(position, pile).indexOf(card)}`;
  return pile === "h" ? "home" : "cell";
}

for (const folder of folders) {
  const names = (await readdir(folder)).filter((name) => /\.(png|jpe?g|webp)$/i.test(name));
  const total = { right: 0, refused: 0, wrong: 0, unmarked: 0, doubtful: 0 };
  for (const name of names) {
    const board = parseBoard(await readFile(join(folder, name.replace(/\w+$/, "txt")), "utf8"));
    const image = (await degraded(join(folder, name))).toColourspace("srgb").ensureAlpha();
    const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
    const heading = `${name.padEnd(34)} ${`${info.width}×${info.height}`.padEnd(10)}`;
    const before = process.cpuUsage();
    try {
      const { position, doubtful } = await readPicture({ ...info, data });
      const seconds = (process.cpuUsage(before).user / 1e6).toFixed(2);
      const wrong = DECK.filter((card) => placeOf(position, card) !== placeOf(board, card));
      const unmarked = wrong.filter((card) => !doubtful.includes(card));
      total.right += Number(wrong.length === 0);
      total.wrong += wrong.length;
      total.unmarked += unmarked.length;
      total.doubtful += doubtful.length;
      const counts = `${wrong.length} wrong, ${unmarked.length} unmarked, ${doubtful.length} doubtful`;
      console.log(`${heading} ${seconds} s  ${counts}  ${unmarked.map(formatCard).join(" ")}`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      total.refused++;
      console.log(`${heading} refused: ${error.message}`);
    }
  }
  const cards = (names.length - total.refused) * DECK.length;
  console.log(
    `${folder}: ${total.right} of ${names.length} with no wrong card, ${total.refused} refused. ` +
      `Of ${cards} cards, ${total.wrong} wrong, ${total.unmarked} of them unmarked, ${total.doubtful} doubtful.\n`,
  );
}
console.log(`Peak memory of the process: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
