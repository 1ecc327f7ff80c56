// "Play this turn" on the map. The server words the proposals, as it does with no map, and here they get paths.
import { frame, inView, narrow, pixelsOf } from "../camera.js";
import { byId, html } from "../dom.js";
import { pathLine, squareRing, straightLine } from "../draw/shapes.js";
import { actor, fighting, figure } from "../figures.js";
import { now, update } from "../now.js";
import { page, stage } from "../table.js";
import { closeCard } from "./card.js";

const holder = byId("card-fetched");
const rows = () => [...holder.querySelectorAll("[data-turn]")];
const ticked = (row) => row.querySelector("input").checked;

function planOf(row) {
  const { path, target, square } = JSON.parse(row.dataset.plan);
  return { path, from: path.at(-1) ?? figure(row.dataset.turn)?.at, to: square ?? figure(target)?.at };
}

function marksOf(row) {
  const { path, from, to } = planOf(row);
  return [path.length > 0 && pathLine(path, "planned"), path.length > 0 && squareRing(from, "planned"), from && to && straightLine(from, to, "fire")];
}

function showPlans() {
  const cells = rows().map(planOf).flatMap(({ path, from, to }) => [path[0], from, to]).filter(Boolean);
  const { offsetWidth, offsetHeight, offsetTop } = byId("card");
  const covered = ([x, y]) => x < offsetWidth + 24 && y > offsetTop - 24;
  if (cells.every((cell) => inView(cell) && !covered(pixelsOf(cell)))) return;
  frame(cells, { covered: narrow() ? { bottom: offsetHeight } : { left: offsetWidth } });
}

// For these foes or, given none, for those who are up.
export function proposalsCard(foes = []) {
  const query = `?${new URLSearchParams(foes.map((one) => ["who", one.id]))}`;
  const { round } = now.state.fight;
  let asked = 0;

  async function fetchPlans() {
    const question = (asked += 1);
    const fresh = stage.appendChild(html("div", { hidden: true }));
    await htmx.ajax("GET", page.proposals + query, { source: fresh, target: fresh }).catch(() => {});
    if (now.card === card && question === asked) show(fresh);
    fresh.remove();
  }

  function show(fresh) {
    const [before, focused] = [rows(), document.activeElement.id];
    holder.replaceChildren(...fresh.children);
    if (!rows().length) return closeCard();
    for (const row of before) if (!ticked(row)) byId(row.querySelector("input").id)?.click();
    if (before.length) byId(focused)?.focus({ preventScroll: true });
    else showPlans();
    return update();
  }

  const card = {
    refresh: fetchPlans,
    marks: () => rows().filter(ticked).flatMap(marksOf),
    content() {
      if (!fighting() || now.state.fight.round !== round || !(foes.length || actor()?.foe)) return null;
      return { title: "Play this turn", about: rows().length ? "" : "Thinking…", waiting: !rows().length };
    },
  };
  fetchPlans();
  return card;
}

holder.addEventListener("change", () => update());
holder.addEventListener("farstar:done", closeCard);
// On the map, a turn is changed by playing it by hand.
holder.addEventListener("click", (event) => {
  if (!event.target.matches("[data-by-hand]")) return;
  event.stopPropagation();
  update({ chosen: event.target.closest("[data-turn]").dataset.turn, card: null });
}, true);
