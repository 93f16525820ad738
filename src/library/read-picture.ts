import type { Picture } from "../pictures/pixels.ts";
import type { PictureReading } from "../pictures/read.ts";

/** Reads a screenshot of standard FreeCell, or rejects with an `InputError`. */
export async function readPicture(picture: Picture): Promise<PictureReading> {
  // The networks load only for a program that reads pictures.
  const { readTable } = await import("../pictures/read.ts");
  const { position, doubtful } = readTable(picture);
  return { position, doubtful };
}
