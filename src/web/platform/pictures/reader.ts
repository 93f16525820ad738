import { expose } from "comlink";
import type { Picture } from "../../../pictures/pixels.ts";
import { type PlacedReading, readTable } from "../../../pictures/read.ts";
import { InputError, orInputError } from "../../../rules/input.ts";
import type { Problem } from "../../../rules/problems.ts";

const worker = {
  isReady: (): true => true,

  /** An error would lose its facts on the way to the page. */
  read(picture: Picture): PlacedReading | Problem {
    const reading = orInputError(() => readTable(picture));
    return reading instanceof InputError ? (reading.problem as Problem) : reading;
  },
};

export type PictureWorker = typeof worker;
expose(worker);
