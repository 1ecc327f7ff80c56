// The map editor. A stroke is sketched here, and the map is drawn again by Farstar once it is saved.
import { cellAt, centreOf, onMap } from "./grid.js";
import { ARROWS } from "./stage/dom.js";
import { openRoom } from "./rooms.js";
import { flush, sendStroke } from "./saving.js";

const SVG = "http://www.w3.org/2000/svg";
const SAMPLE_PX = 4;
const MOST_ZOOM = 12;
const canvas = () => document.getElementById("canvas");
const map = () => document.querySelector("#drawing > svg");
const radio = () => document.querySelector("#mapper [name=tool]:checked");
const tool = () => radio()?.value;
const keyName = () => document.getElementById("key-name");
const unsaved = new Set();
let stroke = null;
let cursor = [0, 0];
let zoom = 1;

function box(from, to, className) {
  const size = Number(map().dataset.cell);
  const [[x1, y1], [x2, y2]] = [centreOf(map(), from), centreOf(map(), to)];
  const shape = document.createElementNS(SVG, "rect");
  const sides = { x: Math.min(x1, x2) - size / 2, y: Math.min(y1, y2) - size / 2, width: Math.abs(x2 - x1) + size, height: Math.abs(y2 - y1) + size };
  for (const [name, value] of Object.entries({ ...sides, rx: map().dataset.grid === "hex" ? size / 2 : 0, class: className })) shape.setAttribute(name, value);
  return shape;
}

// A map draws nothing where there is nothing, but whoever paints there needs the squares.
function ruled() {
  const [size, margin, columns, rows] = ["cell", "margin", "columns", "rows"].map((name) => Number(map().dataset[name]));
  const lines = (count, line) => Array.from({ length: count + 1 }, (_, n) => line(margin + n * size)).join("");
  const path = document.createElementNS(SVG, "path");
  path.setAttribute("class", "ruled");
  path.setAttribute("d", lines(columns, (x) => `M${x} ${margin}v${rows * size}`) + lines(rows, (y) => `M${margin} ${y}h${columns * size}`));
  return path;
}

function sketch() {
  if (!canvas()) return;
  // Not on the canvas itself, since htmx would copy its style as an attribute, which the content policy forbids.
  const { width, height } = map().viewBox.baseVal;
  document.body.style.setProperty("--map-width", `calc(${zoom} * min(100%, ${(70 * width) / height}dvh))`);
  for (const old of map().querySelectorAll(".sketch, .cursor, .ruled")) old.remove();
  if (map().dataset.grid === "square") map().append(ruled());
  for (const { tool, cells } of [...unsaved, ...(stroke ? [stroke] : [])]) {
    map().append(...(tool === "room" ? [box(cells[0], cells.at(-1), "sketch")] : cells.map((cell) => box(cell, cell, "sketch"))));
  }
  if (!onMap(map(), cursor)) cursor = [0, 0];
  if (canvas().matches(":focus-visible")) map().append(box(cursor, cursor, "cursor"));
}

function reach(cell) {
  if (!cell) return;
  stroke ??= { tool: tool(), row: radio().dataset.row ?? "", cells: [] };
  // A key goes only where the stroke ends.
  if (stroke.tool.startsWith("key")) stroke.cells = [];
  if (String(stroke.cells.at(-1)) !== String(cell)) stroke.cells.push(cell);
  cursor = cell;
}

async function finish() {
  const done = stroke;
  if (!done) return;
  stroke = null;
  unsaved.add(done);
  const name = keyName().value;
  const body = new URLSearchParams({ tool: done.tool, row: done.row, cells: JSON.stringify(done.cells), name });
  if (done.tool === "key") keyName().value = "";
  flush();
  const saved = await sendStroke(document.getElementById("mapper"), body);
  if (!saved && keyName()) keyName().value ||= name;
  unsaved.delete(done);
  sketch();
}

let last = null;
document.addEventListener("pointerdown", (event) => {
  // A second finger means a pinch, so what the first has painted is dropped.
  if (last && event.pointerType === "touch" && !event.isPrimary) {
    last = stroke = null;
    sketch();
  }
  if (!event.target.closest("#canvas") || !tool() || event.button || !event.isPrimary) return;
  canvas().setPointerCapture(event.pointerId);
  last = event;
  reach(cellAt(map(), event));
  sketch();
});
document.addEventListener("pointermove", (event) => {
  if (event.pointerId !== last?.pointerId) return;
  // A quick hand skips cells, so the way between two events is filled in.
  const [across, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
  const steps = Math.ceil(Math.hypot(across, down) / SAMPLE_PX);
  for (let n = 1; n <= steps; n++) reach(cellAt(map(), { clientX: last.clientX + (across * n) / steps, clientY: last.clientY + (down * n) / steps }));
  last = event;
  sketch();
});
for (const name of ["pointerup", "pointercancel"]) {
  document.addEventListener(name, (event) => {
    if (event.pointerId !== last?.pointerId) return;
    last = null;
    if (name === "pointercancel") stroke = null;
    finish();
    sketch();
  });
}

document.addEventListener("keydown", (event) => {
  const way = ARROWS[event.key];
  if (event.target !== canvas() || !(way || [" ", "Enter", "Escape"].includes(event.key))) return;
  event.preventDefault();
  if (way) {
    const next = [cursor[0] + way[0], cursor[1] + way[1]];
    if (!onMap(map(), next)) return;
    if (event.shiftKey && tool()) [cursor, next].forEach(reach);
    cursor = next;
    document.getElementById("cursor").textContent = `Column ${cursor[0] + 1}, row ${cursor[1] + 1}`;
  } else if (event.key === "Escape") {
    stroke = null;
  } else if (tool()) {
    reach(cursor);
    finish();
  } else {
    openRoom(cursor);
  }
  sketch();
  map().querySelector(".cursor")?.scrollIntoView({ block: "nearest", inline: "nearest" });
});
document.addEventListener("keyup", ({ key }) => key === "Shift" && !last && finish());
document.addEventListener("focusin", ({ target }) => target === canvas() && sketch());
document.addEventListener("focusout", ({ target }) => target === canvas() && !last && finish().then(sketch));

document.addEventListener("click", (event) => {
  const { target } = event;
  if (target.closest("#canvas") && !tool()) {
    openRoom(cellAt(map(), event));
  } else if (target.dataset.zoom) {
    zoom = Math.min(Math.max(zoom * target.dataset.zoom, 0.5), MOST_ZOOM);
    sketch();
  } else if (target.matches("#keys [name=tool]")) {
    canvas().parentElement.scrollIntoView({ block: "nearest" });
  }
});

// Undo and the other buttons draw the whole page again, which should not change the tool in hand.
let held;
document.addEventListener("htmx:beforeSwap", () => (held = { tool: tool(), name: keyName()?.value ?? "", query: location.search }));
document.addEventListener("htmx:afterSettle", () => {
  if (held?.query !== location.search) zoom = 1;
  else if (canvas()) {
    for (const one of document.querySelectorAll("#mapper [name=tool]")) one.checked ||= one.value === held.tool;
    keyName().value = held.name;
  }
  sketch();
});
document.addEventListener("farstar:saved", sketch);
sketch();
