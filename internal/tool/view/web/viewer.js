import * as three from "./lib/three.js";
import { ask, fetchLevel } from "./api.js";
import { Eye } from "./eye.js";
import { Inspector } from "./inspect.js";
import { Level } from "./level.js";
import { faces, marker, outlines, Overlays, path } from "./overlays.js";
import * as panel from "./panel.js";
import { relight } from "./relight.js";
import { Images } from "./textures.js";
import { portalColors, views, volumeKinds } from "./views.js";

/** @import {Answers, Finding, Point} from "./api.js" */
/** @import {View} from "./views.js" */

const findingColor = "#ff3b30";

/** Draws the level, and only when something has changed. */
export class Viewer {
  eye = new Eye();
  view = views[0];
  /** @type {Level | null} */
  level = null;
  /** The spot whose PVS is drawn in place of the eye's. @type {Point | null} */
  #frozen = null;
  /** @type {Answers["portals"] | null} */
  #portals = null;
  /** The leaf whose portals are drawn. */
  #portalsFor = -1;
  #scene = new three.Scene();
  #overlays = new Overlays(() => this.redraw());
  #images = new Images(() => this.#imageArrived());
  #lastArrival = 0;
  #dirty = false;
  #drawing = false;
  inspector = new Inspector(this.#overlays);

  /** @param {WebGL2RenderingContext} context @param {() => void} onRest is called when the eye has stopped */
  constructor(context, onRest) {
    this.onRest = onRest;
    this.renderer = new three.WebGLRenderer({ canvas: panel.canvas, context });
    this.renderer.sortObjects = false;
    this.#scene.add(this.#overlays.group);
  }

  /** Loads the server's latest level, and keeps the eye and the view. */
  async load() {
    if (this.level && await relight(this.level)) {
      this.inspector.reset(panel.switches.trace.checked);
      this.redraw();
      return this.level;
    }
    const next = new Level(await fetchLevel(), this.#images);
    this.level?.mesh.removeFromParent();
    this.level?.dispose();
    this.level = next;
    this.#scene.add(next.mesh);
    this.#portals = null;
    this.inspector.reset(panel.switches.trace.checked);
    panel.showCameras(next.data.cameras);
    return next;
  }

  /** @param {View} view */
  async show(view) {
    const { level } = this;
    this.view = view;
    this.#portalsFor = -1;
    this.#overlays.set("view");
    if (!level) return;
    panel.showLegend(view, level.mostInView);
    const volumes = view.id === "volumes" ? await ask("volumes") : {};
    const portals = view.id === "leaves" ? (this.#portals ?? await ask("portals")) : this.#portals;
    if (view !== this.view || level !== this.level) return;
    this.#portals = portals;
    this.#portalsFor = -1;
    this.#overlays.set("view", Object.entries(volumes).flatMap(([kind, polygons]) =>
      [faces(polygons, { ...volumeKinds[kind], opacity: 0.14 }), outlines(polygons, volumeKinds[kind])]));
  }

  /** @param {boolean} on */
  freeze(on) {
    this.#frozen = on ? this.eye.position : null;
    this.#overlays.set("frozen", this.#frozen ? marker(this.#frozen, portalColors.near, 3) : []);
  }

  /** @param {Finding[]} findings */
  showFindings(findings) {
    this.#overlays.set("paths", findings.flatMap((finding) => (finding.path ? path(finding.path, findingColor) : [])));
    this.#overlays.set("finding");
    panel.showFindings(findings, (finding) => {
      const spot = finding.position ?? finding.path?.[0];
      if (!spot) return;
      this.walk(false);
      this.eye.flyTo(spot);
      this.#overlays.set("finding", marker(spot, findingColor));
    });
  }

  /** @param {boolean} on */
  walk(on) {
    this.eye.walking = panel.switches.walk.checked = on && this.level !== null;
    this.redraw();
  }

  /** @param {number} x @param {number} y run from -1 to 1 over the picture */
  async click(x, y) {
    if (!this.level) return;
    const picked = await ask("pick", { from: this.eye.position, direction: this.eye.through(x, y), opaqueOnly: this.view.paint !== 0 });
    await this.inspector.click(this.level, picked, panel.switches.trace.checked);
  }

  /** Drawing after each of a hundred images would hold up the rest. */
  #imageArrived() {
    const pause = 500;
    if (this.#images.pending > 0 && performance.now() - this.#lastArrival < pause) return;
    this.#lastArrival = performance.now();
    this.redraw();
  }

  redraw() {
    this.#dirty = true;
    if (!this.#drawing) this.#drawWhileChanging();
  }

  async #drawWhileChanging() {
    const [shortestFrame, longestFrame] = [0.001, 0.1];
    this.#drawing = true;
    panel.canvas.ariaBusy = "true";
    try {
      for (let before = performance.now(); this.#dirty;) {
        const now = await new Promise(requestAnimationFrame);
        const state = await this.eye.advance(Math.min(Math.max((now - before) / 1000, shortestFrame), longestFrame));
        before = now;
        if (state === "stuck") {
          this.walk(false);
          panel.showDetails("A player cannot stand here. Fly to open floor, then walk.");
        }
        this.#draw();
        this.#dirty = state === "moving";
      }
    } finally {
      this.#drawing = false;
    }
    panel.canvas.ariaBusy = String(!this.level || this.#images.pending > 0);
    this.onRest();
  }

  #draw() {
    const { level, renderer, eye } = this;
    if (!level) return;
    const { clientWidth, clientHeight } = panel.canvas;
    const [width, height] = [clientWidth, clientHeight].map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
    if (panel.canvas.width !== width || panel.canvas.height !== height) renderer.setSize(width, height, false);
    eye.shape(width / height);
    const leaf = level.leafAt(this.#frozen ?? eye.position);
    const { cluster } = level.data.leafs[leaf];
    level.show(cluster, this.view.paint);
    if (this.view.id === "leaves") this.#showPortals(level, leaf, cluster);
    renderer.render(this.#scene, eye.camera);
    panel.canvas.dataset.overlays = this.#overlays.names.join(" ");
    panel.showCounts([
      eye.position.map(Math.round).join(" "),
      cluster < 0 ? "in solid" : `leaf ${leaf}, cluster ${cluster}`,
      `${level.triangles.toLocaleString("en")} triangles`,
      `${renderer.info.render.calls} draw calls`,
    ]);
  }

  /** @param {Level} level @param {number} leaf @param {number} cluster */
  #showPortals(level, leaf, cluster) {
    if (!this.#portals || this.#portalsFor === leaf) return;
    this.#portalsFor = leaf;
    const inView = this.#portals.filter(({ leafs }) => leafs.every((one) => level.sees(cluster, one)));
    const near = inView.filter(({ leafs }) => leafs.includes(leaf)).map(({ polygon }) => polygon);
    this.#overlays.set("view", [
      outlines(inView.map(({ polygon }) => polygon), { color: portalColors.others, opacity: 0.3 }),
      faces(near, { color: portalColors.near, opacity: 0.06 }),
      outlines(near, { color: portalColors.near }),
    ]);
  }
}
