// The tool in hand, and the stroke that it is making.
import { update } from "../stage/now.js";
import { inside, lineAt, openingAt, same, snapped, stretchAlong } from "./aiming.js";
import { addStroke, setParty } from "./draft.js";

const OPENINGS = ["door", "locked", "secret", "window"];
const HINTS = {
  room: "Drag from corner to corner, or tap two corners.",
  wall: "Drag a wall, or tap from corner to corner.",
  door: "Tap a wall to put a door in it, or drag a wider one.",
  locked: "Tap a wall or a door to put a locked door there.",
  secret: "Tap a wall or a door. Players take it for wall until it is found.",
  window: "Tap a wall, or drag along it. A window stops feet, but not sight.",
  erase: "Tap a line, drag along it, or drag a box round all that should go.",
  pan: "Drag the picture. So do two fingers, or the right button, with any tool.",
  party: "Tap where the party stands.",
};

// A stroke runs `from` its first point, if it has one yet, to the point that the pen is `over`.
export const pen = { from: null, over: null, dragging: false };
export const tool = () => document.querySelector("[name=tool]:checked").value;
const aimed = (point) => (tool() === "erase" ? point : snapped(point));
const draws = () => !["pan", "party"].includes(tool());

function strokeBetween(from, to) {
  if (tool() !== "erase") return { tool: tool(), ends: [from, to] };
  const stretch = stretchAlong(from, to);
  return stretch ? { tool: "erase", ends: stretch } : { tool: "clear", ends: [from, to] };
}

function set(changes) {
  Object.assign(pen, changes);
  update();
}

export const lift = () => set({ from: null, dragging: false });
export const hover = (over) => set({ over });

export function hint() {
  if (!pen.from || pen.dragging) return HINTS[tool()];
  return tool() === "wall" ? "Tap the next corner. Tap the last one again to stop." : "Now tap the other end, or the same one to stop.";
}

// The stroke that a tap or a drag would make now, or null.
export function intended() {
  if (!pen.over || !draws()) return null;
  if (pen.from) return strokeBetween(pen.from, aimed(pen.over));
  const ends = tool() === "erase" ? lineAt(pen.over) : OPENINGS.includes(tool()) && openingAt(pen.over);
  return ends ? { tool: tool(), ends } : null;
}

// The point at which a line would begin or end, or null.
export const nib = () => (pen.over && (pen.from || ["room", "wall"].includes(tool())) ? aimed(pen.over) : null);

// Sets one end of a stroke. A wall goes on from where it ends.
export function setPoint(point) {
  if (!draws()) return tool() === "party" && setParty(inside(point));
  const [from, to] = [pen.from, aimed(point)];
  if (!from) return set({ from: to });
  if (same(from, to)) return lift();
  addStroke(strokeBetween(from, to));
  return set({ from: tool() === "wall" ? to : null });
}

export function tap(point) {
  pen.over = point;
  const whole = !pen.from && intended();
  if (whole) addStroke(whole);
  else if (pen.from || tool() !== "erase") setPoint(point);
  // A finger does not hover, and must leave no sketch behind.
  hover(null);
}

export function grab(start) {
  if (!draws()) return null;
  const before = pen.from;
  set({ from: aimed(start), dragging: true });
  return {
    move: hover,
    cancel: lift,
    drop(point) {
      const { from } = pen;
      if (!from) return null;
      // A tap that slipped is still a tap.
      set({ from: same(from, aimed(point)) ? before : null, dragging: false, over: null });
      return same(from, aimed(point)) ? tap(point) : addStroke(strokeBetween(from, aimed(point)));
    },
  };
}
