// What a click does: it describes a surface or a volume, or marks one end of a trace or a route.

import { Vector3 } from "./lib/three.js";
import { ask } from "./api.js";
import { markColors as colors, volumeKinds } from "./colors.js";
import { faces, marker, outlines, path } from "./overlays.js";
import { showDetails } from "./panel.js";
import { showRoute } from "./route.js";

/** @import {Origin, Picked, Point, Traced} from "./api.js" */
/** @import {Level} from "./level.js" */
/** @import {Overlays} from "./overlays.js" */

/** @param {Point} point @param {number} digits */
const spell = (point, digits = 1) => point.map((x) => Number(x.toFixed(digits))).join(" ");

/** @param {Picked} picked @returns {Point} */
const justBefore = ({ point, normal }) => new Vector3(...point).add(new Vector3(...normal)).toArray();

export class Inspector {
  /** Where the next trace or route starts. @type {Point | null} */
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

  /** @param {Level} level @param {Picked | null} picked @param {boolean} tracing @param {boolean} routing */
  async click(level, picked, tracing, routing = false) {
    if (!picked) {
      this.reset(tracing);
    } else if (!tracing && !routing) {
      const shape = picked.faces ?? level.trianglesOf(picked.surface);
      this.overlays.set("inspected", [faces(shape, { color: colors.chosen, opacity: 0.15 }), outlines(shape, { color: colors.chosen })]);
      showDetails(picked.shader, pickedFacts(picked));
    } else if (!this.#start) {
      this.#start = justBefore(picked);
      this.overlays.set("inspected", marker(this.#start, colors.chosen, 4));
      showDetails(`Click where the ${routing ? "route" : "trace"} ends`);
    } else {
      const from = this.#start;
      this.#start = null;
      if (routing) await showRoute(this.overlays, from, justBefore(picked));
      else this.#showTrace(from, picked.point, await ask("trace", { from, to: picked.point }));
    }
  }

  /** @param {Point} from @param {Point} to @param {Traced} traced */
  #showTrace(from, to, traced) {
    const side = traced.face ? [traced.face] : [];
    this.overlays.set("inspected", [
      outlines(traced.leafFaces, { color: colors.leaf, opacity: 0.7 }),
      faces(side, { color: colors.hit, opacity: 0.3 }),
      outlines(side, { color: colors.hit, throughWalls: true }),
      ...path([from, traced.end], colors.chosen),
      ...marker(traced.end, colors.hit, 4),
    ]);
    showDetails("Trace", {
      From: spell(from),
      To: spell(to),
      Fraction: traced.fraction.toFixed(4) + (traced.startSolid ? ", from inside a brush" : ""),
      Leaves: traced.leafs.join(", "),
      ...hitFacts(traced),
    });
  }
}

/** @param {Origin | null} source @param {string} owner is the class of the entity in the .bsp */
function originFacts(source, owner) {
  if (!source) return { Entity: owner };
  return {
    Entity: `${source.entity}, ${source.class}`,
    ...(source.brush >= 0 && { Brush: source.brush }),
    ...(source.file && { Prefab: source.file }),
    Line: source.line,
  };
}

/** @param {Picked} picked */
function pickedFacts({ surface, kind, lightmap, lightmapped, point, source, class: owner }) {
  return {
    ...(surface < 0 && { Volume: volumeKinds[kind].label }),
    ...(surface >= 0 && { Surface: `${surface}, a ${kind}`, Light: lightmap >= 0 ? `lightmap ${lightmap}` : lightmapped ? "a page that its shader names" : "no lightmap" }),
    Point: spell(point),
    ...originFacts(source, owner),
  };
}

/** @param {Traced} traced @returns {Record<string, string | number>} */
function hitFacts({ brush, side, surface, shader, normal, end, beyond, source, class: owner }) {
  if (brush < 0 && surface < 0) return { Hits: "nothing solid" };
  return {
    Hits: brush < 0 ? `patch ${surface}` : `${side < 0 ? "the inside" : `side ${side}`} of the .bsp's brush ${brush}`,
    At: beyond > 0 ? `${beyond.toFixed(1)} units past the click` : spell(end),
    Shader: shader,
    Normal: spell(normal, 3),
    ...originFacts(source, owner),
  };
}
