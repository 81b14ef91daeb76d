// Lines and see-through shapes that are drawn over the level.

import * as three from "./lib/three.js";

/** @import {Point, Polygon} from "./api.js" */
/** @typedef {three.Mesh<three.BufferGeometry, three.MeshBasicMaterial> | three.LineSegments<three.BufferGeometry, three.LineBasicMaterial>} Shape */
/** @typedef {{color: string, opacity?: number, throughWalls?: boolean}} Style */

/** @param {Point[]} points */
const geometryOf = (points) => new three.BufferGeometry().setAttribute("position", new three.BufferAttribute(new Float32Array(points.flat()), 3));

/** @param {Style} style */
const settings = ({ color, opacity = 1, throughWalls = false }) => ({ color, opacity, transparent: true, depthTest: !throughWalls, depthWrite: false });

/** @param {Polygon[]} polygons @param {Style} style @returns {Shape} */
export function outlines(polygons, style) {
  const ends = polygons.flatMap((corners) => corners.flatMap((corner, i) => [corner, corners[(i + 1) % corners.length]]));
  const material = new three.LineBasicMaterial(settings(style));
  // Lines have no polygon offset, so those that lie in a wall are drawn a little toward the eye.
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = shader.vertexShader.replace(
      "#include <project_vertex>", "$& gl_Position = projectionMatrix * vec4(mvPosition.xyz * 0.995, 1.0);");
  };
  return new three.LineSegments(geometryOf(ends), material);
}

/** @param {Polygon[]} polygons @param {Style} style @returns {Shape} */
export function faces(polygons, style) {
  const fans = polygons.flatMap((corners) => corners.slice(2).flatMap((corner, i) => [corners[0], corners[i + 1], corner]));
  const offset = { polygonOffset: true, polygonOffsetFactor: -1, polygonOffsetUnits: -4 };
  return new three.Mesh(geometryOf(fans), new three.MeshBasicMaterial({ ...settings(style), ...offset, side: three.DoubleSide, forceSinglePass: true }));
}

/** Draws a line with some body, so that it stands out. @param {Point[]} points @param {string} color */
export function path(points, color) {
  const radius = 1;
  const legs = points.slice(1).map((point, i) => [points[i], point]);
  const blades = legs.flatMap(([from, to]) => [0, 1, 2].map((axis) =>
    [moved(from, axis, -radius), moved(from, axis, radius), moved(to, axis, radius), moved(to, axis, -radius)]));
  return [outlines(legs, { color, throughWalls: true }), faces(blades, { color, opacity: 0.25, throughWalls: true }), faces(blades, { color })];
}

/** Marks a spot with a diamond. @param {Point} point @param {string} color @param {number} radius */
export function marker(point, color, radius = 8) {
  const rings = [[0, 1], [1, 2], [2, 0]].map(([u, v]) =>
    [moved(point, u, radius), moved(point, v, radius), moved(point, u, -radius), moved(point, v, -radius)]);
  return [faces(rings, { color, opacity: 0.3, throughWalls: true }), outlines(rings, { color, throughWalls: true })];
}

/** Marks a box, which may be flat or a mere point. @param {[Point, Point]} box @param {string} color */
export function boxMarker([low, high], color) {
  if (low.every((x, axis) => x === high[axis])) return marker(low, color);
  const sides = [[0, 1, 2], [1, 2, 0], [2, 0, 1]].flatMap(([u, v, w]) => [0, high[w] - low[w]].map((depth) => {
    const start = moved(low, w, depth);
    const next = moved(start, u, high[u] - low[u]);
    return [start, next, moved(next, v, high[v] - low[v]), moved(start, v, high[v] - low[v])];
  }));
  return [faces(sides, { color, opacity: 0.2, throughWalls: true }), outlines(sides, { color, throughWalls: true })];
}

/** @param {Point} point @param {number} axis @param {number} by @returns {Point} */
function moved([x, y, z], axis, by) {
  return [x + (axis === 0 ? by : 0), y + (axis === 1 ? by : 0), z + (axis === 2 ? by : 0)];
}

/** Named sets of shapes, each replaced as a whole. */
export class Overlays {
  group = new three.Group();
  /** @type {Map<string, Shape[]>} */
  #layers = new Map();

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  /** @param {string} name @param {Shape[]} shapes */
  set(name, shapes = []) {
    for (const old of this.#layers.get(name) ?? []) {
      old.removeFromParent();
      old.geometry.dispose();
      old.material.dispose();
    }
    this.#layers.set(name, shapes);
    for (const shape of shapes) this.group.add(shape);
    this.onChange();
  }

  /** The names of the layers that hold something. */
  get names() {
    return [...this.#layers].filter(([, shapes]) => shapes.length > 0).map(([name]) => name);
  }
}
