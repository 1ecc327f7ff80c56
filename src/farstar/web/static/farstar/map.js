// The map at the table: tokens by drag, tap or keyboard, and the referee's tools.
import { cellAt, centreOf, onMap, pointOf } from "./grid.js";

const FINGER_PX = 30;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const chart = document.querySelector(".chart");
const board = chart.querySelector(".board");
const viewport = chart.querySelector(".viewport");
const says = chart.querySelector("[data-says]");
const advice = says.textContent;
const overlay = () => board.querySelector(".overlay");
const tool = () => chart.querySelector("[name=tool]:checked")?.value ?? "move";
const cellOf = (piece) => [Number(piece.dataset.x), Number(piece.dataset.y)];
let held = null;
let drag = null;
let cursor = null;
let shown = "";

function send(values) {
  // A form of its own for each command, so that one never waits for another or shares its key.
  const source = chart.appendChild(Object.assign(document.createElement("form"), { hidden: true }));
  source.dataset.toast = "";
  htmx.ajax("POST", chart.dataset.do, { source, values, swap: "none" }).finally(() => source.remove());
}

function hold(piece) {
  held = piece?.dataset.piece ?? null;
  says.textContent = piece ? `Tap where ${piece.dataset.name} goes.` : advice;
  for (const one of board.querySelectorAll(".piece")) one.classList.toggle("held", one.dataset.piece === held);
}

function choose(cell) {
  const there = [...board.querySelectorAll(".movable")].find((piece) => `${cellOf(piece)}` === `${cell}`);
  if (held && there?.dataset.piece === held) hold(null);
  else if (held) {
    send({ do: "token", token: held, "at[]": cell });
    hold(null);
  } else if (tool() === "move") hold(there);
  else if (tool() === "travel") send({ do: "travel", "at[]": cell, riding: chart.querySelector("[name=riding]").value });
  else send({ do: "uncover", "at[]": cell, hide: tool() === "hide" });
}

board.addEventListener("pointerdown", (event) => {
  const piece = event.target.closest(".movable");
  drag = piece && tool() === "move" ? { piece, from: pointOf(overlay(), event), moved: false } : null;
  if (drag) board.setPointerCapture(event.pointerId);
});
board.addEventListener("pointermove", (event) => {
  if (!drag || !event.buttons) return;
  const to = pointOf(overlay(), event);
  drag.moved ||= Math.hypot(to.x - drag.from.x, to.y - drag.from.y) > overlay().dataset.cell / 2;
  if (drag.moved) drag.piece.setAttribute("transform", `translate(${to.x - drag.from.x} ${to.y - drag.from.y})`);
});
board.addEventListener("pointerup", (event) => {
  const cell = overlay() && cellAt(overlay(), event);
  drag?.piece.removeAttribute("transform");
  if (drag?.moved) hold(drag.piece);
  if (cell && event.button === 0) choose(cell);
  drag = null;
});
board.addEventListener("pointercancel", () => {
  drag?.piece.removeAttribute("transform");
  drag = null;
});

board.addEventListener("keydown", (event) => {
  if (event.key === "Escape") hold(null);
  if (!(event.key in ARROWS) && event.key !== "Enter") return;
  event.preventDefault();
  const own = board.querySelector(".movable");
  cursor ??= own ? cellOf(own) : [0, 0];
  const next = cursor.map((place, axis) => place + (ARROWS[event.key]?.[axis] ?? 0));
  if (onMap(overlay(), next)) cursor = next;
  const [cx, cy] = centreOf(overlay(), cursor);
  const ring = board.querySelector(".cursor");
  for (const [name, value] of Object.entries({ cx, cy, r: overlay().dataset.cell / 2 })) ring.setAttribute(name, value);
  ring.scrollIntoView({ block: "nearest", inline: "nearest" });
  if (event.key === "Enter") choose(cursor);
});

function resize(width) {
  const middle = [(viewport.scrollLeft + viewport.clientWidth / 2) / board.clientWidth, (viewport.scrollTop + viewport.clientHeight / 2) / board.clientHeight];
  board.style.width = `${Math.min(Math.max(width, 200), overlay().viewBox.baseVal.width * 3)}px`;
  viewport.scrollTo(middle[0] * board.clientWidth - viewport.clientWidth / 2, middle[1] * board.clientHeight - viewport.clientHeight / 2);
}

chart.addEventListener("click", ({ target }) => {
  if (target.dataset.zoom) resize(board.clientWidth * target.dataset.zoom);
  else if (target.closest("[data-tray]") && target.dataset.piece) hold(target);
});

// A new map is shown whole to the referee, and to a player at a size for fingers, around their own token.
function redrawn() {
  const svg = overlay();
  chart.querySelector("[data-tray]").replaceChildren(board.querySelector("template")?.content.cloneNode(true) ?? "");
  if (!svg) return;
  const { width, height } = svg.viewBox.baseVal;
  const whole = chart.querySelector("[name=tool]");
  const drawn = `${width} ${height} ${svg.dataset.riding}`;
  const fresh = shown !== drawn;
  if (fresh) {
    shown = drawn;
    cursor = null;
    if (whole) chart.querySelector("[name=riding]").value = svg.dataset.riding;
    if (whole) chart.querySelector(`[name=tool][value=${svg.dataset.grid === "hex" ? "travel" : "move"}]`).checked = true;
    resize(whole ? Math.min(viewport.clientWidth, (innerHeight * 0.6 * width) / height) : (width * FINGER_PX) / svg.dataset.cell);
  }
  const piece = board.querySelector(".movable") ?? board.querySelector(".piece");
  if (!piece || whole) return;
  const [x, y] = centreOf(svg, cellOf(piece)).map((place) => (place * board.clientWidth) / width);
  const outside = x < viewport.scrollLeft || x > viewport.scrollLeft + viewport.clientWidth || y < viewport.scrollTop || y > viewport.scrollTop + viewport.clientHeight;
  if (fresh || (outside && piece.dataset.x + piece.dataset.y !== board.dataset.followed)) viewport.scrollTo(x - viewport.clientWidth / 2, y - viewport.clientHeight / 2);
  board.dataset.followed = piece.dataset.x + piece.dataset.y;
}
document.getElementById("tokens").addEventListener("htmx:afterSwap", redrawn);
redrawn();
