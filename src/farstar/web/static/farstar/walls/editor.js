// The editor for a picture's walls, windows and doors. It borrows the stage's camera and gestures.
import { board, frame, keepInView, pointAt, resized, zoom } from "../stage/camera.js";
import { ARROWS, byId } from "../stage/dom.js";
import { listenForGestures } from "../stage/gestures.js";
import { now, onUpdate, update } from "../stage/now.js";
import { onGrid, snapStep } from "./aiming.js";
import { answered, canRedo, canUndo, draft, forget, redo, refuse, resume, rows, setColumns, tracing, undo } from "./draft.js";
import { grab, hint, hover, lift, setPoint, tap } from "./pen.js";
import { drawPicture } from "./view.js";

// In squares: an arrow's step when nothing snaps.
const FINE_STEP = 0.1;
const STRIDE = 5;
const [form, columnsField] = [byId("save"), byId("columns")];
// Only at the table.
const { seeing } = form.elements;
// The keyboard's point, while the keyboard is in use.
let cursor = null;

const showAll = () => frame([[0, 0], [draft().columns - 1, rows() - 1]], { atOnce: true });

function draw() {
  const { columns, party, strokes } = draft();
  if (now.state.map?.width !== columns) {
    now.state.map = { width: columns, height: rows() };
    columnsField.value = columns;
    cursor = null;
    lift();
    showAll();
  }
  drawPicture(cursor);
  if (byId("hint").textContent !== hint()) byId("hint").textContent = hint();
  byId("undo-stroke").disabled = !canUndo();
  byId("redo-stroke").disabled = !canRedo();
  byId("leave").textContent = canUndo() ? "Discard" : "Back";
  byId("lines").ariaBusy = answered.draft !== draft();
  form.elements.tracing.value = tracing();
  form.elements.at.value = party?.map(Math.floor) ?? "";
  // Sight would show all of a picture with no walls, so until the referee chooses, it waits for some.
  if (seeing && "awaitsWalls" in seeing.dataset) seeing.value = strokes.some(({ tool }) => ["wall", "room"].includes(tool)) ? "sight" : "manual";
}

function moveCursor([across, down], steps) {
  const { left, top, width, height } = board.getBoundingClientRect();
  const [[x, y], step] = [cursor ?? pointAt(left + width / 2, top + height / 2), (snapStep() || FINE_STEP) * steps];
  cursor = onGrid([x + across * step, y + down * step]);
  byId("cursor-says").textContent = `${+cursor[0].toFixed(1)} across, ${+cursor[1].toFixed(1)} down`;
  keepInView(cursor, { atOnce: true });
  hover(cursor);
}

const afterLifting = (act) => () => {
  lift();
  act();
};
const BUTTONS = {
  "undo-stroke": afterLifting(undo),
  "redo-stroke": afterLifting(redo),
  "zoom-in": () => zoom(1.4),
  "zoom-out": () => zoom(1 / 1.4),
  "zoom-fit": showAll,
};
const KEYS = { "+": BUTTONS["zoom-in"], "=": BUTTONS["zoom-in"], "-": BUTTONS["zoom-out"], c: showAll, Escape: lift };

function actionFor({ key, target, ctrlKey, metaKey, altKey, shiftKey }) {
  if (altKey || target.matches("select, [type=number]")) return null;
  if (ctrlKey || metaKey) return BUTTONS[{ z: shiftKey ? "redo-stroke" : "undo-stroke", y: "redo-stroke" }[key.toLowerCase()]];
  if (/^[1-9]$/.test(key)) return () => document.querySelectorAll("[name=tool]")[key - 1]?.click();
  if (target !== board) return KEYS[key];
  if (ARROWS[key]) return () => moveCursor(ARROWS[key], shiftKey ? STRIDE : 1);
  if ([" ", "Enter"].includes(key)) return () => (cursor ? setPoint(cursor) : moveCursor([0, 0], 0));
  return KEYS[key];
}

document.addEventListener("keydown", (event) => {
  const act = actionFor(event);
  if (!act) return;
  event.preventDefault();
  act();
});
for (const [id, act] of Object.entries(BUTTONS)) byId(id).addEventListener("click", act);
for (const radio of document.querySelectorAll("[name=tool]")) radio.addEventListener("change", lift);
columnsField.addEventListener("change", () => {
  if (columnsField.value && columnsField.checkValidity()) return setColumns(columnsField.valueAsNumber);
  columnsField.value = draft().columns;
  return refuse(`A picture is a whole number of squares across, from 1 to ${columnsField.max}.`);
});
seeing?.addEventListener("change", () => delete seeing.dataset.awaitsWalls);
board.addEventListener("pointerdown", () => (cursor = null));
board.addEventListener("pointerleave", () => hover(cursor));
byId("leave").addEventListener("click", (event) => {
  if (!canUndo() || confirm("Discard what you have drawn since the last save?")) forget();
  else event.preventDefault();
});
form.addEventListener("farstar:done", forget);

listenForGestures({ tap, hold: tap, grab, hover });
new ResizeObserver(resized).observe(board);
onUpdate(draw);
resume();
update({ state: {} });
