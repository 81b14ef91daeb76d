// The ways to show a level, and what their colours mean.

/** From little to much. */
export const ramp = ["#3f5fc4", "#2fb0b8", "#6cc551", "#f0cb3c", "#e8503a"];
/** The map units per lightmap texel at the ends of the ramp. */
export const densityRange = { coarse: 64, fine: 4 };
export const structureColors = { structural: "#8fa3bf", detail: "#f2ab45" };
export const portalColors = { near: "#ffe14d", others: "#ffffff" };
/** @type {Record<string, {color: string, label: string}>} */
export const volumeKinds = {
  clip: { color: "#ff5a4d", label: "player and weapon clip" },
  bots: { color: "#c478ff", label: "bots only" },
  trigger: { color: "#ffc23d", label: "trigger" },
  hint: { color: "#5be35b", label: "hint" },
  areaportal: { color: "#4dc3ff", label: "area portal" },
};

/**
 * @typedef {object} View
 * @property {string} id stands in the page's address
 * @property {string} label
 * @property {number} paint tells the shader how to colour surfaces; 0 is as in the game
 * @property {(mostInView: number) => [color: string, meaning: string][]} [legend]
 */

/** @type {View[]} */
export const views = [
  { id: "game", label: "As in the game", paint: 0 },
  { id: "light", label: "Light only", paint: 1 },
  {
    id: "density", label: "Texel density", paint: 2,
    legend: () => ramp.map((color, i) => [color, `${densityRange.coarse >> i} units per texel`]),
  },
  {
    id: "structure", label: "Structural and detail", paint: 3,
    legend: () => [[structureColors.structural, "structural"], [structureColors.detail, "detail, patch or entity"]],
  },
  {
    id: "volumes", label: "Clip, trigger and hint", paint: 0,
    legend: () => Object.values(volumeKinds).map(({ color, label }) => [color, label]),
  },
  {
    id: "leaves", label: "Leaves and portals", paint: 4,
    legend: () => [[portalColors.near, "portals of this leaf"], [portalColors.others, "others in the PVS"]],
  },
  {
    id: "heat", label: "Triangles in view", paint: 5,
    legend: (most) => ramp.map((color, i) => [color, `${Math.round((most * i) / (ramp.length - 1)).toLocaleString("en")} in the PVS there`]),
  },
];
