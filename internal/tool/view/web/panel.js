// The page around the picture. All that comes from a map is set as text.

import { ServerError } from "./api.js";
import { counted, find, make, part } from "./dom.js";
import { views } from "./views.js";

/** @import {Status} from "./api.js" */
/** @import {LegendRow} from "./views.js" */

export const canvas = find("canvas", HTMLCanvasElement);
export const switches = {
  walk: find("walk", HTMLInputElement),
  freeze: find("freeze", HTMLInputElement),
  trace: find("trace", HTMLInputElement),
};

/** Adds a button for each view, and returns them. */
export function makeViewButtons() {
  return views.map((view, i) => {
    const button = Object.assign(make("input"), { type: "radio", name: "view", id: `view-${view.id}` });
    part("views").append(make("label", button, view.label, make("kbd", String(i + 1))));
    return button;
  });
}

/** @param {LegendRow[]} rows @param {string} note */
export function showLegend(rows, note = "") {
  part("legend").replaceChildren(...rows.map(([color, meaning, count, noun, none = "none in this level"]) => {
    const swatch = make("span");
    swatch.style.background = color;
    return make("li", swatch, make("p", `${meaning}: `, make("i", count === 0 ? none : counted(count, noun))));
  }), ...(note ? [Object.assign(make("li", note), { className: "hint" })] : []));
}

/** @param {Pick<Status, "title" | "text" | "busy" | "failed" | "progress" | "findings">} status */
export function showStatus({ title, text, busy, failed, progress, findings }) {
  document.title = `${title} - gobsp`;
  part("title").textContent = title;
  part("status").textContent = text;
  part("status").classList.toggle("failed", failed);
  Object.assign(find("progress", HTMLProgressElement), { hidden: !busy, value: progress });
  // This stands in for the status and the findings while the panels are hidden.
  const cause = findings.find(({ severity }) => severity === "error")?.lines[0].text;
  part("failure").textContent = failed ? [text, cause, "H shows the panels."].filter(Boolean).join("\n") : "";
}

/** Shows some facts under a heading, or hides them if there is none. @param {string} heading @param {Record<string, string | number>} facts */
export function showDetails(heading = "", facts = {}) {
  part("details").hidden = heading === "";
  part("heading").textContent = heading;
  part("facts").replaceChildren(...Object.entries(facts).flatMap(([name, value]) => [make("dt", name), make("dd", String(value))]));
}

/** @param {string[]} counts */
export function showCounts(counts) {
  part("counts").textContent = counts.join(" · ");
}

/** @param {string} text is empty to say that all is well again */
export function showTrouble(text) {
  Object.assign(part("trouble"), { hidden: text === "", textContent: text });
}

/** Says why something cannot be done just now. @param {string} text is empty to take that back */
export function showRemark(text) {
  part("remark").textContent = text;
}

/** Tells the user of a request that has failed. Any other error is a fault in the page. @param {unknown} error */
export function excuse(error) {
  if (!(error instanceof ServerError)) throw error;
  showRemark(error.message);
  return undefined;
}
