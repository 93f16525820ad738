import { emptyGrid, type Grid } from "./network.ts";

/** RGBA pixels by rows, as in `ImageData`. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray | Uint8Array;
}

/** In a picture's pixels, which need not be whole. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

interface Taps {
  readonly places: Int32Array;
  readonly shares: Float32Array;
}

/** For each of `count` samples, the pixels that it blends. Beyond an edge, the edge goes on. */
function tapsAlong(start: number, length: number, count: number, side: number): Taps[] {
  const step = length / count;
  const reach = Math.max(1, step);
  return Array.from({ length: count }, (_, sample) => {
    const middle = start + (sample + 0.5) * step - 0.5;
    const first = Math.ceil(middle - reach);
    const near = Array.from({ length: Math.ceil(middle + reach) - first }, (_, at) => first + at);
    const shares = Float32Array.from(near, (place) => reach - Math.abs(place - middle));
    const total = shares.reduce((sum, share) => sum + share);
    return {
      places: Int32Array.from(near, (place) => Math.min(Math.max(place, 0), side - 1)),
      shares: shares.map((share) => share / total),
    };
  });
}

/** A part of the picture at another size, as the networks take it: RGB, from -0.5 to 0.5. */
export function resample(picture: Picture, box: Box, width: number, height: number): Grid {
  const { data } = picture;
  const across = tapsAlong(box.x, box.width, width, picture.width);
  const down = tapsAlong(box.y, box.height, height, picture.height);
  const top = down[0]?.places[0] ?? 0;
  const bottom = down.at(-1)?.places.at(-1) ?? 0;
  const narrow = emptyGrid(width, bottom - top + 1, 3).values;
  for (let y = top, to = 0; y <= bottom; y++) {
    for (const { places, shares } of across) {
      let [red, green, blue] = [0, 0, 0];
      for (let tap = 0; tap < places.length; tap++) {
        const from = (y * picture.width + (places[tap] as number)) * 4;
        const share = shares[tap] as number;
        red += share * (data[from] as number);
        green += share * (data[from + 1] as number);
        blue += share * (data[from + 2] as number);
      }
      narrow[to++] = (red - 128) / 255;
      narrow[to++] = (green - 128) / 255;
      narrow[to++] = (blue - 128) / 255;
    }
  }
  const grid = emptyGrid(width, height, 3);
  const line = width * 3;
  down.forEach(({ places, shares }, row) => {
    const sums = grid.values.subarray(row * line);
    places.forEach((place, tap) => {
      const share = shares[tap] as number;
      for (let at = 0, from = (place - top) * line; at < line; at++) {
        sums[at] = (sums[at] as number) + share * (narrow[from + at] as number);
      }
    });
  });
  return grid;
}
