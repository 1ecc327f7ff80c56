// The tools at the map's edge.
import { board, zoom } from "../camera.js";
import { button, byId, html } from "../dom.js";
import { onHexes } from "../figures.js";
import { showWhatMatters } from "../framing.js";
import { now, update } from "../now.js";
import { command, send } from "../table.js";
import { measuring } from "../tasks/measuring.js";
import { pinging, uncovering } from "../tasks/pointing.js";
import { begin, finish } from "../tasks/task.js";
import { closeCard, listCard } from "./card.js";

function take(task) {
  begin(task);
  board.focus({ preventScroll: true });
}

function fogButtons() {
  const bySight = now.state.map.fog === "sight";
  const all = (hide) => () => send({ do: "uncover", hide }).then(closeCard);
  return [html("p", { class: "chips" },
    button("fog-reveal", "Reveal a part", () => take(uncovering(false))),
    button("fog-hide", "Hide a part", () => take(uncovering(true))),
    command("fog-reveal-all", "Reveal all", all(false)),
    command("fog-hide-all", "Hide all", all(true)),
    !onHexes() && command("fog-mode", bySight ? "Lift fog only by hand" : "Lift fog as the party sees", () => send({ do: "fog", fog: bySight ? "manual" : "sight" })))];
}

const fogWords = () => `Players cannot see the shaded ground. It lifts ${now.state.map.fog === "sight" ? "as the party sees" : "only by your hand"}.`;
const toggle = (name, start) => () => (now.task?.name === name ? finish() : start());

const TOOLS = {
  in: () => zoom(1.4),
  out: () => zoom(1 / 1.4),
  centre: () => showWhatMatters(),
  ruler: toggle("ruler", () => take(measuring())),
  ping: toggle("ping", () => take(pinging())),
  fog: toggle("fog", () => update({ task: null, card: listCard("Fog", fogButtons, fogWords) })),
};

export function listenToTools() {
  for (const [name, use] of Object.entries(TOOLS)) byId(`tool-${name}`)?.addEventListener("click", use);
}

export function drawTools() {
  for (const name of ["ruler", "ping", "fog"]) byId(`tool-${name}`)?.setAttribute("aria-pressed", now.task?.name === name);
  byId("tool-keys")?.toggleAttribute("hidden", !now.state.map.keys?.length);
  byId("tool-walls")?.toggleAttribute("hidden", now.state.map.kind !== "picture");
}
