// The grid of a photo, square and upright, to lay beside the grid that was read from it.
import { create } from "../../dom.js";

const SIDE = 900;
/** Of paper kept around the grid, as a share of its side. */
export const MARGIN = 0.03;

/** @param {Blob} file @param {[number, number][]} corners Clockwise from that of r1c1. */
export async function straightened(file, corners) {
  const bitmap = await createImageBitmap(file);
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const along = corners.map((corner) => corner[axis]);
    const [low, high] = [Math.min(...along), Math.max(...along)];
    return [low - 2 * MARGIN * (high - low), high + 2 * MARGIN * (high - low)];
  });
  // The browser does the scaling, so that the nearest pixel is good enough for the rest.
  const scale = SIDE / Math.hypot(corners[1][0] - corners[0][0], corners[1][1] - corners[0][1]);
  const [width, height] = [right - left, bottom - top].map((length) => Math.ceil(length * scale));
  const crop = surface(width, height);
  crop.imageSmoothingQuality = "high";
  crop.drawImage(bitmap, -left * scale, -top * scale, bitmap.width * scale, bitmap.height * scale);
  bitmap.close();
  const source = new Uint32Array(crop.getImageData(0, 0, width, height).data.buffer);
  const project = projection(corners.map(([x, y]) => [(x - left) * scale, (y - top) * scale]));
  const [result, image] = [surface(SIDE, SIDE), new ImageData(SIDE, SIDE)];
  const share = (/** @type {number} */ pixel) => (pixel / SIDE) * (1 + 2 * MARGIN) - MARGIN;
  const pixels = new Uint32Array(image.data.buffer);
  for (let index = 0; index < pixels.length; index++) {
    const [x, y] = project(share(index % SIDE), share(Math.floor(index / SIDE)));
    if (x >= 0 && x < width) pixels[index] = source[Math.floor(y) * width + Math.floor(x)] ?? 0;
  }
  result.putImageData(image, 0, 0);
  return result.canvas;
}

/** @param {number} width @param {number} height */
function surface(width, height) {
  const canvas = create("canvas", { width: String(width), height: String(height) });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
}

/** The perspective that takes the unit square to four corners. @param {number[][]} corners */
function projection([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]) {
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const determinant = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (skewX * (y3 - y2) - (x3 - x2) * skewY) / determinant;
  const h = ((x1 - x2) * skewY - skewX * (y1 - y2)) / determinant;
  return (/** @type {number} */ u, /** @type {number} */ v) => {
    const depth = g * u + h * v + 1;
    return [
      ((x1 - x0 + g * x1) * u + (x3 - x0 + h * x3) * v + x0) / depth,
      ((y1 - y0 + g * y1) * u + (y3 - y0 + h * y3) * v + y0) / depth,
    ];
  };
}
