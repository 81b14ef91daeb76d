// Connects the controls, the keys and the pointer to the viewer.

import * as panel from "./panel.js";
import { views } from "./views.js";

/** @import {Spawns} from "./spawns.js" */
/** @import {Viewer} from "./viewer.js" */

/** @param {Viewer} viewer @param {HTMLInputElement[]} viewButtons */
export function followControls(viewer, viewButtons) {
  const { walk, freeze, trace } = panel.switches;
  walk.onchange = () => viewer.walk(walk.checked);
  freeze.onchange = () => viewer.freeze(freeze.checked);
  trace.onchange = () => viewer.inspector.reset(trace.checked);
  viewButtons.forEach((button, i) => (button.onchange = () => viewer.show(views[i])));

  // A control that was used with the pointer gives the keys back, or Space would work it again and not jump.
  let byPointer = false;
  addEventListener("pointerdown", () => (byPointer = true));
  addEventListener("keydown", () => (byPointer = false));
  for (const [type, controls] of [["change", "select"], ["click", "button, summary, [type=checkbox]"]]) {
    addEventListener(type, ({ target }) => {
      if (byPointer && target instanceof HTMLElement && target.matches(controls)) target.blur();
    });
  }
}

/** Reports whether a key belongs to the control that has the focus. @param {KeyboardEvent} event */
const worksControl = ({ code, target }) =>
  code === "Space" && target instanceof Element && target.matches("button, summary, select, input:not([type=radio]:checked)");

/** @param {Viewer} viewer @param {HTMLInputElement[]} viewButtons @param {Spawns} spawns */
export function followKeys(viewer, viewButtons, spawns) {
  const { walk, freeze, trace } = panel.switches;
  /** @type {Record<string, () => void>} */
  const actions = {
    KeyG: () => walk.click(),
    KeyF: () => freeze.click(),
    KeyT: () => trace.click(),
    KeyP: () => viewer.styles.play.click(),
    KeyN: () => spawns.next(),
    KeyH: () => document.body.classList.toggle("bare"),
    Escape: () => {
      viewer.inspector.reset(trace.checked);
      panel.showRemark("");
    },
    ...Object.fromEntries(viewButtons.map((button, i) => [`Digit${i + 1}`, () => button.click()])),
  };
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || worksControl(event)) return;
    if (viewer.eye.key(event)) viewer.redraw();
    else if (!(event.code in actions)) return;
    else if (!event.repeat) actions[event.code]();
    // A focused list would take the letter as the start of a name.
    event.preventDefault();
  });
  addEventListener("keyup", (event) => viewer.eye.key(event));
  addEventListener("blur", () => viewer.eye.releaseKeys());
}

/** A press that hardly moves is a click, and any other turns the eye. @param {Viewer} viewer */
export function followPointer(viewer) {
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
    if (travelled < clickPixels) viewer.click((2 * x) / canvas.clientWidth - 1, 1 - (2 * y) / canvas.clientHeight).catch(panel.excuse);
  };
  canvas.oncontextmenu = (event) => event.preventDefault();
}
