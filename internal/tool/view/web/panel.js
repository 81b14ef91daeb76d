// The page around the picture. All that comes from a map is set as text.

import { views } from "./views.js";

/** @import {Camera, Finding, Status} from "./api.js" */
/** @import {View} from "./views.js" */

/** @template {HTMLElement} T @param {string} id @param {new () => T} kind @returns {T} */
function find(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page lacks #${id}`);
  return found;
}

/** @param {string} id */
const part = (id) => find(id, HTMLElement);

/** @template {keyof HTMLElementTagNameMap} Tag @param {Tag} tag @param {(Node | string)[]} children */
function make(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

export const canvas = find("canvas", HTMLCanvasElement);
export const cameraList = find("cameras", HTMLSelectElement);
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

/** @param {View} view @param {number} mostInView */
export function showLegend(view, mostInView) {
  part("legend").replaceChildren(...(view.legend?.(mostInView) ?? []).map(([color, meaning]) => {
    const swatch = make("span");
    swatch.style.background = color;
    return make("li", swatch, meaning);
  }));
}

/** @param {Camera[]} cameras */
export function showCameras(cameras) {
  cameraList.replaceChildren(Object.assign(new Option("Go to"), { hidden: true }), ...cameras.map(({ name }) => new Option(name)));
}

/** @param {Pick<Status, "title" | "text" | "busy" | "failed" | "progress">} status */
export function showStatus({ title, text, busy, failed, progress }) {
  document.title = `${title} - gobsp`;
  part("title").textContent = title;
  part("status").textContent = text;
  part("status").classList.toggle("failed", failed);
  Object.assign(find("progress", HTMLProgressElement), { hidden: !busy, value: progress });
}

/** Lists findings, worst first. The list opens by itself for an error. @param {Finding[]} findings @param {(finding: Finding) => void} onClick */
export function showFindings(findings, onClick) {
  const groups = Object.entries({ error: "error", warning: "warning", info: "remark" })
    .map(([severity, noun]) => ({ noun, members: findings.filter((finding) => finding.severity === severity) }))
    .filter(({ members }) => members.length > 0);
  const box = find("findings", HTMLDetailsElement);
  box.hidden = groups.length === 0;
  box.open ||= groups[0]?.noun === "error";
  part("tally").textContent = groups.map(({ noun, members }) => `${members.length} ${noun}${members.length === 1 ? "" : "s"}`).join(", ");
  part("list").replaceChildren(...groups.flatMap(({ members }) => members).map((finding) =>
    Object.assign(make("button", finding.text), {
      className: finding.severity, disabled: !finding.position && !finding.path, onclick: () => onClick(finding),
    })));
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
