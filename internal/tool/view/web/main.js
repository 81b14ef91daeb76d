// Connects the viewer to the server's builds, the controls and the page's address.

import { ServerError } from "./api.js";
import { followControls, followKeys, followPointer } from "./controls.js";
import * as panel from "./panel.js";
import { Spawns } from "./spawns.js";
import { followStatus } from "./status.js";
import { Viewer } from "./viewer.js";
import { views } from "./views.js";

/** @import {Status} from "./api.js" */

/** The latest word from the server. @type {Status} */
let status = { title: "gobsp", map: "", version: "", text: "", progress: 0, busy: false, failed: false, findings: [] };
/** The address as the page last read or wrote it. */
let knownAddress = "";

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
  const viewer = new Viewer(context, () => {
    writeAddress(viewer);
    spawns.followEye();
  });
  const spawns = new Spawns(viewer);
  addEventListener("hashchange", () => readAddress(viewer, spawns));
  addEventListener("resize", () => viewer.redraw());
  panel.canvas.addEventListener("webglcontextrestored", () => viewer.redraw());
  followBuilds(viewer, spawns);
  followControls(viewer, viewButtons);
  followKeys(viewer, viewButtons, spawns);
  followPointer(viewer);
}

/** A map and its level have the same name. */
function mapName() {
  return status.title.replace(/\.[^.]*$/, "");
}

/**
 * Takes the camera and the view from the address. Without a camera for this map, it takes the first spawn point.
 * @param {Viewer} viewer @param {Spawns} spawns
 */
function readAddress(viewer, spawns) {
  knownAddress = location.hash;
  const address = new URLSearchParams(location.hash.slice(1));
  const numbers = address.get("camera")?.split(",").map(Number) ?? [];
  if (numbers.length === 5 && numbers.every((x) => Math.abs(x) < 1e6) && (address.get("map") ?? mapName()) === mapName()) {
    const [x, y, z, pitch, yaw] = numbers;
    viewer.eye.jumpTo({ position: [x, y, z], pitch, yaw });
  } else {
    spawns.goTo(0);
  }
  const index = Math.max(0, views.findIndex(({ id }) => id === address.get("view")));
  viewButtons[index].checked = true;
  return viewer.show(views[index]);
}

/** @param {Viewer} viewer */
function writeAddress(viewer) {
  const address = `#${new URLSearchParams({ map: mapName() })}&camera=${viewer.eye}&view=${viewer.view.id}`;
  // An address that the user has just changed must be read before it is written over.
  if (!viewer.level || location.hash !== knownAddress || address === knownAddress) return;
  history.replaceState(null, "", address);
  knownAddress = location.hash;
}

/** @param {Viewer} viewer @param {Spawns} spawns */
function followBuilds(viewer, spawns) {
  let loading = Promise.resolve();
  const load = async () => {
    const first = !viewer.level;
    spawns.replace((await viewer.load()).data.cameras);
    await (first ? readAddress(viewer, spawns) : viewer.show(viewer.view));
    panel.showTrouble("");
  };
  followStatus((next) => {
    if (!next) return panel.showStatus({ ...status, text: "gobsp view has stopped", failed: true, busy: false, findings: [] });
    // Nothing of one map holds for another on the same port, so the page starts afresh.
    if (status.map !== "" && next.map !== status.map) return location.replace(location.pathname);
    const last = status;
    status = next;
    panel.showStatus(status);
    if (JSON.stringify(last.findings) !== JSON.stringify(status.findings)) viewer.showFindings(status.findings);
    if (status.version === "" || status.version === last.version) return;
    loading = loading.then(load).catch((error) => {
      if (!(error instanceof ServerError)) console.error(error);
      panel.showTrouble(`The level cannot be shown: ${error.message}`);
    });
  });
}
