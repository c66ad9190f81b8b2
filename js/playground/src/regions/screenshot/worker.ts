// Decodes a picture and reads it, off the page's thread.

import type { Image } from "./image.js";
import { type Reading, readScreenshot } from "./read.js";

export type Reply = { reading: Reading } | { error: string };

/** A larger picture is shrunk to this, which bounds the time and the memory. */
const MOST_PIXELS = 5_000_000;

async function decode(file: Blob): Promise<Image> {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error("it is not a picture that this browser can open");
  });
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (bitmap.width * bitmap.height)));
  const width = Math.ceil(bitmap.width * scale);
  const height = Math.ceil(bitmap.height * scale);
  const canvas = new OffscreenCanvas(width, height).getContext("2d") as OffscreenCanvasRenderingContext2D;
  canvas.fillStyle = "white";
  canvas.fillRect(0, 0, width, height);
  canvas.imageSmoothingQuality = "high";
  canvas.drawImage(bitmap, 0, 0, width, height);
  return { width, height, data: canvas.getImageData(0, 0, width, height).data };
}

addEventListener("message", async ({ data }: MessageEvent<Blob>) => {
  try {
    postMessage({ reading: readScreenshot(await decode(data)) } satisfies Reply);
  } catch (error) {
    postMessage({ error: (error as Error).message } satisfies Reply);
  }
});
