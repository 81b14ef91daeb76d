// Connects the viewer to the server's builds, the controls and the page's address.

import * as panel from "./panel.js";
import { Viewer } from "./viewer.js";
import { views } from "./views.js";

/** @import {Status} from "./api.js" */

const viewButtons = panel.makeViewButtons();
const context = panel.canvas.getContext("webgl2", { alpha: false, antialias: true });
if (context) {
  start(context);
} else {
  panel.showTrouble("This browser gives no WebGL 2, which the viewer needs. Turn on graphics acceleration " +
    "in its settings, or make pictures without it: gobsp render level.bsp -o view.png");
}

/** @param {WebGL2RenderingContext} context */
function start(context) {
  const viewer = new Viewer(context, () => writeAddress(viewer));
  addEventListener("hashchange", () => readAddress(viewer));
  addEventListener("resize", () => viewer.redraw());
  panel.canvas.addEventListener("webglcontextrestored", () => viewer.redraw());
  followBuilds(viewer);
  followControls(viewer);
  followKeys(viewer);
  followPointer(viewer);
}

/** Takes the camera and the view from the address. A camera that it lacks is the first spawn point. @param {Viewer} viewer */
function readAddress(viewer) {
  const address = new URLSearchParams(location.hash.slice(1));
  const numbers = address.get("camera")?.split(",").map(Number) ?? [];
  if (numbers.length === 5 && numbers.every((x) => Math.abs(x) < 1e6)) {
    const [x, y, z, pitch, yaw] = numbers;
    viewer.eye.jumpTo({ position: [x, y, z], pitch, yaw });
  } else if (viewer.level) {
    viewer.eye.jumpTo(viewer.level.data.cameras[0]);
  }
  const index = Math.max(0, views.findIndex(({ id }) => id === address.get("view")));
  viewButtons[index].checked = true;
  return viewer.show(views[index]);
}

/** @param {Viewer} viewer */
function writeAddress(viewer) {
  const address = `#camera=${viewer.eye}&view=${viewer.view.id}`;
  if (viewer.level && address !== location.hash) history.replaceState(null, "", address);
}

/** @param {Viewer} viewer */
function followBuilds(viewer) {
  let [title, version, findings] = ["gobsp", "", ""];
  let loading = Promise.resolve();
  const load = async () => {
    const first = !viewer.level;
    await viewer.load();
    await (first ? readAddress(viewer) : viewer.show(viewer.view));
    panel.showTrouble("");
  };
  const events = new EventSource("api/status");
  events.onerror = () => panel.showStatus({ title, text: "gobsp view has stopped", failed: true, busy: false, progress: 0 });
  events.onmessage = (event) => {
    /** @type {Status} */
    const status = JSON.parse(event.data);
    title = status.title;
    panel.showStatus(status);
    if (findings !== JSON.stringify(status.findings)) viewer.showFindings(status.findings);
    findings = JSON.stringify(status.findings);
    if (status.version === "" || status.version === version) return;
    version = status.version;
    loading = loading.then(load).catch((error) => {
      console.error(error);
      panel.showTrouble(`The level cannot be shown: ${error.message}`);
    });
  };
}

/** @param {Viewer} viewer */
function followControls(viewer) {
  const { walk, freeze, trace } = panel.switches;
  walk.onchange = () => viewer.walk(walk.checked);
  freeze.onchange = () => viewer.freeze(freeze.checked);
  trace.onchange = () => viewer.inspector.reset(trace.checked);
  viewButtons.forEach((button, i) => (button.onchange = () => viewer.show(views[i])));
  panel.cameraList.onchange = () => {
    goTo(viewer, panel.cameraList.selectedIndex);
    panel.cameraList.blur();
  };
}

/** @param {Viewer} viewer @param {number} number counts the level's cameras from 1 */
function goTo(viewer, number) {
  const camera = viewer.level?.data.cameras[number - 1];
  if (!camera) return;
  panel.cameraList.selectedIndex = number;
  viewer.eye.jumpTo(camera);
  viewer.redraw();
}

/** @param {Viewer} viewer */
function followKeys(viewer) {
  const { walk, freeze, trace } = panel.switches;
  /** @type {Record<string, () => void>} */
  const actions = {
    KeyG: () => walk.click(),
    KeyF: () => freeze.click(),
    KeyT: () => trace.click(),
    KeyN: () => goTo(viewer, (Math.max(panel.cameraList.selectedIndex, 1) % (panel.cameraList.length - 1)) + 1),
    KeyH: () => document.body.classList.toggle("bare"),
    Escape: () => viewer.inspector.reset(trace.checked),
    ...Object.fromEntries(viewButtons.map((button, i) => [`Digit${i + 1}`, () => button.click()])),
  };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (event.type === "keydown" && (event.ctrlKey || event.metaKey || event.altKey)) return;
    if (viewer.eye.key(event)) {
      event.preventDefault();
      viewer.redraw();
    } else if (event.type === "keydown" && !event.repeat) {
      actions[event.code]?.();
    }
  };
  addEventListener("keydown", onKey);
  addEventListener("keyup", onKey);
  addEventListener("blur", () => viewer.eye.releaseKeys());
}

/** A press that hardly moves is a click, and any other turns the eye. @param {Viewer} viewer */
function followPointer(viewer) {
  const [clickPixels, degreesPerPixel] = [4, 0.2];
  const { canvas } = panel;
  let [x, y, travelled] = [0, 0, 0];
  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    [x, y, travelled] = [event.clientX, event.clientY, 0];
  };
  canvas.onpointermove = (event) => {
    if (!canvas.hasPointerCapture(event.pointerId)) return;
    const [right, down] = [event.clientX - x, event.clientY - y];
    [x, y, travelled] = [event.clientX, event.clientY, travelled + Math.hypot(right, down)];
    viewer.eye.turn(down * degreesPerPixel, -right * degreesPerPixel);
    viewer.redraw();
  };
  canvas.onclick = () => {
    if (travelled < clickPixels) viewer.click((2 * x) / canvas.clientWidth - 1, 1 - (2 * y) / canvas.clientHeight);
  };
  canvas.oncontextmenu = (event) => event.preventDefault();
}
