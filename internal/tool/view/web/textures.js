import * as three from "./lib/three.js";
import { fetchImage } from "./api.js";

/** @import {Outline, Pixels} from "./api.js" */

/** @param {Pixels} pixels */
export function smoothTexture({ data, width, height }) {
  const texture = new three.DataTexture(data, width, height);
  texture.magFilter = texture.minFilter = three.LinearFilter;
  texture.needsUpdate = true;
  return texture;
}

/** @param {number} grey */
export function plainTexture(grey) {
  return smoothTexture({ width: 1, height: 1, data: Uint8Array.of(grey, grey, grey, 255) });
}

/** The width of a table, in texels. */
export const tableWidth = 1024;

/** Holds numbers, four to a texel, for a shader to look up. @param {ArrayLike<number>} numbers */
export function tableTexture(numbers) {
  const rows = Math.floor(numbers.length / 4 / tableWidth) + 1;
  const data = new Float32Array(4 * tableWidth * rows);
  data.set(numbers);
  const texture = new three.DataTexture(data, tableWidth, rows, three.RGBAFormat, three.FloatType);
  texture.needsUpdate = true;
  return texture;
}

/** Keeps the images that stay the same from one build to the next. */
export class Images {
  /** @type {Map<string, {value: three.DataTexture}>} */
  #held = new Map();
  #grey = plainTexture(128);
  /** The number of images on their way. */
  pending = 0;

  /** @param {() => void} onArrival */
  constructor(onArrival) {
    this.onArrival = onArrival;
  }

  /**
   * Returns a uniform for each image, which is grey until the image has come, and drops all others.
   * @param {Outline["images"]} images
   */
  uniforms(images) {
    const old = this.#held;
    this.#held = new Map();
    const uniforms = images.map(({ name, sum }) => {
      const key = `${name}\n${sum}`;
      const uniform = old.get(key) ?? this.#load(name, key);
      old.delete(key);
      this.#held.set(key, uniform);
      return uniform;
    });
    for (const { value } of old.values()) if (value !== this.#grey) value.dispose();
    return uniforms;
  }

  /** @param {string} name @param {string} key */
  #load(name, key) {
    const uniform = { value: this.#grey };
    this.pending++;
    fetchImage(name)
      .then((pixels) => {
        const texture = (uniform.value = smoothTexture(pixels));
        texture.wrapS = texture.wrapT = three.RepeatWrapping;
        texture.minFilter = three.LinearMipmapLinearFilter;
        texture.generateMipmaps = true;
      })
      // The image may have left the level meanwhile. If not, the next build tries again.
      .catch(() => this.#held.delete(key))
      .finally(() => {
        this.pending--;
        this.onArrival();
      });
    return uniform;
  }
}
