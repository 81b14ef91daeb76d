// Shows the route that a bot takes between two clicks.

import { ask } from "./api.js";
import { markColors as colors } from "./colors.js";
import { marker, path } from "./overlays.js";
import { showDetails } from "./panel.js";

/** @import {Point} from "./api.js" */
/** @import {Overlays} from "./overlays.js" */

/** @param {Overlays} overlays @param {Point} from @param {Point} to */
export async function showRoute(overlays, from, to) {
  const { areas, points, travels, seconds } = await ask("route", { from, to });
  const found = points.length > 0;
  const color = found ? colors.chosen : colors.hit;
  overlays.set("inspected", [...(found ? path(points, color) : []), ...marker(from, colors.chosen, 4), ...marker(to, color, 4)]);
  const [first, last] = areas.map((area) => (area === 0 ? "no place for a player" : `area ${area}`));
  const steps = travels.filter((travel, i) => travel !== travels[i - 1]);
  showDetails(found ? "Route" : "No route", {
    From: first,
    To: last,
    ...(steps.length > 0 && { Links: `${travels.length}: ${steps.join(", ")}`, Cost: `${seconds.toFixed(1)} s` }),
  });
}
