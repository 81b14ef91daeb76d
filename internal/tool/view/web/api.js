// What the server sends. The Go types of the same names say what each field means.

/** @typedef {[number, number, number]} Point */
/** @typedef {Point[]} Polygon */
/** @typedef {{name: string, position: Point, pitch: number, yaw: number}} Camera */
/** @typedef {{label: string, box: [low: Point, high: Point]}} Link */
/** @typedef {{severity: string, lines: {text: string, links: Link[]}[], path: Point[] | null}} Finding */
/** @typedef {{class: string, entity: number, brush: number, line: number, file?: string}} Origin */
/** @typedef {{title: string, map: string, version: string, text: string, progress: number, busy: boolean, failed: boolean, findings: Finding[]}} Status */
/** @typedef {{count: number, lines: Polygon[] | null}} LineSet */
/** @typedef {{number: number, name: string, on: boolean, still: Point, frames: Point[], rate: number}} Style */
/** @typedef {{width: number, height: number, data: Uint8Array}} Pixels */

/**
 * @typedef {object} Stage
 * @property {number} image
 * @property {boolean} clamp
 * @property {number} mapping
 * @property {[Point, Point]} vectors
 * @property {number[]} scale
 * @property {number[]} color
 * @property {number[]} byVertex
 * @property {boolean} lit
 * @property {number[]} pass
 * @property {number} source
 * @property {number} destination
 * @property {boolean} solid
 */

/**
 * @typedef {object} Material
 * @property {number} sort
 * @property {boolean} front
 * @property {boolean} back
 * @property {boolean} decal
 * @property {boolean} lightmapped
 * @property {Stage[]} stages
 * @property {number[]} styles
 * @property {{box: number[], cloudHeight: number} | null} sky
 * @property {{color: Point, depth: number, surface: number[]} | null} fog
 */

/**
 * @typedef {object} Outline
 * @property {Material[]} materials
 * @property {[first: number, count: number, material: number][]} surfaces
 * @property {{cluster: number, surfaces?: number[]}[]} leafs
 * @property {{name: string, sum: string}[]} images
 * @property {Camera[]} cameras
 * @property {Style[]} styles
 * @property {number[]} inView
 * @property {number} rowBytes
 */

/**
 * @typedef {object} Arrays
 * @property {string} shape is the same for levels that differ only in their light
 * @property {Float32Array} vertices position, texture, lightmap and normal: ten numbers each
 * @property {Uint8Array} colors
 * @property {Uint32Array} indices
 * @property {Float32Array} nodes plane, children and two spare: eight numbers each
 * @property {Uint8Array} visibility
 * @property {Pixels} atlas
 * @property {Float32Array} layers three times a place in the atlas and a colour: fifteen numbers each, or none without styles
 */

/**
 * @typedef {object} Picked
 * @property {number} surface
 * @property {Polygon[] | null} faces
 * @property {Point} point
 * @property {Point} normal
 * @property {string} shader
 * @property {string} kind
 * @property {number} lightmap
 * @property {boolean} lightmapped
 * @property {string} class
 * @property {Origin | null} source
 */

/**
 * @typedef {object} Traced
 * @property {Point} end
 * @property {number} fraction
 * @property {boolean} startSolid
 * @property {number} beyond
 * @property {number[]} leafs
 * @property {Polygon[]} leafFaces
 * @property {number} brush
 * @property {number} side
 * @property {number} surface
 * @property {Point} normal
 * @property {string} shader
 * @property {Polygon | null} face
 * @property {string} class
 * @property {Origin | null} source
 */

/**
 * @typedef {object} Answers
 * @property {{kind: string, faces: Polygon[]}[]} volumes
 * @property {{leafs: [number, number], polygon: Polygon}[]} portals
 * @property {{problem: string, areas: Record<string, LineSet>, links: Record<string, LineSet>}} bots
 * @property {{areas: [number, number], points: Point[], travels: string[], seconds: number}} route
 * @property {Picked | null} pick
 * @property {Traced} trace
 * @property {Point} vantage
 * @property {{position: Point, rise: number, stuck: boolean}} walk
 */

/** A request has failed, through no fault of the page's code. */
export class ServerError extends Error {}

/** @param {string} route @param {RequestInit} [options] */
async function request(route, options) {
  const response = await fetch(`api/${route}`, options).catch(() => {
    throw new ServerError("gobsp view does not answer. Start it again to inspect, trace or walk.");
  });
  if (!response.ok) throw new ServerError(await response.text());
  return response;
}

/**
 * @template {keyof Answers} Route
 * @param {Route} route
 * @param {object} question
 * @returns {Promise<Answers[Route]>}
 */
export async function ask(route, question = {}) {
  return (await request(route, { method: "POST", body: JSON.stringify(question) })).json();
}

/** @param {ArrayBuffer} buffer @returns {Pixels} */
function pixelsOf(buffer) {
  const [width, height] = new Uint32Array(buffer, 0, 2);
  return { width, height, data: new Uint8Array(buffer, 8) };
}

/** @param {string} name */
export async function fetchImage(name) {
  return pixelsOf(await (await request(`image?${new URLSearchParams({ name })}`)).arrayBuffer());
}

/** Returns a function that gives the next part of an answer. @param {Response} response */
async function partsOf(response) {
  const buffer = await response.arrayBuffer();
  let at = 0;
  return () => {
    const [length] = new Uint32Array(buffer, at, 1);
    const start = at + 4;
    at = start + 4 * Math.ceil(length / 4);
    return buffer.slice(start, start + length);
  };
}

/** Returns null if the latest level has another shape. @param {string} shape */
export async function fetchLight(shape) {
  const noContent = 204;
  const response = await request(`light?${new URLSearchParams({ shape })}`);
  if (response.status === noContent) return null;
  const part = await partsOf(response);
  return { coordinates: new Float32Array(part()), colors: new Uint8Array(part()), atlas: pixelsOf(part()), layers: new Float32Array(part()) };
}

/** @returns {Promise<Outline & Arrays>} */
export async function fetchLevel() {
  const response = await request("level");
  const part = await partsOf(response);
  return {
    ...JSON.parse(new TextDecoder().decode(part())),
    shape: response.headers.get("Gobsp-Shape") ?? "",
    vertices: new Float32Array(part()),
    colors: new Uint8Array(part()),
    indices: new Uint32Array(part()),
    nodes: new Float32Array(part()),
    visibility: new Uint8Array(part()),
    atlas: pixelsOf(part()),
    layers: new Float32Array(part()),
  };
}
