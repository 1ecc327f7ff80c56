// What a point on the picture means: a corner of the grid, or a place on a line that is there already.
import { clamp, scale } from "../stage/camera.js";
import { byId } from "../stage/dom.js";
import { answered, draft, rows } from "./draft.js";

const PULL_PX = 9;
const REACH_PX = 16;
const gap = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
const along = ([from, to], share) => from.map((n, axis) => n + (to[axis] - n) * share);
// How far along a segment its nearest point is, from 0 to 1.
const shareOf = ([x, y], [from, to]) => clamp(((x - from[0]) * (to[0] - from[0]) + (y - from[1]) * (to[1] - from[1])) / gap(from, to) ** 2, 0, 1);
const onPicture = ([x, y]) => [clamp(x, 0, draft().columns), clamp(y, 0, rows())];

export const same = (one, other) => gap(one, other) < 0.01;
// In squares, or 0 for free placing.
export const snapStep = () => Number(byId("snap").value);
export const inside = (point) => onPicture(point).map((n) => Math.max(n - 0.001, 0));

// The nearest segment within so many pixels: its `kind` and `ends`, and the `share` of the way along it.
function nearestSegment(point, pixels) {
  let best = null;
  for (const [kind, points] of answered.width === draft().columns ? answered.lines : []) {
    for (let n = 1; n < points.length; n++) {
      const [from, to] = [points[n - 1], points[n]];
      const share = shareOf(point, [from, to]);
      const away = gap(point, along([from, to], share));
      if (away < (best?.away ?? pixels / scale())) best = { kind, ends: [from, to], share, away };
    }
  }
  return best;
}

export function onGrid(point) {
  const step = snapStep();
  return onPicture(step ? point.map((n) => Math.round(n / step) * step) : point);
}

// A line that ends near another meets it, since the least gap lets sight through.
export function snapped(point) {
  const [corner, near] = [onGrid(point), nearestSegment(point, PULL_PX)];
  const end = near?.ends.find((one) => gap(one, point) < PULL_PX / scale());
  if (snapStep()) return end && gap(end, point) < gap(corner, point) ? onPicture(end) : corner;
  return onPicture(end ?? (near ? along(near.ends, near.share) : point));
}

export const lineAt = (point) => nearestSegment(point, REACH_PX)?.ends;

// The stretch of a line that a drag between these points runs along, if it does.
export function stretchAlong(one, other) {
  const ends = lineAt(along([one, other], 0.5));
  const onLine = (point) => along(ends, shareOf(point, ends));
  if (!ends || [one, other].some((point) => gap(point, onLine(point)) > REACH_PX / scale())) return null;
  const stretch = [one, other].map((point) => onLine(onGrid(point)));
  return same(...stretch) ? null : stretch;
}

// Where one tap puts a door or a window: over another, in a square's length of wall, or else on a square's side.
export function openingAt(point) {
  const near = nearestSegment(point, Math.max(REACH_PX, scale() / 2));
  if (near && near.kind !== "wall") return near.ends;
  if (near) {
    const pieces = Math.max(Math.round(gap(...near.ends)), 1);
    const middle = snapStep() === 1 ? Math.floor(near.share * pieces) + 0.5 : Math.round(near.share * pieces * 2) / 2;
    const first = clamp((snapStep() ? middle : near.share * pieces) - 0.5, 0, pieces - 1);
    return [first, first + 1].map((n) => along(near.ends, n / pieces));
  }
  const [x, y] = inside(point);
  const upright = Math.abs(x - Math.round(x)) < Math.abs(y - Math.round(y));
  const [left, top] = upright ? [Math.round(x), Math.floor(y)] : [Math.floor(x), Math.round(y)];
  return [[left, top], upright ? [left, top + 1] : [left + 1, top]].map(onPicture);
}
