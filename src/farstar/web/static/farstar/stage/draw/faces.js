// A figure's face, for its token and for the strip. It is drawn 100 units across, around the origin.
import { byId, classes, svg } from "../dom.js";
import { own } from "../figures.js";
import { postureOf } from "../words.js";

const RADIUS = 42;
const numberOf = (one) => (one.foe ? one.name.match(/\d+$/)?.[0] : "");
const hurt = (one) => !["", "unhurt", "out of sight"].includes(one.condition ?? "");

function likeness(one) {
  const box = (half) => ({ x: -half, y: -half, width: 2 * half, height: 2 * half });
  if (one.portrait) return svg("image", { href: one.portrait, ...box(RADIUS - 2), preserveAspectRatio: "xMidYMid slice" });
  if (byId(`emblem-${one.emblem}`)) return svg("use", { href: `#emblem-${one.emblem}`, ...box(RADIUS + 2) });
  const words = one.name.replace(/\d+$/, "").trim().split(/\s+/);
  const letters = words.length > 1 ? words.slice(0, 2).map((word) => [...word][0]) : [...words[0]].slice(0, 2);
  return svg("text", { class: "initials", y: 12 }, letters.join(""));
}

// The ring is the health that is left. Players are told only whether a foe is hurt.
function healthRing(one) {
  const share = one.full_health ? Math.max(one.health, 0) / one.full_health : 1;
  return svg("circle", { class: "health", r: RADIUS, pathLength: 1, "stroke-dasharray": `${share} 1`, transform: "rotate(-90)" });
}

function badge(kind, x, y, text) {
  return svg("g", { class: `badge ${kind}`, transform: `translate(${x} ${y})` }, svg("circle", { r: 19 }), svg("text", { y: 10 }, text));
}

export function face(one) {
  const states = [postureOf(one), ...one.effects].filter(Boolean);
  const friendly = !one.foe || one.side === "Party";
  const kind = classes({ face: true, foe: !friendly, own: own(one), out: one.out, unseen: one.hidden || one.out_of_sight });
  return svg("g", { class: kind },
    svg("circle", { class: "disc", r: RADIUS }),
    likeness(one),
    healthRing(one),
    one.out && svg("path", { class: "cross", d: "M-26 -26L26 26M26 -26L-26 26" }),
    !one.out && hurt(one) && svg("path", { class: "wound", d: "M-33 12c9 12 13 17 13 23a13 13 0 0 1-26 0c0-6 4-11 13-23z" }),
    !one.out && states.length > 0 && badge("state", 32, -32, states.length > 1 ? `${states.length}` : [...states[0]][0].toUpperCase()),
    numberOf(one) && badge("number", 32, 32, numberOf(one)));
}
