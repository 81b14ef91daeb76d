import * as three from "./lib/three.js";
import { ask, fetchLevel } from "./api.js";
import { markColors, portalColors } from "./colors.js";
import { Eye } from "./eye.js";
import { listFindings } from "./findings.js";
import { Inspector } from "./inspect.js";
import { Level } from "./level.js";
import { boxMarker, marker, Overlays, path } from "./overlays.js";
import * as panel from "./panel.js";
import { relight } from "./relight.js";
import { Styles } from "./styles.js";
import { Images } from "./textures.js";
import { views } from "./views.js";

/** @import {Finding, Link, Point} from "./api.js" */
/** @import {Explanation, View} from "./views.js" */

/** Draws the level, and only when something has changed. */
export class Viewer {
  eye = new Eye();
  view = views[0];
  /** @type {Level | null} */
  level = null;
  /** The spot whose PVS is drawn in place of the eye's. @type {Point | null} */
  #frozen = null;
  /** @type {Explanation | null} */
  #explanation = null;
  /** The leaf from which the view was last explained. @type {number | null} */
  #explainedLeaf = null;
  #lastPosition = "";
  #scene = new three.Scene();
  #overlays = new Overlays(() => this.redraw());
  #images = new Images(() => this.#imageArrived());
  #lastArrival = 0;
  #dirty = false;
  #drawing = false;
  inspector = new Inspector(this.#overlays);
  styles = new Styles(() => this.redraw());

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
    this.styles.show(next);
    this.#explanation = null;
    this.inspector.reset(panel.switches.trace.checked);
    panel.showRemark("");
    return next;
  }

  /** @param {View} view */
  async show(view) {
    const { level } = this;
    this.view = view;
    this.#explanation = null;
    this.#explainedLeaf = null;
    this.#overlays.set("view");
    panel.showLegend([]);
    if (!level) return;
    const explanation = await view.explain(level).catch(panel.excuse);
    if (view !== this.view || level !== this.level || !explanation) return;
    this.#explanation = explanation;
    this.#explainedLeaf = null;
    this.redraw();
  }

  /** @param {boolean} on */
  freeze(on) {
    this.#frozen = on ? this.eye.position : null;
    this.#overlays.set("frozen", this.#frozen ? marker(this.#frozen, portalColors.near, 3) : []);
  }

  /** @param {Finding[]} findings */
  showFindings(findings) {
    const ways = findings.flatMap((finding) => (finding.path ? [finding.path] : []));
    this.#overlays.set("paths", ways.flatMap((way) => path(way, markColors.finding)));
    this.#overlays.set("finding");
    listFindings(findings, (link) => this.#visit(link).catch(panel.excuse));
  }

  /** Flies to where a place can be seen from. @param {Link} link */
  async #visit({ box }) {
    const spot = await ask("vantage", { eye: this.eye.position, box });
    this.walk(false);
    this.eye.flyTo(spot, new three.Vector3(...box[0]).lerp(new three.Vector3(...box[1]), 0.5).toArray());
    this.#overlays.set("finding", boxMarker(box, markColors.chosen));
  }

  /** @param {boolean} on */
  walk(on) {
    this.eye.walking = panel.switches.walk.checked = on && this.level !== null;
    this.redraw();
  }

  /** @param {number} x @param {number} y run from -1 to 1 over the picture */
  async click(x, y) {
    const { level, view, eye } = this;
    if (!level) return;
    const tracing = panel.switches.trace.checked;
    panel.showRemark("");
    const picked = await ask("pick", { from: eye.position, direction: eye.through(x, y), opaqueOnly: view.paint !== 0, volumes: view.volumes && !tracing });
    await this.inspector.click(level, picked, tracing, view.routes && !tracing);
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
        const moving = await this.#advance(Math.min(Math.max((now - before) / 1000, shortestFrame), longestFrame));
        before = now;
        this.#draw();
        this.#dirty = moving;
      }
    } finally {
      this.#drawing = false;
    }
    panel.canvas.ariaBusy = String(!this.level || this.#images.pending > 0);
    this.onRest();
  }

  /** Moves the eye on by one frame, and says whether it is still under way. @param {number} seconds */
  async #advance(seconds) {
    const state = await this.eye.advance(seconds).catch(panel.excuse);
    if (state === "stuck") panel.showRemark("A player cannot stand here. Fly to open floor, then walk.");
    if (state === "stuck" || !state) this.walk(false);
    // A remark is about the spot where it was made.
    else if (String(this.eye.position) !== this.#lastPosition) panel.showRemark("");
    this.#lastPosition = String(this.eye.position);
    return state === "moving";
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
    this.#explain(leaf);
    renderer.render(this.#scene, eye.camera);
    panel.canvas.dataset.overlays = this.#overlays.names.join(" ");
    panel.showCounts([
      eye.position.map(Math.round).join(" "),
      ...(cluster < 0 ? ["in solid"] : [`leaf ${leaf}, cluster ${cluster}`, `${level.data.inView[cluster].toLocaleString("en")} triangles in the PVS`]),
      `${renderer.info.render.calls} draw calls`,
    ]);
  }

  /** Shows the view's legend and shapes, unless those on show are still right. @param {number} leaf */
  #explain(leaf) {
    if (!this.#explanation || this.#explainedLeaf === leaf || (this.#explainedLeaf !== null && !this.view.byLeaf)) return;
    this.#explainedLeaf = leaf;
    const { legend, shapes } = this.#explanation(leaf);
    panel.showLegend(legend, this.view.note);
    this.#overlays.set("view", shapes);
  }
}
