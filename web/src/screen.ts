// Converts a frame's palette indices to RGBA and displays it on the canvas.

import type { Frame } from "./engine";
import { canvas } from "./page";
import { FRAME_HEIGHT, FRAME_WIDTH } from "./protocol";

const context = canvas.getContext("2d", { alpha: false });
const image = new ImageData(FRAME_WIDTH, FRAME_HEIGHT);
const rgba = new Uint32Array(image.data.buffer);
const colors = new Uint32Array(256);
const channels = new Uint8Array(colors.buffer).fill(255);

export function presentFrame({ pixels, palette }: Frame): void {
  for (let index = 0; index < palette.length; index++) channels[index + Math.floor(index / 3)] = palette[index]!;
  for (let index = 0; index < pixels.length; index++) rgba[index] = colors[pixels[index]!]!;
  context?.putImageData(image, 0, 0);
}
