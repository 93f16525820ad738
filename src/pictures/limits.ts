// What a picture may be. This is apart from the reader, so that a refusal loads no network.
import { textError } from "../rules/text/english.ts";

/** An 8K screen has 33. */
const MAX_MEGAPIXELS = 40;

export function checkSize(width: number, height: number): void {
  if (![width, height].every((side) => Number.isInteger(side) && side > 0)) {
    throw textError({ code: "not_a_picture" });
  }
  if (width * height > MAX_MEGAPIXELS * 1e6) {
    throw textError({ code: "picture_too_large", megapixels: MAX_MEGAPIXELS });
  }
}
