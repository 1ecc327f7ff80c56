// In the workshop, a tap on the map gives a thing its square.
import { cellAt, centreOf, onMap } from "./grid.js";
import { byId, svg } from "./stage/dom.js";

const field = () => document.querySelector('#part input[name="at"]');

function ring() {
  const map = byId("thing-square")?.querySelector("svg");
  const cell = field()?.value.match(/\d+/g)?.map(Number);
  map?.querySelector(".picked-ring")?.remove();
  if (!map || cell?.length !== 2) return;
  const [cx, cy] = centreOf(map, cell);
  map.append(svg("circle", { class: "picked-ring", cx, cy, r: map.dataset.cell * 0.6 }));
}

document.addEventListener("click", (event) => {
  const map = event.target.closest("#thing-square svg");
  const cell = map && cellAt(map, event);
  if (!cell || !onMap(map, cell)) return;
  field().value = cell.join(", ");
  for (const name of ["input", "change"]) field().dispatchEvent(new Event(name, { bubbles: true }));
});
for (const name of ["input", "htmx:afterSettle", "DOMContentLoaded"]) document.addEventListener(name, ring);
