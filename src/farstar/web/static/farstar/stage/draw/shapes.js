// The shapes that are drawn over the ground. One square is one unit.
import { svg } from "../dom.js";
import { centreOf } from "../ground.js";
import { now } from "../now.js";
import { squaresApart } from "../words.js";

const OFFSETS = { above: [-0.5, -11], below: [0.5, 9], on: [0, 0] };
const centre = (cell) => centreOf(now.state, cell);

export const squares = (cells, kind) => svg("path", { class: `squares ${kind}`, d: cells.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join("") });

export const dots = (cells, kind) => svg("path", { class: `dots ${kind}`, d: cells.map((cell) => `M${centre(cell)}h0`).join("") });

// Only the edges that no other of these squares shares.
export function outline(cells, kind) {
  const within = new Set(cells.map(String));
  const edge = (x, y, line) => (within.has(`${x},${y}`) ? "" : line);
  const edges = cells.map(([x, y]) =>
    edge(x, y - 1, `M${x} ${y}h1`) + edge(x, y + 1, `M${x} ${y + 1}h1`) + edge(x - 1, y, `M${x} ${y}v1`) + edge(x + 1, y, `M${x + 1} ${y}v1`));
  return svg("path", { class: `outline ${kind}`, d: edges.join("") });
}

export function squareRing(cell, kind = "") {
  const [x, y] = centre(cell);
  const corner = now.state.map.kind === "wilderness" ? 0.46 : 0.14;
  return svg("rect", { class: `ring ${kind}`, x: x - 0.46, y: y - 0.46, width: 0.92, height: 0.92, rx: corner });
}

export const pathLine = (cells, kind = "") => svg("polyline", { class: `way ${kind}`, points: cells.map(centre).join(" ") });
export const straightLine = (from, to, kind) => pathLine([from, to], kind);

export function blastCircle(at, area) {
  const [cx, cy] = centre(at);
  return svg("circle", { class: "blast-edge", cx, cy, r: Math.max(0, ...area.map((cell) => squaresApart(at, cell))) + 0.5 });
}

// Words on a plate, the same size on the screen at any zoom.
export function label(cell, text, kind, where = "on") {
  const [[x, y], [squaresOff, pixelsOff]] = [centre(cell), OFFSETS[where]];
  const width = text.length * 7.9 + 10;
  return svg("g", { class: `plate ${kind}`, transform: `translate(${x} ${y + squaresOff})` },
    svg("g", {},
      svg("rect", { x: -width / 2, y: pixelsOff - 10, width, height: 20, rx: 6 }),
      svg("text", { y: pixelsOff + 4.5 }, text)));
}
