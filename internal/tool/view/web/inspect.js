// What a click does: it describes a surface, or marks one end of a trace.

import { Vector3 } from "./lib/three.js";
import { ask } from "./api.js";
import { faces, marker, outlines, path } from "./overlays.js";
import { showDetails } from "./panel.js";

/** @import {Picked, Point, Traced} from "./api.js" */
/** @import {Level} from "./level.js" */
/** @import {Overlays} from "./overlays.js" */

const colors = { chosen: "#ffe14d", leaf: "#4dc3ff", hit: "#ff5a4d" };

/** @param {Point} point @param {number} digits */
const spell = (point, digits = 1) => point.map((x) => Number(x.toFixed(digits))).join(" ");

/** @param {Picked} picked @returns {Point} */
const justBefore = ({ point, normal }) => new Vector3(...point).add(new Vector3(...normal)).toArray();

/** Runs on past a point, since a patch may collide 16 units from where it is drawn. @param {Point} from @param {Point} point */
function beyond(from, point) {
  const ahead = new Vector3(...point).sub(new Vector3(...from));
  return ahead.setLength(ahead.length() + 32).add(new Vector3(...from)).toArray();
}

export class Inspector {
  /** Where the next trace starts. @type {Point | null} */
  #start = null;

  /** @param {Overlays} overlays */
  constructor(overlays) {
    this.overlays = overlays;
  }

  /** @param {boolean} tracing */
  reset(tracing) {
    this.#start = null;
    this.overlays.set("inspected");
    showDetails(tracing ? "Click where the trace starts" : "");
  }

  /** @param {Level} level @param {Picked | null} picked @param {boolean} tracing */
  async click(level, picked, tracing) {
    if (!picked) {
      this.reset(tracing);
    } else if (!tracing) {
      const triangles = level.trianglesOf(picked.surface);
      this.overlays.set("inspected", [faces(triangles, { color: colors.chosen, opacity: 0.15 }), outlines(triangles, { color: colors.chosen })]);
      showDetails(picked.shader, surfaceFacts(picked));
    } else if (!this.#start) {
      this.#start = justBefore(picked);
      this.overlays.set("inspected", marker(this.#start, colors.chosen, 4));
      showDetails("Click where the trace ends");
    } else {
      const from = this.#start;
      this.#start = null;
      this.#showTrace(from, await ask("trace", { from, to: beyond(from, picked.point) }));
    }
  }

  /** @param {Point} from @param {Traced} traced */
  #showTrace(from, traced) {
    const side = traced.face ? [traced.face] : [];
    this.overlays.set("inspected", [
      outlines(traced.leafFaces, { color: colors.leaf, opacity: 0.7 }),
      faces(side, { color: colors.hit, opacity: 0.3 }),
      outlines(side, { color: colors.hit, throughWalls: true }),
      ...path([from, traced.end], colors.chosen),
      ...marker(traced.end, colors.hit, 4),
    ]);
    showDetails("Trace", { From: spell(from), To: spell(traced.end), Leaves: traced.leafs.join(", "), ...hitFacts(traced) });
  }
}

/** @param {Picked} picked */
function surfaceFacts({ surface, kind, lightmap, point, source, class: owner }) {
  return {
    Surface: `${surface}, a ${kind}`,
    Light: lightmap < 0 ? "no lightmap" : `lightmap ${lightmap}`,
    Point: spell(point),
    Entity: source ? `${source.entity}, ${source.class}` : owner,
    ...(source && source.brush >= 0 && { Brush: source.brush }),
    ...(source?.file && { Prefab: source.file }),
    ...(source && { Line: source.line }),
  };
}

/** @param {Traced} traced @returns {Record<string, string>} */
function hitFacts({ brush, side, surface, shader, normal, fraction, startSolid }) {
  if (brush < 0 && surface < 0) return { Hits: "nothing solid in the world" };
  return {
    Hits: brush < 0 ? `patch ${surface}` : `${side < 0 ? "the inside" : `side ${side}`} of the .bsp's brush ${brush}`,
    Shader: shader,
    Normal: spell(normal, 3),
    Fraction: fraction.toFixed(4) + (startSolid ? ", from inside a brush" : ""),
  };
}
