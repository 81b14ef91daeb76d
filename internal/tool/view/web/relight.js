// After an edit that changes only the light, the level on show keeps its mesh and its materials.

import { fetchLight } from "./api.js";

/** @import {Level} from "./level.js" */

/**
 * Gives a level the light of the server's latest build. It returns false if more than the light has changed.
 * @param {Level} level
 */
export async function relight(level) {
  const light = await fetchLight(level.data.shape);
  if (!light) return false;
  const { vertices, colors } = level.data;
  for (let i = 0; i < light.coordinates.length / 2; i++) {
    vertices[10 * i + 5] = light.coordinates[2 * i];
    vertices[10 * i + 6] = light.coordinates[2 * i + 1];
  }
  colors.set(light.colors);
  level.data.layers.set(light.layers);
  const changed = ["lightmapUV", "tint", ...(light.layers.length > 0 ? ["styleUV0"] : [])];
  for (const name of changed) level.mesh.geometry.getAttribute(name).needsUpdate = true;
  // The atlas may have another size, so its memory on the graphics card is given up.
  level.atlas.dispose();
  level.atlas.image = level.data.atlas = light.atlas;
  level.atlas.needsUpdate = true;
  return true;
}
