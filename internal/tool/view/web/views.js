// The ways to show a level. A view is one row of the table at the end, and a function that explains its colours.

import { ask } from "./api.js";
import { census } from "./census.js";
import { densityRange, grey, portalColors, ramp, structureColors, volumeKinds } from "./colors.js";
import { explainBots } from "./navigation.js";
import { faces, outlines } from "./overlays.js";

/** @import {Level} from "./level.js" */
/** @import {Shape} from "./overlays.js" */

/** @typedef {[background: string, meaning: string, count: number, noun: string, none?: string]} LegendRow */
/** @typedef {(leaf: number) => {legend: LegendRow[], shapes?: Shape[]}} Explanation gets the leaf whose PVS is drawn */

/**
 * @typedef {object} View
 * @property {string} id stands in the page's address
 * @property {string} label
 * @property {number} paint tells the shader how to colour surfaces; 0 is as in the game
 * @property {(level: Level) => Promise<Explanation>} explain
 * @property {string} [note] ends the legend
 * @property {boolean} [byLeaf] says that the explanation changes from leaf to leaf
 * @property {boolean} [volumes] lets a click select a brush that the game never draws
 * @property {boolean} [routes] makes two clicks show a bot's route
 */

/** @template T @param {T[]} items @param {(item: T) => boolean} test */
const count = (items, test) => items.filter(test).length;

/** Returns the nearest colour of the ramp. @param {number} share runs from 0 to 1 */
const band = (share) => Math.round(Math.min(Math.max(share || 0, 0), 1) * (ramp.length - 1));

/** @param {LegendRow[]} legend @returns {Explanation} */
const fixed = (legend) => () => ({ legend });

/** @param {Level} level @returns {LegendRow} */
const facingSolid = (level) => [grey, "facing solid", count(census(level), (s) => s.clusterBefore < 0), "surface"];

/** @type {View["explain"]} */
async function explainGame({ data: { surfaces, images } }) {
  return fixed([
    ["linear-gradient(90deg, #4a3626, #c9a97c)", "textured and lit", count(surfaces, ([, indices]) => indices > 0), "surface"],
    ["repeating-conic-gradient(#787878 0 25%, #909090 0 50%)", "grey chequer, for a missing image", count(images, ({ sum }) => sum === ""), "image"],
  ]);
}

/** @type {View["explain"]} */
async function explainLight(level) {
  const samples = census(level);
  const darkToLight = "linear-gradient(90deg, #000, #fff)";
  return fixed([
    [darkToLight, "light from a lightmap", count(samples, (s) => s.lightmapped), "surface"],
    [darkToLight, "light from the vertices", count(samples, (s) => !s.lightmapped), "surface"],
  ]);
}

/** @type {View["explain"]} */
async function explainDensity(level) {
  const { coarse, fine } = densityRange;
  const bands = census(level).map((s) => (s.lightmapped ? band(Math.log2(coarse / s.unitsPerTexel) / Math.log2(coarse / fine)) : -1));
  /** @type {LegendRow[]} */
  const rows = ramp.map((color, i) => [color, `${coarse >> i} units per texel`, count(bands, (b) => b === i), "surface"]);
  return fixed([...rows, [grey, "no lightmap", count(bands, (b) => b < 0), "surface"]]);
}

/** @type {View["explain"]} */
async function explainStructure(level) {
  const samples = census(level);
  return fixed([
    [structureColors.structural, "structural", count(samples, (s) => s.clusterBehind < 0), "surface"],
    [structureColors.detail, "detail, patch or entity", count(samples, (s) => s.clusterBehind >= 0), "surface"],
  ]);
}

/** @type {View["explain"]} */
async function explainVolumes() {
  const volumes = await ask("volumes");
  const kinds = Object.entries(volumeKinds).map(([id, kind]) => ({ ...kind, brushes: volumes.filter((volume) => volume.kind === id) }));
  return () => ({
    legend: kinds.map(({ color, label, brushes }) => [color, label, brushes.length, "brush"]),
    shapes: kinds.flatMap(({ color, brushes }) => {
      const polygons = brushes.flatMap((brush) => brush.faces);
      return [faces(polygons, { color, opacity: 0.14 }), outlines(polygons, { color })];
    }),
  });
}

/** @type {View["explain"]} */
async function explainLeaves(level) {
  const portals = await ask("portals");
  const buried = facingSolid(level);
  return (leaf) => {
    const inView = portals.filter(({ leafs }) => leafs.every((one) => level.sees(level.data.leafs[leaf].cluster, one)));
    const near = inView.filter(({ leafs }) => leafs.includes(leaf)).map(({ polygon }) => polygon);
    return {
      legend: [
        ["linear-gradient(90deg, #c66, #6c6, #66c)", "a colour for each cluster", level.data.inView.length, "cluster"],
        buried,
        [portalColors.near, "openings of this leaf", near.length, "portal", "none here"],
        [portalColors.others, "others in the PVS", inView.length - near.length, "portal", "none here"],
      ],
      shapes: [
        outlines(inView.map(({ polygon }) => polygon), { color: portalColors.others, opacity: 0.3 }),
        faces(near, { color: portalColors.near, opacity: 0.06 }),
        outlines(near, { color: portalColors.near }),
      ],
    };
  };
}

/** @type {View["explain"]} */
async function explainHeat(level) {
  const most = level.mostInView;
  /** @type {LegendRow[]} */
  const rows = ramp.map((color, i) => [
    color, `about ${Math.round((most * i) / (ramp.length - 1)).toLocaleString("en")}`,
    count(level.data.inView, (triangles) => band(triangles / most) === i), "cluster",
  ]);
  return fixed([...rows, facingSolid(level)]);
}

const opaqueOnly = "Skies stay as they are, and what is see-through is left out.";

/** @type {View[]} */
export const views = [
  { id: "game", label: "As in the game", paint: 0, explain: explainGame },
  { id: "light", label: "Light only", paint: 1, explain: explainLight, note: opaqueOnly },
  { id: "density", label: "Texel density", paint: 2, explain: explainDensity, note: `Each square is one texel. ${opaqueOnly}` },
  { id: "structure", label: "Structural and detail", paint: 3, explain: explainStructure, note: opaqueOnly },
  { id: "volumes", label: "Clip, trigger and hint", paint: 0, explain: explainVolumes, volumes: true, note: "Click one for its brush and line." },
  { id: "leaves", label: "Leaves and portals", paint: 4, explain: explainLeaves, byLeaf: true, note: opaqueOnly },
  { id: "heat", label: "Triangles in view", paint: 5, explain: explainHeat, note: `The colour is the count of triangles in the PVS there. ${opaqueOnly}` },
  { id: "bots", label: "Bots' areas and links", paint: 0, explain: explainBots, routes: true, note: "Click two floors for the route between them." },
];
