// The colours of the views, and the numbers that the shaders and the legends must agree on.

/** From little to much. */
export const ramp = ["#3f5fc4", "#2fb0b8", "#6cc551", "#f0cb3c", "#e8503a"];
/** For a surface that a view has nothing to say about. */
export const grey = "#666666";
/** The map units per lightmap texel at the ends of the ramp. */
export const densityRange = { coarse: 64, fine: 4 };
export const structureColors = { structural: "#8fa3bf", detail: "#f2ab45" };
export const portalColors = { near: "#ffe14d", others: "#ffffff" };
export const markColors = { chosen: "#ffe14d", leaf: "#4dc3ff", hit: "#ff5a4d", finding: "#ff3b30" };
/** @type {Record<string, {color: string, label: string}>} */
export const volumeKinds = {
  clip: { color: "#ff5a4d", label: "player and weapon clip" },
  bots: { color: "#c478ff", label: "bots only" },
  trigger: { color: "#ffc23d", label: "trigger" },
  hint: { color: "#5be35b", label: "hint" },
  areaportal: { color: "#4dc3ff", label: "area portal" },
};

/** How far from a surface the views look for the leaf before or behind it, in map units. */
export const probeDepths = { before: 1, behind: -0.4 };
/** Keeps that point off the planes that run along the grid. */
export const probeTilt = [0.011, 0.007, 0.013];
