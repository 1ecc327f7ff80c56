// Fingers and the mouse on the map: tap, hold, drag, pan, pinch and wheel.
import { board, pan, pointAt, zoom } from "./camera.js";

// How far a press may wander and still be a tap.
const SLOP_PX = { mouse: 4, touch: 9, pen: 6 };
const HOLD_MS = 650;
// A drag that comes this near the map's edge pulls more of it into view.
const EDGE_PX = 18;
const CREEP_PX = 5;
const pointers = new Map();
let press = null;

const pixels = (event) => [event.clientX, event.clientY];

function pinchOf() {
  const [[x1, y1], [x2, y2]] = pointers.values();
  return { x: (x1 + x2) / 2, y: (y1 + y2) / 2, span: Math.hypot(x2 - x1, y2 - y1) || 1 };
}

function onTheMap({ clientX, clientY }) {
  const { left, top, right, bottom } = board.getBoundingClientRect();
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

function creep(held) {
  if (press !== held) return;
  const [{ left, top, right, bottom }, [[x, y]]] = [board.getBoundingClientRect(), pointers.values()];
  const [dx, dy] = [(x < left + EDGE_PX) - (x > right - EDGE_PX), (y < top + EDGE_PX) - (y > bottom - EDGE_PX)];
  if (dx || dy) {
    pan(dx * CREEP_PX, dy * CREEP_PX);
    held.drag.move(pointAt(x, y));
  }
  requestAnimationFrame(() => creep(held));
}

// Each of `on` takes a point in the map's units. `grab` gives what is dragged from there, as `move`, `drop` and
// `cancel`, or else nothing, and the map is panned.
export function listenForGestures(on) {
  function abandon() {
    press?.drag?.cancel();
    press = null;
  }

  board.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, pixels(event));
    board.setPointerCapture(event.pointerId);
    abandon();
    // A second finger makes it a pinch, and the other buttons only pan.
    if (pointers.size > 1 || event.button) return;
    press = { from: pixels(event), point: pointAt(...pixels(event)), began: event.timeStamp, moved: false, drag: null };
  });

  board.addEventListener("pointermove", (event) => {
    const was = pointers.get(event.pointerId);
    if (!was) return on.hover(pointAt(...pixels(event)));
    if (press && !press.moved) {
      if (Math.hypot(event.clientX - press.from[0], event.clientY - press.from[1]) < (SLOP_PX[event.pointerType] ?? 6)) return null;
      press.moved = true;
      press.drag = on.grab(press.point, event.shiftKey);
      if (press.drag) creep(press);
    }
    const before = pointers.size > 1 && pinchOf();
    pointers.set(event.pointerId, pixels(event));
    if (press?.drag) return press.drag.move(pointAt(...pixels(event)));
    if (!before) return pan(event.clientX - was[0], event.clientY - was[1]);
    const after = pinchOf();
    pan(after.x - before.x, after.y - before.y);
    return zoom(after.span / before.span, after.x, after.y);
  });

  board.addEventListener("pointerup", (event) => {
    pointers.delete(event.pointerId);
    const ended = press;
    press = null;
    // A token that is let go over the bar, or the log, stays where it was.
    if (ended?.drag && !onTheMap(event)) ended.drag.cancel();
    else if (ended?.drag) ended.drag.drop(pointAt(...pixels(event)));
    else if (ended && !ended.moved) (event.timeStamp - ended.began > HOLD_MS ? on.hold : on.tap)(ended.point);
  });

  board.addEventListener("pointercancel", (event) => {
    pointers.delete(event.pointerId);
    abandon();
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && abandon());

  // Left to itself, the browser follows a tap with a click on whatever that tap has just opened, and takes a
  // quick drag for a fling, which swallows the next tap.
  for (const name of ["touchmove", "touchend"]) {
    board.addEventListener(name, (event) => event.cancelable && event.preventDefault(), { passive: false });
  }
  board.addEventListener("contextmenu", (event) => event.preventDefault());
  board.addEventListener("wheel", (event) => {
    event.preventDefault();
    // A trackpad's pinch comes as small steps with Ctrl held, and some mice count in lines.
    const step = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
    zoom(Math.exp(-Math.max(Math.min(step, 200), -200) / 500), ...pixels(event));
  }, { passive: false });
}
