// The actor's attacks on one enemy, best first. A tap on one rolls it.
import { button, html } from "../dom.js";
import { actor, fighting, figure } from "../figures.js";
import { now, update } from "../now.js";
import { ask, command, fightDialog, order, page, referee } from "../table.js";
import { begin } from "../tasks/task.js";
import { throwing } from "../tasks/throwing.js";
import { capital, distance, facts, joined, percent } from "../words.js";
import { closeCard } from "./card.js";
import { refereeButtons } from "./figure_card.js";

const AT_FIRST = 3;
const act = (fields) => order("act", fields).then((accepted) => accepted && closeCard());

function row(who, target, aim, first) {
  const { manoeuvre, name, note, square, refusal, chance, damage, notes, working } = aim;
  const roll = () => act({ actor: who, manoeuvre, targets: [target.id] });
  const aimIt = () => begin(throwing(who, aim, target.at));
  const options = () => {
    closeCard();
    fightDialog("act", { who, manoeuvre, target: target.id });
  };
  const words = [
    html("span", {}, html("b", {}, square ? `${name}…` : name), html("small", {}, refusal || joined([Number(damage) ? `${damage} damage` : damage, note, notes]))),
    !refusal && chance !== null && html("em", {}, percent(chance)),
  ];
  return html("div", { class: "attack", id: `attack-${manoeuvre}` },
    square
      ? button(`aim-${manoeuvre}`, words, aimIt, { class: "aim" })
      : command(`aim-${manoeuvre}`, words, roll, { class: "aim", disabled: Boolean(refusal) }),
    button(`options-${manoeuvre}`, "⋯", options, { class: "more", "aria-label": `${name}: working, options and real dice` }),
    first && !refusal && working && html("small", { class: "working" }, working));
}

export function attackCard(id) {
  const who = actor().id;
  let all = false;
  let aims = null;
  let asked = 0;

  async function refresh() {
    const question = (asked += 1);
    const answer = await ask(page.attacks, { who, target: id });
    if (question !== asked) return;
    aims = answer?.attacks ?? [];
    update();
  }

  function showAll() {
    all = true;
    update();
  }

  function reloadButton({ manoeuvre, name }) {
    return command(`do-${manoeuvre}`, name, () => act({ actor: who, manoeuvre }));
  }

  function body(target) {
    if (!aims) return [html("p", { class: "dim" }, "Working out the chances…")];
    const shown = all ? aims : aims.slice(0, AT_FIRST);
    const why = now.outlook?.hindrances.join(" ") || (aims.length ? "" : `${target.name} cannot be attacked now.`);
    return [
      ...shown.map((aim, place) => row(who, target, aim, !place)),
      shown.length < aims.length && button("more-attacks", `More: ${aims.slice(AT_FIRST).map((aim) => aim.name.toLowerCase()).join(", ")}`, showAll, { class: "link" }),
      why && html("p", { class: "bad hint hindrances" }, why),
      ...(now.outlook?.reloads ?? []).map(reloadButton),
      referee && html("p", { class: "chips" }, refereeButtons(target)),
    ];
  }

  refresh();
  return {
    target: id,
    refresh,
    at: () => figure(id)?.at,
    content() {
      const [target, acting] = [figure(id), actor()];
      if (!target || target.out || !fighting() || acting?.id !== who) return null;
      const far = acting.at && target.at && `${distance(acting.at, target.at)} from ${acting.name}`;
      return { title: target.name, about: capital(joined([facts(target), far])), body: body(target), waiting: !aims };
    },
  };
}
