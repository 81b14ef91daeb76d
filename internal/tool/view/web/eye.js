import * as three from "./lib/three.js";
import { ask } from "./api.js";

/** @import {Camera, Point} from "./api.js" */

const radians = Math.PI / 180;
/** In units per second. Walking is the game's speed. */
const speeds = { walk: 320, fly: 500, hurry: 3 };
/** Where each key leads: forward, right and up. @type {Record<string, Point>} */
const keyMoves = {
  KeyW: [1, 0, 0], KeyS: [-1, 0, 0], KeyD: [0, 1, 0], KeyA: [0, -1, 0], Space: [0, 0, 1], KeyC: [0, 0, -1],
};

/** The viewer's place in the level, and the keys that change it. Angles are the engine's. */
export class Eye {
  camera = new three.PerspectiveCamera(90, 1, 4, 1 << 19);
  pitch = 0;
  yaw = 0;
  walking = false;
  #rise = 0;
  #hurry = false;
  /** @type {Set<string>} */
  #keys = new Set();
  /** @type {{from: three.Vector3, to: three.Vector3, done: number} | null} */
  #flight = null;

  constructor() {
    this.camera.up.set(0, 0, 1);
  }

  /** @returns {Point} */
  get position() {
    return this.camera.position.toArray();
  }

  /** The same five numbers as `gobsp render --camera` takes. */
  toString() {
    return [...this.position, this.pitch, this.yaw].map((x) => Number(x.toFixed(1))).join(",");
  }

  /** @param {Omit<Camera, "name">} camera */
  jumpTo({ position, pitch, yaw }) {
    this.camera.position.set(...position);
    this.#flight = null;
    this.#rise = this.pitch = this.yaw = 0;
    this.turn(pitch, yaw);
  }

  /** Flies to a spot, and faces a target from there. @param {Point} spot @param {Point} target */
  flyTo(spot, target) {
    const to = new three.Vector3(...spot);
    const ahead = new three.Vector3(...target).sub(to);
    this.turn(Math.atan2(-ahead.z, Math.hypot(ahead.x, ahead.y)) / radians - this.pitch, Math.atan2(ahead.y, ahead.x) / radians - this.yaw);
    this.#flight = { from: this.camera.position.clone(), to, done: 0 };
  }

  /** @param {number} down @param {number} left */
  turn(down, left) {
    this.pitch = Math.min(Math.max(this.pitch + down, -89.9), 89.9);
    this.yaw = (((this.yaw + left) % 360) + 360) % 360;
    this.camera.lookAt(this.#heading(this.pitch).add(this.camera.position));
  }

  /** @param {number} pitch */
  #heading(pitch) {
    const flat = Math.cos(pitch * radians);
    return new three.Vector3(flat * Math.cos(this.yaw * radians), flat * Math.sin(this.yaw * radians), -Math.sin(pitch * radians));
  }

  /** The engine sees 90 degrees across, whatever the window's shape. @param {number} aspect */
  shape(aspect) {
    this.camera.aspect = aspect;
    this.camera.fov = (2 * Math.atan(1 / aspect)) / radians;
    this.camera.updateProjectionMatrix();
  }

  /** Returns the direction through a point of the picture, which runs from -1 to 1. @param {number} x @param {number} y */
  through(x, y) {
    return new three.Vector3(x, y / this.camera.aspect, -1).applyQuaternion(this.camera.quaternion).toArray();
  }

  /** Notes a key going down or up, and reports whether it is one that moves. @param {KeyboardEvent} event */
  key(event) {
    this.#hurry = event.shiftKey;
    if (event.type === "keyup") this.#keys.delete(event.code);
    else if (event.code in keyMoves) this.#keys.add(event.code);
    return event.code in keyMoves;
  }

  releaseKeys() {
    this.#keys.clear();
  }

  /**
   * Moves on by one frame, and says whether the eye is still under way.
   * @param {number} seconds
   * @returns {Promise<"moving" | "resting" | "stuck">}
   */
  async advance(seconds) {
    if (this.#flight) return this.#fly(this.#flight, seconds);
    const wish = new three.Vector3();
    for (const code of this.#keys) wish.add(new three.Vector3(...keyMoves[code]));
    const right = this.#heading(0).cross(this.camera.up);
    const velocity = this.#heading(this.walking ? 0 : this.pitch).multiplyScalar(wish.x).addScaledVector(right, wish.y);
    const haste = this.#hurry ? speeds.hurry : 1;
    if (this.walking) return this.#walk(velocity.setLength(speeds.walk * haste), wish.z > 0, seconds);
    this.camera.position.addScaledVector(velocity.addScaledVector(this.camera.up, wish.z).normalize(), speeds.fly * haste * seconds);
    return this.#keys.size > 0 ? "moving" : "resting";
  }

  /** @param {{from: three.Vector3, to: three.Vector3, done: number}} flight @param {number} seconds */
  #fly(flight, seconds) {
    const duration = 0.4;
    flight.done = Math.min(flight.done + seconds / duration, 1);
    this.camera.position.lerpVectors(flight.from, flight.to, 1 - (1 - flight.done) ** 2);
    if (flight.done === 1) this.#flight = null;
    return /** @type {const} */ ("moving");
  }

  /** @param {three.Vector3} velocity @param {boolean} jump @param {number} seconds */
  async #walk(velocity, jump, seconds) {
    const before = this.camera.position.clone();
    const next = await ask("walk", { position: before.toArray(), rise: this.#rise, velocity: velocity.toArray(), jump, seconds });
    if (!before.equals(this.camera.position)) return "moving"; // the eye has jumped meanwhile
    this.camera.position.set(...next.position);
    this.#rise = next.rise;
    const outOfTheWorld = next.position[2] < -(1 << 16);
    if (next.stuck || outOfTheWorld) return "stuck";
    return this.#keys.size > 0 || next.rise !== 0 || before.distanceTo(this.camera.position) > 0.01 ? "moving" : "resting";
  }
}
