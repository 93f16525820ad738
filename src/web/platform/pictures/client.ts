import { transfer } from "comlink";
import { checkSize } from "../../../pictures/limits.ts";
import type { PlacedReading } from "../../../pictures/read.ts";
import { textError } from "../../../rules/text/english.ts";
import { thread } from "../thread.ts";
import type { PictureWorker } from "./reader.ts";
import workerAddress from "./reader.ts?worker&url";

export interface Screenshot extends PlacedReading {
  /** The size at which it was read, to which the boxes refer. */
  readonly width: number;
  readonly height: number;
}

/** More would tell the reader nothing, and a phone may refuse such a canvas. */
const MOST_PIXELS_READ = 6e6;
/** Where public/share-target.js leaves a picture. */
const SHARED = "shared-picture";

/** The browser knows an image's size before it has decoded it, so a huge one costs nothing. */
async function pixelsAt(address: string): Promise<ImageData> {
  const image = new Image();
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () => reject(textError({ code: "not_a_picture" }));
    image.src = address;
  });
  checkSize(image.width, image.height);
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS_READ / (image.width * image.height)));
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

/** The reader of screenshots, on a thread of its own. */
export class PictureReader {
  readonly thread = thread<PictureWorker>(workerAddress);

  /** Rejects with an `InputError` unless the image at this address shows a table. */
  async read(address: string): Promise<Screenshot> {
    const { width, height, data } = await pixelsAt(address);
    const { jobs } = await this.thread.soon();
    const reading = await jobs.read(transfer({ width, height, data }, [data.buffer]));
    if ("code" in reading) throw textError(reading);
    return { ...reading, width, height };
  }
}

/** The picture that was shared to the installed app. It is given once, and not kept. */
export async function takeSharedPicture(): Promise<Blob | undefined> {
  const picture = await (await caches.match(SHARED, { cacheName: SHARED }))?.blob();
  await caches.delete(SHARED);
  return picture;
}
