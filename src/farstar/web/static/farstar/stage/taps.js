// What a tap or a drag on the map means.
import { inView, keepInView, scale } from "./camera.js";
import { doorAt, middleOf } from "./draw/doors.js";
import { openThing, thingAt } from "./draw/things.js";
import { actor, canActFor, everyone, fighting, figure, figureAt, isEnemy, mayAct, onHexes, own, sameSquare } from "./figures.js";
import { cellAt, centreOf } from "./ground.js";
import { now, update } from "./now.js";
import { attackCard } from "./panels/attack_card.js";
import { doorCard, workDoor } from "./panels/door_card.js";
import { figureCard } from "./panels/figure_card.js";
import { openDialog, page, ping, referee } from "./table.js";
import { moving } from "./tasks/moving.js";
import { placing } from "./tasks/placing.js";
import { begin, finish } from "./tasks/task.js";
import { travelling } from "./tasks/travelling.js";

// However far out the map is zoomed, a token can be hit within this many pixels of its middle.
const FINGER_PX = 15;
const cellOf = ([x, y]) => cellAt(now.state, x, y);

function figureNear(point) {
  const off = (one) => Math.hypot(...centreOf(now.state, one.at).map((place, axis) => place - point[axis]));
  const near = everyone().filter((one) => one.at && off(one) * scale() <= FINGER_PX);
  return figureAt(cellOf(point)) ?? near.sort((a, b) => off(a) - off(b))[0] ?? null;
}

export function tap(point) {
  const cell = cellOf(point);
  if (now.task?.takesEveryTap) return cell && now.task.tap(cell);
  const [one, door] = [figureNear(point), doorAt(point)];
  if (one) return tapFigure(one.id);
  if (door && !sameSquare(now.task?.to, cell)) return tapDoor(door);
  // In the middle of a move, a tap means the square.
  if (cell && thingAt(cell) && !now.task) return openThing(thingAt(cell).key);
  // A tap beside an open card only puts it away.
  if (now.card?.at || !cell) return update({ card: null });
  return tapSquare(cell);
}

export function tapSquare(cell) {
  const [acting, key] = [actor(), now.state.map.keys?.find((one) => sameSquare(one.at, cell))];
  if (now.task) now.task.tap(cell);
  else if (thingAt(cell)) openThing(thingAt(cell).key);
  else if (referee && onHexes()) begin(travelling(cell));
  else if (acting?.at) begin(moving(acting.id)).tap(cell);
  else if (key && referee) openDialog(page.keys, { label: key.label });
}

export function tapFigure(id) {
  const [one, acting] = [figure(id), actor()];
  finish();
  if (one.at && !inView(one.at)) keepInView(one.at, { atOnce: true });
  if (fighting() && acting && isEnemy(one, acting) && one.in_fight && !one.out) update({ card: attackCard(id) });
  else if (one.id !== acting?.id && canActFor(one) && (own(one) || (acting && mayAct(one)))) update({ chosen: id, card: null });
  else update({ card: figureCard(id) });
}

// A player's tap opens a door, unless in a fight it would spend a move unasked, or might mean the doorway.
export function tapDoor(door) {
  const acting = actor();
  const off = acting?.at && Math.hypot(...centreOf(now.state, acting.at).map((place, axis) => place - middleOf(door)[axis]));
  finish();
  if (!referee && "fights" in page && door.state === "locked") openThing(`door:${door.id}`);
  else if (!referee && acting?.at && door.state !== "open" && (!fighting() || off <= 1.5)) workDoor(door.id, "open");
  else update({ card: doorCard(door.id) });
}

export const hold = (point) => cellOf(point) && ping(cellOf(point));
export const hover = (point) => cellOf(point) && now.task?.hover?.(cellOf(point));

// The referee's drag follows the rules for whoever is up, and with Shift, or for anyone else, puts the token there.
export function grab(point, shift) {
  const start = cellOf(point);
  if (now.task?.takesEveryTap) return start && now.task.grab?.(start) ? dragging(now.task, null) : null;
  const one = figureNear(point);
  if (!one || !(referee || canActFor(one))) return null;
  const byTheRules = !referee || (!shift && canActFor(one) && (mayAct(one) || one.id === actor()?.id));
  if (byTheRules) update({ chosen: one.id });
  return dragging(begin(byTheRules ? moving(one.id) : placing(one.id)), one.id);
}

function dragging(task, id) {
  return {
    move(point) {
      if (now.task !== task) return;
      update({ held: id && { id, point } });
      if (cellOf(point)) task.drag(cellOf(point));
    },
    drop(point) {
      update({ held: null });
      if (now.task === task && cellOf(point)) task.drop(cellOf(point));
      else if (id) finish(task);
    },
    cancel() {
      update({ held: null });
      if (id) finish(task);
    },
  };
}
