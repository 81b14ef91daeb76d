// The list of a build's errors, warnings and remarks.

import { counted, find, make, part } from "./dom.js";

/** @import {Finding, Link} from "./api.js" */

/** Lists findings, worst first. The list opens by itself for an error. @param {Finding[]} findings @param {(link: Link) => void} visit */
export function listFindings(findings, visit) {
  const groups = Object.entries({ error: "error", warning: "warning", info: "remark" })
    .map(([severity, noun]) => ({ noun, members: findings.filter((finding) => finding.severity === severity) }))
    .filter(({ members }) => members.length > 0);
  const box = find("findings", HTMLDetailsElement);
  box.hidden = groups.length === 0;
  box.open ||= groups[0]?.noun === "error";
  part("tally").textContent = groups.map(({ noun, members }) => counted(members.length, noun)).join(", ");
  part("list").replaceChildren(...groups.flatMap(({ members }) => members).map((finding) => entry(finding, visit)));
}

/** @param {Finding} finding @param {(link: Link) => void} visit */
function entry({ severity, lines, path }, visit) {
  /** @param {Link} link */
  const button = (link) => Object.assign(make("button", link.label), { onclick: () => visit(link) });
  const item = make("div", ...lines.map(({ text, links }) => make("p", text, ...links.map(button))));
  if (path) item.append(make("p", "The red line shows the way."));
  item.className = severity;
  // A click on the text follows the first link, unless it has ended a selection.
  const [first] = lines[0].links;
  item.onclick = ({ target }) => {
    if (first && !(target instanceof HTMLButtonElement) && getSelection()?.isCollapsed) visit(first);
  };
  return item;
}
