// Doors. On a drawn map one fills a square, and on a picture it runs between two points.
import { byId, classes, redraw, svg } from "../dom.js";
import { cellAt } from "../ground.js";
import { now } from "../now.js";

// How near its middle a tap must be to mean a door on a picture, in squares.
const HANDLE = 0.36;

export const door = (id) => (now.state.doors[id] ? { id, ...now.state.doors[id] } : null);
const doors = () => Object.keys(now.state.doors).map(door);
export const middleOf = ({ at, ends }) => (ends ? [0, 1].map((axis) => (ends[0][axis] + ends[1][axis]) / 2) : [at[0] + 0.5, at[1] + 0.5]);
export const doorWords = ({ state, secret }) => `${state === "open" ? "An" : "A"} ${state}${secret ? " secret" : ""} door`;
const offBy = (one, [x, y]) => Math.hypot(middleOf(one)[0] - x, middleOf(one)[1] - y);

export const doorAt = (point) => doors().find((one) => (one.ends ? offBy(one, point) <= HANDLE : `${one.at}` === `${cellAt(now.state, ...point)}`));

export function doorBeside([x, y]) {
  const middle = [x + 0.5, y + 0.5];
  return doors().filter((one) => offBy(one, middle) <= 1.5).sort((a, b) => offBy(a, middle) - offBy(b, middle))[0];
}

function drawn(one) {
  const [[x, y], [[x1, y1], [x2, y2]]] = [middleOf(one), one.ends ?? [[0, 0], one.across ? [1, 0] : [0, 1]]];
  const [half, angle] = [Math.hypot(x2 - x1, y2 - y1) / 2, (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI];
  // An open door has slid back into its frame.
  const leaves = one.state === "open" ? `M${-half} 0h0.16M${half} 0h-0.16` : `M${-half} 0H-0.02M0.02 0H${half}`;
  const kind = classes({ door: true, [one.state]: true, secret: one.secret });
  return svg("g", { class: kind, "data-door": one.id, transform: `translate(${x} ${y})` },
    svg("title", {}, doorWords(one)),
    svg("path", { class: "sill", d: `M${-half} 0H${half}`, transform: `rotate(${angle})` }),
    svg("path", { class: "leaf", d: leaves, transform: `rotate(${angle})` }),
    (one.state === "locked" || one.ends) && svg("circle", { r: one.state === "locked" ? 0.21 : 0.13 }),
    one.state === "locked" && svg("path", { class: "lock", d: "M-.09 -.02h.18v.13h-.18zM-.055 -.02v-.05a.055 .055 0 0 1 .11 0v.05" }));
}

let shown;

export function drawDoors() {
  if (shown === now.state) return;
  shown = now.state;
  redraw(byId("doors"), doors().map(drawn));
}
