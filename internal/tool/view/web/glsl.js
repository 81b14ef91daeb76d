// The shaders. They follow internal/render, which draws the same materials in software.

import { densityRange, grey, probeDepths, probeTilt, ramp, structureColors } from "./colors.js";
import { tableWidth } from "./textures.js";

/** @param {string} hex */
const vec3 = (hex) => `vec3(${[1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16) / 255)})`;

/** @param {number} count @param {(i: number) => string} line */
const repeat = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join("\n");

/** Gives some lines for each light style that the material has. @param {(i: number) => string} lines */
const eachStyle = (lines) => `\n${repeat(3, (i) => `#if STYLES > ${i}\n${lines(i)}\n#endif`)}\n`;

// Those at the centroid stay on the surface in a pixel that it covers only in part, but have no usable slope.
const varyings = `
varying vec2 textured, reflected, inAtlas;
varying vec3 fromEye;
centroid varying vec2 lightmapped;
centroid varying vec3 point;
centroid varying vec4 vertexColor;
${eachStyle((i) => `centroid varying vec2 styled${i}; uniform vec3 styleValue${i};`)}`;

export const vertexShader = `
attribute vec2 lightmapUV;
attribute vec4 tint;
${eachStyle((i) => `attribute vec2 styleUV${i}; attribute vec3 styleTint${i};`)}
${varyings}

void main() {
  point = position;
  textured = uv;
  lightmapped = inAtlas = lightmapUV;
  vertexColor = tint;
  ${eachStyle((i) => `styled${i} = styleUV${i}; vertexColor.rgb = min(vertexColor.rgb + styleValue${i} * styleTint${i}, 1.0);`)}
  fromEye = position - cameraPosition;
  reflected = 0.5 + reflect(normalize(fromEye), normal).yz * vec2(0.5, -0.5);
  gl_Position = projectionMatrix * vec4(mat3(viewMatrix) * fromEye, 1.0);
}`;

const stages = `
${varyings}

struct Stage {
  int mapping, source, destination;
  bool clamped, lit, isLightmap;
  vec3 alongS, alongT;
  vec2 scale, pass;
  vec4 color, byVertex;
};

vec4 clampedTexel(sampler2D image, vec2 at) {
  vec2 margin = 0.5 / vec2(textureSize(image, 0));
  return texture(image, clamp(at, margin, 1.0 - margin));
}

vec4 layer(Stage stage, sampler2D image, vec2 at) {
  at *= stage.scale;
  vec4 texel = stage.clamped ? clampedTexel(image, at) : texture(image, at);
  return clamp(texel * (stage.color + stage.byVertex * vertexColor), 0.0, 1.0);
}

bool shows(Stage stage, vec4 color) { return color.a >= stage.pass.x && color.a <= stage.pass.y; }

// From 2 on, each even kind is a value and the next is one minus it.
vec3 factor(int kind, vec4 source, vec3 behind) {
  vec3 value = kind < 2 || kind > 9 ? vec3(0) : kind < 4 ? source.rgb : kind < 6 ? behind : vec3(kind < 8 ? source.a : 1.0);
  return (kind & 1) == 0 ? value : 1.0 - value;
}

vec3 blend(Stage stage, vec4 source, vec3 behind) {
  if (!shows(stage, source)) return behind;
  return min(source.rgb * factor(stage.source, source, behind) + behind * factor(stage.destination, source, behind), 1.0);
}`;

// The views that explain colour a surface by what the tree holds just before or behind it.
const explain = `
uniform int paint;
uniform bool hasLightmap;
uniform sampler2D atlas;
uniform highp sampler2D nodes, leafs;

vec4 entry(highp sampler2D table, int index) { return texelFetch(table, ivec2(index % ${tableWidth}, index / ${tableWidth}), 0); }

// Returns the cluster of the leaf at a point, and how busy its view is, from 0 to 1.
vec2 leafAt(vec3 at) {
  int child = 0;
  while (child >= 0) {
    vec4 plane = entry(nodes, 2 * child), children = entry(nodes, 2 * child + 1);
    child = int(dot(plane.xyz, at) >= plane.w ? children.x : children.y);
  }
  return entry(leafs, -1 - child).xy;
}

vec3 ramp(float share) {
  vec3 color = ${vec3(ramp[0])};
  ${ramp.slice(1).map((hex, i) => `color = mix(color, ${vec3(hex)}, clamp(share * ${ramp.length - 1}.0 - ${i}.0, 0.0, 1.0));`).join("\n")}
  return color;
}

vec3 density(float worldArea) {
  vec2 texel = inAtlas * vec2(textureSize(atlas, 0)), dx = dFdx(texel), dy = dFdy(texel);
  float units = sqrt(worldArea / max(abs(dx.x * dy.y - dx.y * dy.x), 1e-12));
  float chequer = mod(floor(texel.x) + floor(texel.y), 2.0) * clamp(1.5 - 2.0 * max(length(dx), length(dy)), 0.0, 1.0);
  return ramp(log2(${densityRange.coarse}.0 / units) / log2(${densityRange.coarse / densityRange.fine}.0)) * (1.0 - 0.25 * chequer);
}

vec3 light() {
  if (!hasLightmap) return vertexColor.rgb;
  vec3 sum = texture(atlas, lightmapped).rgb;
  ${eachStyle((i) => `sum += styleValue${i} * texture(atlas, styled${i}).rgb;`)}
  return min(sum, 1.0);
}

vec3 explained() {
  if (paint == 1) return light();
  vec3 across = cross(dFdx(fromEye), dFdy(fromEye)), normal = normalize(across);
  vec3 color = ${vec3(grey)};
  if (paint == 2) {
    if (hasLightmap) color = density(length(across));
  } else {
    vec2 leaf = leafAt(point + normal * (paint == 3 ? ${probeDepths.behind.toFixed(1)} : ${probeDepths.before.toFixed(1)}) + vec3(${probeTilt}));
    if (paint == 3) color = leaf.x < 0.0 ? ${vec3(structureColors.structural)} : ${vec3(structureColors.detail)};
    else if (leaf.x >= 0.0) color = paint == 5 ? ramp(leaf.y) : 0.55 + 0.25 * cos(6.2832 * (fract(leaf.x * 0.618) + vec3(0, 0.33, 0.67)));
  }
  // Shading by direction and by distance keeps the shapes apart.
  float nearness = 1.0 / (1.0 + length(fromEye) / 1024.0);
  return color * (0.56 + dot(abs(normal), vec3(0.0, 0.12, 0.14)) + 0.1 * normal.z + 0.3 * nearness);
}`;

const fog = `
uniform vec4 fogSurface;
uniform float fogThickness;

float fogShare() {
  float eye = dot(fogSurface.xyz, cameraPosition) - fogSurface.w, end = eye + dot(fogSurface.xyz, fromEye);
  float inFog = end > 0.0 ? 0.0 : eye > 0.0 ? end / (end - eye) : 1.0;
  return sqrt(min(inFog * fogThickness / gl_FragCoord.w, 1.0));
}`;

/** @param {number} count */
const stageUniforms = (count) => repeat(count, (i) => `uniform Stage stage${i}; uniform sampler2D image${i};`);

/**
 * Draws some stages in one pass. The GPU blends the first with what is behind; the others need it to be opaque.
 * @param {number} count
 */
export const surfaceShader = (count) => `
${stages} ${explain} ${fog} ${stageUniforms(count)}
// In fog, a see-through stage fades to the colour that leaves the screen as it is.
uniform vec4 fades, fadesTo;

vec2 coordinates(Stage stage) {
  vec2 projected = vec2(dot(point, stage.alongS), dot(point, stage.alongT));
  return stage.mapping == 0 ? textured : stage.mapping == 1 ? lightmapped : stage.mapping == 2 ? reflected : projected;
}

vec4 litLayer(Stage stage, sampler2D image) {
  if (stage.isLightmap) return clamp(vec4(light(), 1) * (stage.color + stage.byVertex * vertexColor), 0.0, 1.0);
  return layer(stage, image, coordinates(stage)) * vec4(stage.lit ? light() : vec3(1), 1);
}

void main() {
  vec4 color = litLayer(stage0, image0);
  bool shown = shows(stage0, color);
  if (paint != 0) {
    color = vec4(explained(), 1);
  } else {
    ${repeat(count - 1, (i) => `color.rgb = blend(stage${i + 1}, litLayer(stage${i + 1}, image${i + 1}), color.rgb);`)}
    color = mix(color, fadesTo, fades * fogShare());
  }
  if (!shown) discard;
  gl_FragColor = color;
}`;

/** Draws a sky's box, if it has one, and some stages as clouds. @param {number} count @param {boolean} box */
export const skyShader = (count, box) => `
${stages} ${stageUniforms(count)}
uniform float cloudHeight;
${repeat(box ? 6 : 0, (i) => `uniform sampler2D side${i};`)}

vec3 side(sampler2D image, vec2 at) {
  vec2 margin = 0.5 / vec2(textureSize(image, 0));
  return textureLod(image, clamp(0.5 + 0.5 * at, margin, 1.0 - margin), 0.0).rgb;
}

void main() {
  vec3 size = abs(fromEye), d = fromEye / max(size.x, max(size.y, size.z)), color = vec3(0);
  bool alongX = size.x >= max(size.y, size.z), alongY = !alongX && size.y >= size.z;
#if ${Number(box)}
  if (alongX) color = d.x > 0.0 ? side(side0, -d.yz) : side(side1, vec2(d.y, -d.z));
  else if (alongY) color = d.y > 0.0 ? side(side2, vec2(d.x, -d.z)) : side(side3, -d.xz);
  else color = d.z > 0.0 ? side(side4, vec2(-d.y, d.x)) : side(side5, -d.yx);
#endif
  const float planet = 4096.0;
  vec3 direction = normalize(fromEye), clouds = color;
  float rise = direction.z * planet, radius = planet + abs(cloudHeight);
  vec2 at = acos(direction.xy * (sqrt(rise * rise + radius * radius - planet * planet) - rise) / radius);
  ${repeat(count, (i) => `clouds = blend(stage${i}, layer(stage${i}, image${i}, at), clouds);`)}
  gl_FragColor = vec4(alongX || alongY || d.z > 0.0 ? clouds : color, 1);
}`;
