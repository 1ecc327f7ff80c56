// What shows for a moment: shots, blasts and pings.
import { inView, keepInView } from "../camera.js";
import { byId, calm, svg } from "../dom.js";
import { centreOf } from "../ground.js";
import { now } from "../now.js";
import { label } from "./shapes.js";

const CUE_MS = 1100;
const BETWEEN_MS = 220;
const PING_MS = 3000;
let free = 0;

function briefly(element, ms) {
  byId("cues").append(element);
  setTimeout(() => element.remove(), ms);
}

function drawn({ kind, start, end, metres }) {
  const [cx, cy] = centreOf(now.state, end);
  if (kind === "blast") return svg("circle", { class: "cue blast", cx, cy, r: metres / now.state.map.metres + 0.5 });
  const points = start && [centreOf(now.state, start), [cx, cy]].join(" ");
  return svg("g", { class: `cue ${kind}` },
    points && svg("polyline", { points, pathLength: 1 }),
    kind === "hit" && svg("circle", { cx, cy, r: 0.6 }),
    label(end, kind, kind, "below"));
}

// A volley is shown shot by shot.
export function showCue(cue) {
  if (calm()) return;
  const [element, wait] = [drawn(cue), Math.max(free - performance.now(), 0)];
  free = performance.now() + wait + BETWEEN_MS;
  setTimeout(() => briefly(element, CUE_MS), wait);
}

export function showPing({ at, name }) {
  const [cx, cy] = centreOf(now.state, at);
  briefly(svg("g", { class: "ping" }, svg("circle", { cx, cy, r: 0.9 }), svg("circle", { cx, cy, r: 0.45 }), label(at, name, "length", "above")), PING_MS);
  byId("cursor-says").textContent = `${name} points at column ${at[0] + 1}, row ${at[1] + 1}.`;
  // The map never slides from under someone who is busy with it.
  if (!inView(at) && !now.task && !now.card) keepInView(at);
}
