// Picking one square of a map, for a form.
import { cellAt, centreOf, onMap } from "./grid.js";
import { ARROWS, byId, svg } from "./stage/dom.js";

const [holder, field] = [byId("square-map"), byId("picked-square")];
const ring = svg("circle", { class: "picked-ring" });
const map = () => holder.querySelector("svg");

function pick(cell) {
  if (!cell || !onMap(map(), cell)) return;
  const [cx, cy] = centreOf(map(), cell);
  for (const [name, value] of Object.entries({ cx, cy, r: map().dataset.cell * 0.6 })) ring.setAttribute(name, value);
  map().append(ring);
  field.value = cell;
  byId("picked-says").textContent = `They gather round column ${cell[0] + 1}, row ${cell[1] + 1}. Now choose them, below.`;
}

// A large map scrolls, so that its squares stay big enough to tap.
holder.addEventListener("htmx:afterSettle", () => {
  map().style.setProperty("--columns", map().dataset.columns);
  map().querySelector("[data-token]")?.scrollIntoView({ block: "nearest", inline: "center" });
});
holder.addEventListener("click", (event) => map() && pick(cellAt(map(), event)));
holder.addEventListener("keydown", (event) => {
  const way = ARROWS[event.key];
  if (!way || !map()) return;
  event.preventDefault();
  const from = field.value ? field.value.split(",") : [map().dataset.columns / 2, map().dataset.rows / 2];
  pick(from.map((n, axis) => Math.floor(n) + way[axis]));
  ring.scrollIntoView({ block: "nearest", inline: "nearest" });
});
