// The bar below the map: what is going on, and what this seat can do about it.
import { button, byId, html, redraw } from "../dom.js";
import { lookAround } from "../draw/things.js";
import { actor, canActFor, everyone, fighting, figure, mayAct, onHexes, own, roundsRun } from "../figures.js";
import { now, update } from "../now.js";
import { merit } from "../prospects.js";
import { command, fightDialog, order, page, referee, stage } from "../table.js";
import { tapFigure } from "../taps.js";
import { placing } from "../tasks/placing.js";
import { settingOut } from "../tasks/setting_out.js";
import { begin } from "../tasks/task.js";
import { throwing } from "../tasks/throwing.js";
import { joined } from "../words.js";
import { listCard } from "./card.js";
import { proposalsCard } from "./proposals_card.js";

const PRIMARY = { class: "primary" };
const link = (id, label, href, primary) => html("a", { id, href, class: primary ? "button primary" : "button" }, label);
const actions = (one) => "fights" in page && button("actions", "Actions", () => fightDialog("combatant", { who: one.id }));
const thingsHere = () => "fights" in page && button("things-here", "Things", lookAround);
const fightTools = () => button("fight-tools", "⋯", () => fightDialog("roster"), { "aria-label": "More for the fight", class: "more" });
const endTurn = (one) => command("end-turn", "End turn", () => order("end-turn", { who: one.id }));
const propose = (foes) => update({ card: proposalsCard(foes), task: null });

// The round does not wait for foes whom the party has yet to see, since the pause would give them away.
function unseenButton() {
  const unseen = everyone().filter((one) => one.unmet && canActFor(one));
  return fighting() && unseen.length > 0 && !actor()?.foe && button("play-unseen", "Play unseen foes", () => propose(unseen));
}

function throwButton(one) {
  const throws = now.outlook?.throws ?? [];
  const aim = (grenade) => begin(throwing(one.id, grenade));
  const choices = () => throws.map((grenade) => button(`throw-${grenade.manoeuvre}`, [grenade.name, html("small", {}, grenade.note)], () => aim(grenade)));
  return throws.length > 0 && button("grenade", "Throw", () => (throws.length > 1 ? update({ card: listCard("Throw", choices) }) : aim(throws[0])));
}

function turnOf(one) {
  const { chances = {}, walk = [], run = [], hindrances = [] } = now.outlook ?? {};
  const [likeliest] = Object.keys(chances).filter(figure).sort((a, b) => merit(chances[b]) - merit(chances[a]));
  const [canHit, canMove] = [Boolean(chances[likeliest]), walk.length + run.length > 0];
  const advice = [canHit && "Tap an enemy to attack.", canMove && (canHit ? "Drag to move." : "Drag the token, or tap a square, to move.")];
  return {
    title: referee ? `${one.name}'s turn` : `Your turn, ${one.name}`,
    hint: [!canHit && hindrances[0], ...advice].filter(Boolean).join(" "),
    yours: true,
    buttons: [
      referee && one.foe && button("play-turn", "Play this turn", () => propose(mayAct(one) ? [] : [one]), { class: !now.card && "primary" }),
      !(referee && one.foe) && button("attack", "Attack", () => tapFigure(likeliest), { class: !now.card && "primary", disabled: !likeliest }),
      throwButton(one),
      actions(one),
      endTurn(one),
    ],
  };
}

// Why a player whose character is down cannot act.
function plight() {
  const fallen = everyone().find((one) => own(one) && one.out);
  return fallen ? `${fallen.name} cannot act: ${joined([fallen.condition, fallen.effects], ", ").toLowerCase()}.` : "";
}

const lootLink = () => now.state.fight?.phase === "over" && everyone().some((one) => one.foe && one.out) && link("loot", "Loot", page.goods);

function waiting() {
  const up = figure(now.state.fight.turn);
  if (!up) return { title: "Nobody can act", buttons: [referee && command("pass-round", "Let a round pass", () => order("end-turn"))] };
  const down = everyone().some(own) && everyone().filter(own).every((one) => one.out);
  const hint = down ? plight() : "Wait for your turn. Tap anyone to see how they fare.";
  if (!referee) return { title: `${up.name}'s turn`, hint, buttons: [] };
  const takeOver = canActFor(up) && button("take-over", `Act for ${up.name}`, () => update({ chosen: up.id }));
  return { title: `${up.name}'s turn`, hint: "Waiting for the player.", buttons: [takeOver, endTurn(up)] };
}

function initiativeButtons() {
  const due = everyone().filter((one) => own(one) && now.state.fight.initiative_due.includes(one.id));
  const label = (one) => (due.length > 1 ? `Initiative: ${one.name}` : "Initiative");
  return due.map((one) => button(`initiative-${one.id}`, label(one), () => fightDialog("initiative", { who: one.id }), { class: "lit" }));
}

function beforeTheRound() {
  const { phase, round } = now.state.fight;
  const title = phase === "setup" ? "A fight is brewing" : `Round ${round}: waiting for initiative`;
  if (!referee) return { title, hint: phase === "setup" ? "You can still walk." : "", buttons: initiativeButtons() };
  const hasFoes = everyone().some((one) => one.foe && one.side !== "Party");
  const start = command("start", round ? "Roll the rest and go on" : "Roll initiative and start", () => order("start"), hasFoes ? PRIMARY : {});
  if (phase !== "setup") return { title, buttons: [start, button("real-start", "Real dice", () => fightDialog("roster"))] };
  return { title, hint: "Drag anyone to where they stand.", buttons: [link("add-foes", "Add foes", page.addFoes, !hasFoes), start] };
}

function decided() {
  const { winner } = now.state.fight;
  const acting = actor();
  return {
    title: winner ? `Last side standing: ${winner}` : "Nobody is left standing",
    hint: referee ? "" : `The ${page.refereeName} ends the fight.`,
    buttons: [referee && command("end-fight", "End the fight", () => order("end"), PRIMARY), acting && actions(acting), acting && endTurn(acting)],
  };
}

function exploring() {
  const [over, walker] = [now.state.fight?.phase === "over" && page.page === "fight", actor()];
  const title = over ? "The fight is over" : (now.state.map.name ?? walker?.name ?? "The map");
  if (onHexes()) return { title, hint: referee ? "Tap a hex to travel there." : `The ${page.refereeName} moves the party.`, buttons: [] };
  if (!referee && !walker) return { title, hint: plight(), buttons: [] };
  if (!referee) return { title, hint: "Drag your token, or tap a square, to walk.", buttons: [thingsHere(), actions(walker), lootLink()] };
  return {
    title,
    hint: over ? "To tend the wounded, tap whoever helps." : "Drag a token anywhere. Tap a door to work it.",
    buttons: [over && page.story && link("back-to-story", "Back to the story", page.story, true), "fights" in page && link("add-foes", "Set up a fight", page.addFoes, !over && page.page === "fight"),
      "fights" in page && !over && button("set-out", "Add a thing", () => begin(settingOut()))],
  };
}

function situation() {
  const { fight } = now.state;
  if (!fight || onHexes() || ["calm", "over"].includes(fight.phase)) return exploring();
  if (fight.decided && roundsRun()) return decided();
  if (!fighting()) return beforeTheRound();
  return actor() ? turnOf(actor()) : waiting();
}

// A player's character who is not yet in the fight, or on the map.
function latecomers() {
  const fightIsOn = ["setup", "initiative", "fighting"].includes(now.state.fight?.phase);
  return everyone().filter(own).map((one) => {
    if (fightIsOn && !one.in_fight) return command(`join-${one.id}`, `${one.name} joins the fight`, () => order("join", { who: [one.id] }), { class: "lit" });
    return !one.at && button(`bring-${one.id}`, `Place ${one.name}`, () => begin(placing(one.id)), { class: "lit" });
  });
}

let ridingOn;
let convoysOffered;

// The party's own vehicles, to travel in. The first is chosen until the referee says otherwise.
function drawConvoys() {
  const [list, convoys] = [byId("convoy"), now.state.map.convoys ?? []];
  list.parentElement.hidden = convoys.length === 0;
  byId("riding").parentElement.hidden ||= convoys.length > 0;
  if (convoysOffered === JSON.stringify(convoys)) return;
  convoysOffered = JSON.stringify(convoys);
  const options = [...convoys, { keys: [], name: "On foot" }];
  list.replaceChildren(...options.map(({ keys, name }) => html("option", { value: JSON.stringify(keys) }, name)));
}

export function drawBar() {
  const { title, hint = "", buttons, yours, warns } = now.task?.bar() ?? situation();
  const extras = now.task || onHexes() ? [] : [...latecomers(), unseenButton(), referee && "fights" in page && fightTools()];
  redraw(byId("bar-words"), html("b", {}, title), html("small", { class: warns && "bad" }, hint));
  redraw(byId("bar-buttons"), buttons, extras);
  stage.classList.toggle("yours", Boolean(yours));
  if (!referee) return;
  byId("riding").parentElement.hidden = !onHexes();
  drawConvoys();
  const vehicle = `${now.state.map.id} ${now.state.map.riding}`;
  if (ridingOn !== vehicle) byId("riding").value = now.state.map.riding ?? "";
  ridingOn = vehicle;
}
