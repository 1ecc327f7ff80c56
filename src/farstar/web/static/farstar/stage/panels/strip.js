// The turn order above the map. Outside a fight it is the party.
import { button, byId, classes, html, redraw, svg } from "../dom.js";
import { face } from "../draw/faces.js";
import { actor, everyone, fighting, figure, mayAct, onHexes } from "../figures.js";
import { now } from "../now.js";
import { fightDialog, page } from "../table.js";
import { tapFigure } from "../taps.js";
import { capital, chanceWords, facts, joined, percent } from "../words.js";

const PHASES = { setup: "Not started", over: "Over" };
const CHIP_PX = 112;
const hasActed = (one) => fighting() && !one.out && now.state.fight.done.includes(one.id);
let scrolledTo;

// All that a token shows, for someone who cannot see it.
export function labelOf(one) {
  const aim = now.outlook?.chances[one.id];
  const turn = mayAct(one) ? "may act now" : hasActed(one) && "has acted";
  return joined([one.name, one.foe && one.side, facts(one), turn, aim && `${percent(aim.chance)} to hit${aim.charge ? " by closing in" : ""}`], ", ");
}

function chip(one, current) {
  const aim = now.outlook?.chances[one.id];
  const health = one.full_health && !one.out ? `${one.health}/${one.full_health}` : capital(one.condition ?? "");
  const kind = classes({ chip: true, current, ready: mayAct(one), done: hasActed(one), out: one.out });
  const attributes = { class: kind, "aria-label": labelOf(one), "aria-current": current && "true" };
  return html("li", { id: `place-${one.id}` }, button(`chip-${one.id}`, [
    svg("svg", { viewBox: "-52 -52 104 104", "aria-hidden": "true" }, face(one)),
    html("span", {}, html("b", {}, one.name), html("small", {}, aim && html("em", {}, `${chanceWords(aim)} `), html("span", {}, health))),
  ], () => tapFigure(one.id), attributes));
}

function roundButton(fight) {
  const words = !fight ? ["Party", "☰"] : PHASES[fight.phase] ? [PHASES[fight.phase], "☰"] : ["Round", `${fight.round}`];
  const name = `${words[0] === "Round" ? `Round ${fight.round}. ` : ""}Everyone in detail`;
  return button("round", [html("small", {}, words[0]), html("b", {}, words[1])], () => fightDialog("roster"), { "aria-label": name });
}

export function drawStrip() {
  const { fight } = now.state;
  const ordered = (fight?.order ?? []).map(figure).filter(Boolean);
  const others = everyone().filter((one) => !fight?.order.includes(one.id));
  const current = actor()?.id ?? (fighting() ? fight.turn : null);
  byId("strip").hidden = onHexes();
  redraw(byId("round-place"), "fights" in page && roundButton(fight));
  redraw(byId("order"), [...ordered, ...others].map((one) => chip(one, one.id === current)));
  byId("order").classList.toggle("crowded", everyone().length * CHIP_PX > byId("order").clientWidth);
  const place = byId(`place-${current}`);
  if (place && current !== scrolledTo) byId("order").scrollTo({ left: place.offsetLeft - 48 });
  scrolledTo = current;
}

// A mouse's wheel turns only one way.
byId("order").addEventListener("wheel", ({ currentTarget, deltaY }) => currentTarget.scrollBy({ left: deltaY }), { passive: true });
