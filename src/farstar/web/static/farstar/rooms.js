// In the workshop, a tap on a map opens the room there, or makes one.
import { workshop } from "./answers.js";
import { cellAt, centreOf } from "./grid.js";
import { flush } from "./saving.js";
import { byId, svg } from "./stage/dom.js";

export async function openRoom(cell) {
  const source = byId("room-tap");
  if (!source || !cell) return;
  await flush();
  const { home, query } = workshop().dataset;
  htmx.ajax("POST", `${home}?${query}&do=open-room`, { source, values: { map: source.dataset.map, cell: JSON.stringify(cell) }, target: "#workshop", select: "#workshop", swap: "outerHTML" });
}

function ring() {
  const [map, at] = [byId("room-plan")?.querySelector("svg"), byId("room-plan")?.dataset.at];
  if (!at || map.querySelector(".picked-ring")) return;
  const [cx, cy] = centreOf(map, at.split(",").map(Number));
  map.append(svg("circle", { class: "picked-ring", cx, cy, r: map.dataset.cell }));
}

document.addEventListener("click", (event) => {
  const map = event.target.closest("#room-plan svg");
  if (map) openRoom(cellAt(map, event));
});
for (const name of ["htmx:afterSettle", "DOMContentLoaded"]) document.addEventListener(name, ring);
