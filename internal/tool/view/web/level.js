import * as three from "./lib/three.js";
import { isOpaque, passesOf } from "./materials.js";
import { plainTexture, smoothTexture, tableTexture } from "./textures.js";

/** @import {Arrays, Outline, Point} from "./api.js" */
/** @import {Images} from "./textures.js" */

/** One build of the map, as a mesh that holds only the surfaces in one cluster's PVS. */
export class Level {
  #paint = { value: 0 };
  #shown = "";

  /** @param {Outline & Arrays} data @param {Images} images */
  constructor(data, images) {
    this.data = data;
    this.mostInView = data.inView.reduce((a, b) => Math.max(a, b), 1);
    const own = {
      atlas: { value: smoothTexture(data.atlas) },
      white: { value: plainTexture(255) },
      nodes: { value: tableTexture(data.nodes) },
      leafs: { value: tableTexture(data.leafs.flatMap(({ cluster }) => [cluster, (data.inView[cluster] ?? 0) / this.mostInView, 0, 0])) },
    };
    this.atlas = own.atlas.value;
    this.textures = Object.values(own).map(({ value }) => value);
    const loaded = images.uniforms(data.images);
    /** The present value of each light style. @type {{value: number[]}[]} */
    this.styleValues = data.styles.map(({ still }) => ({ value: still }));
    const palette = {
      styles: this.styleValues,
      uniforms: { ...own, paint: this.#paint },
      /** @param {number} image */
      image: (image) => loaded[image] ?? (image === -1 ? own.white : own.atlas),
    };
    /** @type {three.ShaderMaterial[]} */
    const allPasses = [];
    /** The materials in the order of drawing, each with the numbers of its passes. */
    this.order = data.materials
      .map((material, index) => ({ material, index, passes: passesOf(material, palette).map((pass) => allPasses.push(pass) - 1) }))
      .sort((a, b) => a.material.sort - b.material.sort);
    this.index = new three.BufferAttribute(new Uint32Array(data.indices.length), 1);
    this.mesh = new three.Mesh(geometryOf(data).setIndex(this.index), allPasses);
    this.mesh.frustumCulled = false;
  }

  dispose() {
    for (const held of [this.mesh.geometry, ...this.mesh.material, ...this.textures]) held.dispose();
  }

  /** @param {Point} point */
  leafAt([x, y, z]) {
    const { nodes } = this.data;
    let child = 0;
    while (child >= 0) {
      const at = 8 * child;
      child = nodes[at + (nodes[at] * x + nodes[at + 1] * y + nodes[at + 2] * z >= nodes[at + 3] ? 4 : 5)];
    }
    return -1 - child;
  }

  /** As in the engine, an eye in solid or in a level without vis sees all. @param {number} cluster @param {number} leaf */
  sees(cluster, leaf) {
    const { visibility, rowBytes, leafs } = this.data;
    const other = leafs[leaf].cluster;
    return other >= 0 && (cluster < 0 || visibility.length === 0 || ((visibility[cluster * rowBytes + (other >> 3)] >> (other & 7)) & 1) === 1);
  }

  /** Gathers a cluster's surfaces into one run for each material. @param {number} cluster @param {number} paint */
  show(cluster, paint) {
    if (this.#shown === `${cluster} ${paint}`) return;
    this.#shown = `${cluster} ${paint}`;
    this.#paint.value = paint;
    const { surfaces, leafs, indices, materials } = this.data;
    const byMaterial = materials.map(() => new Set());
    leafs.forEach((leaf, i) => {
      if (!leaf.surfaces || !this.sees(cluster, i)) return;
      for (const surface of leaf.surfaces) if (surfaces[surface][1] > 0) byMaterial[surfaces[surface][2]].add(surfaces[surface]);
    });
    const { geometry } = this.mesh;
    geometry.clearGroups();
    let end = 0;
    for (const { material, index, passes } of this.order) {
      if (byMaterial[index].size === 0 || (paint !== 0 && !isOpaque(material))) continue;
      const start = end;
      for (const [first, count] of byMaterial[index]) {
        this.index.set(indices.subarray(first, first + count), end);
        end += count;
      }
      for (const pass of passes) geometry.addGroup(start, end - start, pass);
    }
    this.index.needsUpdate = true;
  }

  /** @param {number} surface @returns {Point[][]} */
  trianglesOf(surface) {
    const { surfaces, indices, vertices } = this.data;
    const [first, count] = surfaces[surface] ?? [0, 0];
    /** @param {number} index @returns {Point} */
    const position = (index) => [vertices[10 * index], vertices[10 * index + 1], vertices[10 * index + 2]];
    return Array.from({ length: count / 3 }, (_, i) => Array.from(indices.subarray(first + 3 * i, first + 3 * i + 3), position));
  }
}

/** @param {Arrays} data */
function geometryOf({ vertices, colors, layers }) {
  const buffer = new three.InterleavedBuffer(vertices, 10);
  const geometry = new three.BufferGeometry();
  const styled = new three.InterleavedBuffer(layers, 15);
  for (let i = 0; layers.length > 0 && i < 3; i++) {
    geometry.setAttribute(`styleUV${i}`, new three.InterleavedBufferAttribute(styled, 2, 5 * i));
    geometry.setAttribute(`styleTint${i}`, new three.InterleavedBufferAttribute(styled, 3, 5 * i + 2));
  }
  return geometry
    .setAttribute("position", new three.InterleavedBufferAttribute(buffer, 3, 0))
    .setAttribute("uv", new three.InterleavedBufferAttribute(buffer, 2, 3))
    .setAttribute("lightmapUV", new three.InterleavedBufferAttribute(buffer, 2, 5))
    .setAttribute("normal", new three.InterleavedBufferAttribute(buffer, 3, 7))
    .setAttribute("tint", new three.BufferAttribute(colors, 4, true));
}
