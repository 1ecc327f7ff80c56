// Which part of the map is in view. `x` and `y` are its middle, in squares, and `scale` is pixels to a square.
import { centreOf, extent } from "./cells.js";
import { byId, calm } from "./dom.js";
import { now, update } from "./now.js";

const LARGEST = 140;
const COMFORTABLE = 60;
const GLIDE_MS = 260;
const TOOLS_PX = document.querySelector(".map-tools") ? 46 : 0;
export const board = byId("board");
const view = { x: 0, y: 0, scale: 40 };
let gliding;
let magnified = 1;

export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
// The table display counts in larger pixels, so that its tokens and labels are all larger.
export const magnify = (times) => (magnified = times);

function size() {
  const { left, top, width, height } = board.getBoundingClientRect();
  return { left, top, width: width / magnified, height: height / magnified };
}

export const scale = () => view.scale;
export const narrow = () => matchMedia("(max-width: 46rem)").matches;

// The pixels that nothing lies over. The tools take one edge, and a card may take the `left` or `bottom`.
function clearPart({ left = 0, bottom = 0 } = {}) {
  const { width, height } = size();
  return narrow() ? [left, TOOLS_PX, width, height - bottom] : [left, 0, width - TOOLS_PX, height - bottom];
}

function show({ x, y, scale }) {
  const { width, height } = size();
  if (!width || !height || !now.state?.map) return;
  const { width: across, height: down } = extent(now.state);
  view.scale = clamp(scale, Math.min(width / across, height / down, 30) * 0.8, LARGEST);
  const [wide, high] = [width / view.scale, height / view.scale];
  view.x = clamp(x, 0, across);
  // The last row must be able to rise clear of a card.
  view.y = clamp(y, 0, down + high * 0.35);
  board.setAttribute("viewBox", `${view.x - wide / 2} ${view.y - high / 2} ${wide} ${high}`);
  // Labels keep their size on the screen by this.
  board.style.setProperty("--pixel", 1 / view.scale);
  board.classList.toggle("far", view.scale < 22);
  if (now.card) update();
}

function jump(to) {
  cancelAnimationFrame(gliding);
  show(to);
}

function glide(to) {
  if (calm() || !board.hasAttribute("viewBox")) return jump(to);
  cancelAnimationFrame(gliding);
  const [from, began] = [{ ...view }, performance.now()];
  gliding = requestAnimationFrame(function step() {
    const part = 1 - (1 - Math.min((performance.now() - began) / GLIDE_MS, 1)) ** 3;
    const between = (name) => from[name] + (to[name] - from[name]) * part;
    show({ x: between("x"), y: between("y"), scale: between("scale") });
    if (part < 1) gliding = requestAnimationFrame(step);
  });
}

// From the screen's pixels to the map's units, and back.
export function pointAt(clientX, clientY) {
  const { left, top, width, height } = size();
  return [view.x + (clientX - left - width / 2) / view.scale, view.y + (clientY - top - height / 2) / view.scale];
}

export function pixelsOf(cell) {
  const [{ width, height }, [x, y]] = [size(), centreOf(now.state, cell)];
  return [width / 2 + (x - view.x) * view.scale, height / 2 + (y - view.y) * view.scale];
}

export const resized = () => show(view);
export const pan = (dx, dy) => jump({ ...view, x: view.x - dx / view.scale, y: view.y - dy / view.scale });

// What is at the pixel given stays there.
export function zoom(factor, clientX, clientY) {
  const before = clientX === undefined ? null : pointAt(clientX, clientY);
  jump({ ...view, scale: view.scale * factor });
  if (!before) return;
  const after = pointAt(clientX, clientY);
  jump({ ...view, x: view.x + before[0] - after[0], y: view.y + before[1] - after[1] });
}

function bounds(cells, margin) {
  const centres = cells.map((cell) => centreOf(now.state, cell));
  const [xs, ys] = [centres.map(([x]) => x), centres.map(([, y]) => y)];
  return [Math.min(...xs) - margin, Math.min(...ys) - margin, Math.max(...xs) + margin, Math.max(...ys) + margin];
}

// The scale at which these squares just fit.
export function scaleFor(cells, covered) {
  const [[left, top, right, bottom], [x1, y1, x2, y2]] = [clearPart(covered), bounds(cells, 1)];
  return Math.min((right - left) / (x2 - x1), (bottom - top) / (y2 - y1), COMFORTABLE);
}

// It wastes no more of the screen than it must on what lies beyond the corners `within`.
export function frame(cells, { scale, covered, within = cells, atOnce = false } = {}) {
  scale ??= scaleFor(cells, covered);
  const [{ width, height }, clear, wanted, limits] = [size(), clearPart(covered), bounds(cells, 0), bounds([...within, ...cells], 1)];
  const [x, y] = [width, height].map((whole, axis) => {
    const half = (clear[axis + 2] - clear[axis]) / scale / 2;
    const [low, high] = [limits[axis] + half, limits[axis + 2] - half];
    const middle = low > high ? (low + high) / 2 : clamp((wanted[axis] + wanted[axis + 2]) / 2, low, high);
    return middle + (whole - clear[axis] - clear[axis + 2]) / scale / 2;
  });
  (atOnce ? jump : glide)({ x, y, scale });
}

// How far a square is outside the clear part, once that has lost this many pixels all round.
function overhang(cell, edge) {
  const [[left, top, right, bottom], [x, y]] = [clearPart(), pixelsOf(cell)];
  return [x - clamp(x, left + edge, right - edge), y - clamp(y, top + edge, bottom - edge)];
}

export const inView = (cell) => overhang(cell, view.scale / 2).every((pixels) => !pixels);

// Pans no further than it must to show this square with some ground around it.
export function keepInView(cell, { atOnce = false } = {}) {
  const { width, height } = size();
  const [dx, dy] = overhang(cell, Math.min(view.scale * 2.5, width / 4, height / 4));
  if (dx || dy) (atOnce ? jump : glide)({ ...view, x: view.x + dx / view.scale, y: view.y + dy / view.scale });
}
