// The map by keyboard: a cursor that says what it is on, and a key for each tool.
import { board, keepInView, pan, pointAt, zoom } from "./camera.js";
import { ARROWS, byId } from "./dom.js";
import { doorBeside, doorWords } from "./draw/doors.js";
import { actor, everyone, figureAt, isEnemy, own, sameSquare } from "./figures.js";
import { showWhatMatters } from "./framing.js";
import { cellAt, centreOf, explored } from "./ground.js";
import { now, update } from "./now.js";
import { labelOf } from "./panels/strip.js";
import { ping, referee, stage } from "./table.js";
import { tap, tapDoor, tapFigure, tapSquare } from "./taps.js";
import { measuring } from "./tasks/measuring.js";
import { begin, finish } from "./tasks/task.js";
import { distance, joined } from "./words.js";

const PAN_PX = 80;
const say = (words) => (byId("cursor-says").textContent = words);

function cursor() {
  const { left, top, width, height } = board.getBoundingClientRect();
  const home = [actor(), ...everyone().filter(own), ...everyone()].find((one) => one?.at);
  return now.cursor ?? home?.at ?? cellAt(now.state, ...pointAt(left + width / 2, top + height / 2)) ?? [0, 0];
}

function describe(cell) {
  const [one, door, from] = [figureAt(cell), doorBeside(cell), actor()?.at];
  const within = (squares) => squares?.some((at) => sameSquare(at, cell));
  return joined([
    one && labelOf(one),
    door && `${doorWords(door)} ${sameSquare(door.at, cell) && !door.ends ? "here" : "beside it"}`,
    !referee && !explored(now.state, cell) && "Unexplored",
    within(now.outlook?.walk) ? "Within a walk" : within(now.outlook?.run) && "Within a run",
    now.state.areas.filter((area) => within(area.squares)).map((area) => area.name),
    from && !sameSquare(from, cell) && `${distance(from, cell)} away`,
    `Column ${cell[0] + 1}, row ${cell[1] + 1}`,
  ], ". ");
}

function goTo(cell) {
  update({ cursor: cell });
  keepInView(cell, { atOnce: true });
  now.task?.hover?.(cell);
  now.task?.follow?.(cell);
  say(describe(cell));
}

function step([dx, dy]) {
  const [[x, y], { width, height }] = [cursor(), now.state.map];
  goTo([Math.min(Math.max(x + dx, 0), width - 1), Math.min(Math.max(y + dy, 0), height - 1)]);
}

// From whoever is acting, the enemies come first.
function nextFigure(way) {
  const acting = actor();
  const rank = (one) => (one.id === acting?.id ? 0 : acting && isEnemy(one, acting) && !one.out ? 1 : 2);
  const placed = everyone().filter((one) => one.at && figureAt(one.at).id === one.id).sort((a, b) => rank(a) - rank(b));
  const place = placed.findIndex((one) => sameSquare(one.at, cursor()));
  if (placed.length) goTo(placed.at((Math.max(place, way < 0 ? 0 : -1) + way) % placed.length).at);
}

// Unlike a finger, the cursor cannot miss: it never means a token on the next square.
function enter() {
  const [cell, door] = [cursor(), doorBeside(cursor())];
  update({ cursor: cell });
  if (now.task?.takesEveryTap) tap(centreOf(now.state, cell));
  else if (figureAt(cell)) tapFigure(figureAt(cell).id);
  else if (door && !door.ends && sameSquare(door.at, cell) && door.state !== "open") tapDoor(door);
  else tapSquare(cell);
}

const KEYS = {
  Enter: enter,
  " ": enter,
  n: () => nextFigure(1),
  N: () => nextFigure(-1),
  d: () => (doorBeside(cursor()) ? tapDoor(doorBeside(cursor())) : say("There is no door here.")),
  r: () => begin(measuring()).tap(cursor()),
  p: () => ping(cursor()),
  c: () => showWhatMatters(),
  "+": () => zoom(1.3),
  "=": () => zoom(1.3),
  "-": () => zoom(1 / 1.3),
  "?": () => byId("tool-help").click(),
};

export function listenForKeys() {
  board.addEventListener("keydown", (event) => {
    const [arrow, action] = [ARROWS[event.key], KEYS[event.key] ?? KEYS[event.key.toLowerCase()]];
    if (event.ctrlKey || event.metaKey || event.altKey || !(arrow || action)) return;
    event.preventDefault();
    if (arrow && event.shiftKey) pan(-arrow[0] * PAN_PX, -arrow[1] * PAN_PX);
    else if (arrow) step(arrow);
    else if (!event.repeat) action();
  });
  stage.addEventListener("keydown", (event) => {
    // A key that is held down must not go on to press the button that it has just brought up.
    if (event.repeat && ["Enter", " "].includes(event.key) && event.target.matches("button")) event.preventDefault();
    if (event.key !== "Escape") return;
    if (now.card) update({ card: null });
    else finish();
  });
  addEventListener("keydown", () => stage.classList.remove("pointed"), true);
  stage.addEventListener("pointerdown", () => stage.classList.add("pointed"));
  board.addEventListener("pointerdown", () => now.cursor && update({ cursor: null }));
}
