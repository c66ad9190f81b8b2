// Pixels and their colours.

/** As a canvas gives it: four bytes for each pixel, row by row. */
export interface Image {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

export interface Colour {
  red: number;
  green: number;
  blue: number;
}

/** A point outside the image gets the colour of the nearest pixel. */
export function colourAt({ width, height, data }: Image, x: number, y: number): Colour {
  const clamp = (value: number, length: number) => Math.min(Math.max(Math.floor(value), 0), length - 1);
  const at = 4 * (clamp(y, height) * width + clamp(x, width));
  return { red: data[at] ?? 0, green: data[at + 1] ?? 0, blue: data[at + 2] ?? 0 };
}

export function distance(a: Colour, b: Colour): number {
  return Math.hypot(a.red - b.red, a.green - b.green, a.blue - b.blue);
}

export function median(values: ArrayLike<number>): number {
  return Float64Array.from(values).sort()[values.length >> 1] ?? 0;
}

/** Unlike a mean, it ignores a mark that covers some of the samples. */
export function medianColour(samples: Colour[]): Colour {
  const of = (channel: keyof Colour) => median(samples.map((sample) => sample[channel]));
  return { red: of("red"), green: of("green"), blue: of("blue") };
}
