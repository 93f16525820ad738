// What `rate` prints.
import type { Rating } from "../solver/difficulty.ts";
import { jsonLine, plural, titleOf } from "./output.ts";

export const ratingAsJson = (deal: number | undefined, rating: Rating): string =>
  jsonLine({ deal, ...rating });

export function ratingInWords(deal: number | undefined, { fewestCells, level }: Rating): string {
  const cells =
    fewestCells === null
      ? "the fewest free cells that win it were not found"
      : `it needs ${plural(fewestCells, "free cell")}`;
  return `${titleOf(deal)} is ${level}: ${cells}\n`;
}
