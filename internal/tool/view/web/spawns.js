import { find } from "./dom.js";

/** @import {Camera} from "./api.js" */
/** @import {Viewer} from "./viewer.js" */

/** The list of spawn points and other cameras, which keeps its place from one build to the next. */
export class Spawns {
  #list = find("cameras", HTMLSelectElement);
  /** @type {Camera[]} */
  #cameras = [];
  /** The index of the camera that was visited last. */
  #place = 0;
  /** The eye as that visit left it. */
  #arrival = "";

  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.viewer = viewer;
    this.#list.onchange = () => this.goTo(this.#list.selectedIndex - 1);
  }

  /** Takes a new build's cameras, whose numbers may have shifted. @param {Camera[]} cameras */
  replace(cameras) {
    const last = String(this.#cameras[this.#place]?.position);
    const same = cameras.findIndex(({ position }) => String(position) === last);
    this.#place = same >= 0 ? same : Math.min(this.#place, cameras.length - 1);
    this.#cameras = cameras;
    this.#list.replaceChildren(Object.assign(new Option("Go to"), { hidden: true }), ...cameras.map(({ name }) => new Option(name)));
    this.followEye();
  }

  next() {
    this.goTo((this.#place + 1) % this.#cameras.length);
  }

  /** @param {number} index */
  goTo(index) {
    if (!this.#cameras[index]) return;
    this.viewer.eye.jumpTo(this.#cameras[index]);
    this.#place = index;
    this.#arrival = String(this.viewer.eye);
    this.followEye();
    this.viewer.redraw();
  }

  /** The list names a camera only while the eye is there, since a list says nothing when its choice is made again. */
  followEye() {
    this.#list.selectedIndex = this.#arrival === String(this.viewer.eye) ? this.#place + 1 : 0;
  }
}
