// Runs the small convolutional networks that training/pictures/train.py writes.

/** Numbers laid out as pixels are: by rows, with a cell's channels side by side. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly channels: number;
  readonly values: Float32Array;
}

/** A `convolution`, or the `maximum` of each channel over the whole grid, which has no numbers. */
interface StoredLayer {
  readonly kind: string;
  readonly size?: number;
  readonly stride?: number;
  readonly dilation?: number;
  readonly rectified?: boolean;
  /** One for each output channel, of which there are a multiple of four. */
  readonly biases?: readonly number[];
  readonly scales?: readonly number[];
  /** Signed bytes in base 64, each to be multiplied by its channel's scale. */
  readonly weights?: string;
}

export type Network = (input: Grid) => Grid;

export function emptyGrid(width: number, height: number, channels: number): Grid {
  return { width, height, channels, values: new Float32Array(width * height * channels) };
}

/**
 * Puts in `sums` the product of each patch with each filter. Nearly all of a reading's time is
 * spent here, so it takes two patches and four filters at once, which share their loads.
 */
function multiply(
  patches: Float32Array,
  filters: Float32Array,
  length: number,
  sums: Float32Array,
): void {
  const channels = filters.length / length;
  for (let patch = 0; patch * length < patches.length; patch += 2) {
    for (let filter = 0; filter < channels; filter += 4) {
      let [a0, a1, a2, a3, b0, b1, b2, b3] = [0, 0, 0, 0, 0, 0, 0, 0];
      let weight = filter * length;
      for (let at = patch * length, end = at + length; at < end; at++, weight += 4) {
        const a = patches[at] as number;
        const b = patches[at + length] as number;
        const w0 = filters[weight] as number;
        const w1 = filters[weight + 1] as number;
        const w2 = filters[weight + 2] as number;
        const w3 = filters[weight + 3] as number;
        a0 += a * w0;
        a1 += a * w1;
        a2 += a * w2;
        a3 += a * w3;
        b0 += b * w0;
        b1 += b * w1;
        b2 += b * w2;
        b3 += b * w3;
      }
      const to = patch * channels + filter;
      sums[to] = a0;
      sums[to + 1] = a1;
      sums[to + 2] = a2;
      sums[to + 3] = a3;
      sums[to + channels] = b0;
      sums[to + channels + 1] = b1;
      sums[to + channels + 2] = b2;
      sums[to + channels + 3] = b3;
    }
  }
}

function convolution(layer: StoredLayer): Network {
  const { size = 1, stride = 1, dilation = 1, biases = [], scales = [], weights = "" } = layer;
  const bytes = Int8Array.from(atob(weights), (letter) => letter.charCodeAt(0));
  const length = bytes.length / biases.length;
  // Four filters are woven together, in the order in which `multiply` reads them.
  const filters = new Float32Array(bytes.length);
  bytes.forEach((level, at) => {
    const filter = Math.floor(at / length);
    const place = (filter & ~3) * length + (at % length) * 4 + (filter & 3);
    filters[place] = level * (scales[filter] as number);
  });
  const padding = (dilation * (size - 1)) >> 1;
  const floor = layer.rectified ? 0 : -Infinity;
  const shrunk = (side: number): number =>
    Math.floor((side + 2 * padding - dilation * (size - 1) - 1) / stride) + 1;

  return ({ width, height, channels, values }) => {
    const output = emptyGrid(shrunk(width), shrunk(height), biases.length);
    const evenWidth = output.width + (output.width % 2);
    const patches = new Float32Array(evenWidth * length);
    const sums = new Float32Array(evenWidth * biases.length);
    for (let row = 0, cell = 0; row < output.height; row++) {
      for (let column = 0, to = 0; column < output.width; column++) {
        for (let down = 0; down < size; down++) {
          const y = row * stride - padding + down * dilation;
          for (let across = 0; across < size; across++) {
            const x = column * stride - padding + across * dilation;
            const isInside = x >= 0 && x < width && y >= 0 && y < height;
            for (let from = (y * width + x) * channels, end = to + channels; to < end; ) {
              patches[to++] = isInside ? (values[from++] as number) : 0;
            }
          }
        }
      }
      multiply(patches, filters, length, sums);
      for (let column = 0, from = 0; column < output.width; column++) {
        for (let channel = 0; channel < biases.length; channel++) {
          const sum = (sums[from++] as number) + (biases[channel] as number);
          output.values[cell++] = Math.max(floor, sum);
        }
      }
    }
    return output;
  };
}

function maximum({ channels, values }: Grid): Grid {
  const most = values.slice(0, channels);
  values.forEach((value, at) => {
    most[at % channels] = Math.max(most[at % channels] as number, value);
  });
  return { width: 1, height: 1, channels, values: most };
}

export function loadNetwork(stored: readonly StoredLayer[]): Network {
  const layers = stored.map((layer) => (layer.kind === "maximum" ? maximum : convolution(layer)));
  return (input) => layers.reduce((grid, layer) => layer(grid), input);
}
