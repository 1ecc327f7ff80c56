// How a figure fares, and what this seat can do with it.
import { button, html } from "../dom.js";
import { actor, canActFor, figure, onHexes, own, roundsRun } from "../figures.js";
import { now, update } from "../now.js";
import { command, fightDialog, order, page, referee } from "../table.js";
import { moving } from "../tasks/moving.js";
import { placing } from "../tasks/placing.js";
import { begin } from "../tasks/task.js";
import { capital, distance, facts, joined } from "../words.js";
import { closeCard } from "./card.js";

// Someone who is left out of a fight has no place in its tracker.
const tracked = (one) => "fights" in page && !onHexes() && (one.in_fight || !now.state.fight);

function details(one, label) {
  const open = () => {
    closeCard();
    fightDialog("combatant", { who: one.id });
  };
  return tracked(one) && button("details", label, open);
}

export function refereeButtons(one) {
  const absent = now.state.fight && now.state.fight.phase !== "over" && !one.in_fight && !onHexes();
  return [
    button("place", one.at ? "Put elsewhere" : "Put on the map", () => begin(placing(one.id))),
    canActFor(one) && one.id !== actor()?.id && button("act-for", `Act for ${one.name}`, () => update({ chosen: one.id, card: null })),
    one.hidden && command("reveal", "Reveal to the players", () => order("reveal", { who: [one.id] })),
    absent && command("join", "Joins the fight", () => order("join", { who: [one.id] })),
    details(one, roundsRun() ? "Damage and more" : "Actions"),
  ];
}

// A token or a door can hide the square that it is on.
export function moveHere(cell) {
  const acting = actor();
  return acting?.at && cell && button("move-here", "Move here", () => begin(moving(acting.id)).tap(cell));
}

export function figureCard(id) {
  return {
    at: () => figure(id)?.at,
    content() {
      const [one, acting] = [figure(id), actor()];
      if (!one) return null;
      const far = acting?.at && one.at && acting.id !== id && `${distance(acting.at, one.at)} from ${acting.name}`;
      const buttons = [...(referee ? refereeButtons(one) : [own(one) && details(one, "Actions")]), one.out && moveHere(one.at)];
      return { title: one.name, about: capital(joined([facts(one), far])), body: [html("p", { class: "chips" }, buttons)] };
    },
  };
}
