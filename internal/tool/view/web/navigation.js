// The view of the areas and the links by which bots find their way.

import { ask, ServerError } from "./api.js";
import { outlines } from "./overlays.js";

/** @import {LineSet} from "./api.js" */
/** @import {LegendRow, View} from "./views.js" */

/** @typedef {[color: string, label: string, keys: string[]]} Kind */

/** @type {Kind[]} */
const areaKinds = [
  ["#ffffff", "floor", ["floor"]],
  ["#ffb3de", "floor to crouch on", ["low"]],
  ["#4dc3ff", "under water", ["liquid"]],
  ["#ffc23d", "pad or teleporter", ["trigger"]],
  ["#ff5a4d", "avoided", ["avoided"]],
  ["#777777", "without a way out", ["unlinked"]],
];

/** @type {Kind[]} */
const linkKinds = [
  ["#b8f5b8", "walk, crawl or swim", ["walk", "crouch", "swim"]],
  ["#2fd4b0", "down from a ledge", ["ledge"]],
  ["#5be35b", "jump or climb", ["jump", "barrier", "water jump", "ladder"]],
  ["#ff8a2b", "flight from a pad", ["jump pad"]],
  ["#c478ff", "teleport", ["teleporter"]],
  ["#6f8cff", "ride on a platform", ["lift", "bobbing platform"]],
  ["#ff4dc3", "rocket jump", ["rocket jump"]],
];

/** @param {Kind[]} kinds @param {Record<string, LineSet>} sets @param {string} noun */
function gather(kinds, sets, noun) {
  return kinds.map(([color, label, keys]) => {
    const own = keys.flatMap((key) => sets[key] ?? []);
    /** @type {LegendRow} */
    const row = [color, label, own.reduce((sum, { count }) => sum + count, 0), noun];
    return { row, color, lines: own.flatMap(({ lines }) => lines ?? []) };
  });
}

/** @type {View["explain"]} */
export async function explainBots() {
  const { problem, areas, links } = await ask("bots");
  if (problem) throw new ServerError(`Bots have no navigation here: ${problem}.`);
  const kinds = [...gather(areaKinds, areas, "area"), ...gather(linkKinds, links, "link")];
  return () => ({ legend: kinds.map(({ row }) => row), shapes: kinds.map(({ lines, color }) => outlines(lines, { color })) });
}
