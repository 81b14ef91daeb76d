import * as three from "./lib/three.js";
import { skyShader, surfaceShader, vertexShader } from "./glsl.js";

/** @import {Material, Stage} from "./api.js" */
/** @typedef {Record<string, {value: unknown}>} Uniforms */

/**
 * What all materials of a level share.
 * @typedef {object} Palette
 * @property {Uniforms} uniforms
 * @property {(image: number) => {value: unknown}} image
 * @property {{value: number[]}[]} styles has the present value of each of the level's styles
 */

/** The value of drawable.Lightmap. */
const lightmapImage = -2;

/** By the numbers of shader.Blend. The screen has no alpha of its own. */
const factors = [
  three.ZeroFactor, three.OneFactor, three.SrcColorFactor, three.OneMinusSrcColorFactor, three.DstColorFactor,
  three.OneMinusDstColorFactor, three.SrcAlphaFactor, three.OneMinusSrcAlphaFactor, three.OneFactor, three.ZeroFactor, three.ZeroFactor,
];

/** @param {Stage} stage */
const replaces = (stage) => factors[stage.source] === three.OneFactor && factors[stage.destination] === three.ZeroFactor;

/** @param {Material} material */
export const isOpaque = (material) => material.sky !== null || replaces(material.stages[0]);

/**
 * Returns the passes that draw a material: one if it is opaque, and else one for each stage.
 * @param {Material} material @param {Palette} palette
 */
export function passesOf(material, palette) {
  if (material.sky) return [skyPass(material, material.sky, palette)];
  if (isOpaque(material)) return [surfacePass(material, material.stages, palette)];
  const firstSolid = material.stages.findIndex((stage) => stage.solid);
  return material.stages.map((stage, i) => {
    const pass = surfacePass(material, [stage], palette);
    if (firstSolid >= 0 && i > firstSolid) pass.depthFunc = three.EqualDepth;
    return pass;
  });
}

/** @param {Material} material @param {Stage[]} stages @param {Palette} palette @param {string} fragmentShader */
function basePass(material, stages, palette, fragmentShader) {
  const uniforms = { ...palette.uniforms };
  stages.forEach((stage, i) => {
    uniforms[`stage${i}`] = { value: { ...stage, isLightmap: stage.image === lightmapImage, clamped: stage.clamp, alongS: stage.vectors[0], alongT: stage.vectors[1] } };
    uniforms[`image${i}`] = palette.image(stage.image);
  });
  material.styles.forEach((style, i) => (uniforms[`styleValue${i}`] = palette.styles[style]));
  const defines = { STYLES: material.styles.length };
  // The level's triangles run clockwise, which three.js takes for the back.
  const side = !material.back ? three.BackSide : material.front ? three.DoubleSide : three.FrontSide;
  return new three.ShaderMaterial({ vertexShader, fragmentShader, defines, uniforms, side, blending: three.NoBlending });
}

/** @param {Material} material @param {NonNullable<Material["sky"]>} sky @param {Palette} palette */
function skyPass(material, sky, palette) {
  const pass = basePass(material, material.stages, palette, skyShader(material.stages.length, sky.box.length > 0));
  sky.box.forEach((image, i) => (pass.uniforms[`side${i}`] = palette.image(image)));
  pass.uniforms.cloudHeight = { value: sky.cloudHeight };
  pass.depthWrite = false;
  return pass;
}

/** @param {Material} material @param {Stage[]} stages @param {Palette} palette */
function surfacePass(material, stages, palette) {
  const pass = basePass(material, stages, palette, surfaceShader(stages.length));
  const [first] = stages;
  const { fog } = material;
  const [fades, fadesTo] = fading(first, fog?.color ?? [0, 0, 0]);
  Object.assign(pass.uniforms, {
    hasLightmap: { value: material.lightmapped },
    fogSurface: { value: fog?.surface ?? [0, 0, 0, 0] },
    fogThickness: { value: fog ? 1 / fog.depth : 0 },
    fades: { value: fades },
    fadesTo: { value: fadesTo },
  });
  pass.depthWrite = first.solid;
  pass.polygonOffset = material.decal;
  pass.polygonOffsetFactor = -1;
  pass.polygonOffsetUnits = -2;
  if (!replaces(first)) {
    pass.blending = three.CustomBlending;
    pass.blendSrc = factors[first.source];
    pass.blendDst = factors[first.destination];
    // The canvas must stay opaque.
    pass.blendSrcAlpha = three.ZeroFactor;
    pass.blendDstAlpha = three.OneFactor;
  }
  return pass;
}

/**
 * Returns which channels of a stage fog changes, and to what.
 * @param {Stage} stage @param {number[]} fogColor
 */
function fading(stage, fogColor) {
  const [source, destination] = [factors[stage.source], factors[stage.destination]];
  if (replaces(stage)) return [[1, 1, 1, 0], [...fogColor, 1]];
  if (source === three.SrcAlphaFactor) return [[0, 0, 0, 1], [0, 0, 0, 0]];
  const darkens = source === three.DstColorFactor && destination === three.ZeroFactor || destination === three.SrcColorFactor;
  return [[1, 1, 1, 1], darkens ? [1, 1, 1, 1] : [0, 0, 0, 0]];
}
