// Works out, for the legends, which colour the shader gives to each surface.

import { Vector3 } from "./lib/three.js";
import { probeDepths, probeTilt } from "./colors.js";
import { isOpaque } from "./materials.js";

/** @import {Level} from "./level.js" */

/**
 * A surface, as it is at the middle of its largest triangle.
 * @typedef {object} Sample
 * @property {boolean} lightmapped
 * @property {number} unitsPerTexel
 * @property {number} clusterBefore
 * @property {number} clusterBehind
 */

/** Samples the surfaces that the views colour: those that are neither sky nor see-through. @param {Level} level @returns {Sample[]} */
export function census(level) {
  const { surfaces, materials } = level.data;
  return surfaces
    .filter(([, count, material]) => count > 0 && !materials[material].sky && isOpaque(materials[material]))
    .map(([first, count, material]) => ({ lightmapped: materials[material].lightmapped, ...sample(level, first, count) }));
}

/** @param {Level} level @param {number} first @param {number} count */
function sample(level, first, count) {
  const { indices, vertices, atlas, leafs } = level.data;
  /** Returns three corners' numbers from an offset on. @param {number} at @param {number} offset */
  const corners = (at, offset) => [0, 1, 2].map((i) => new Vector3().fromArray(vertices, 10 * indices[at + i] + offset));
  /** Triangles run clockwise, so this points to the front. @param {Vector3[]} corners */
  const across = ([a, b, c]) => c.sub(a).cross(b.sub(a));
  let [largest, normal] = [first, new Vector3()];
  for (let at = first; at < first + count; at += 3) {
    const next = across(corners(at, 0));
    if (next.lengthSq() > normal.lengthSq()) [largest, normal] = [at, next];
  }
  const texels = Math.abs(across(corners(largest, 5)).z) * atlas.width * atlas.height;
  const middle = corners(largest, 0).reduce((sum, corner) => sum.addScaledVector(corner, 1 / 3), new Vector3().fromArray(probeTilt));
  /** @param {number} depth */
  const clusterAt = (depth) => leafs[level.leafAt(normal.clone().setLength(depth).add(middle).toArray())].cluster;
  return {
    unitsPerTexel: Math.sqrt(normal.length() / texels),
    clusterBefore: clusterAt(probeDepths.before),
    clusterBehind: clusterAt(probeDepths.behind),
  };
}
