// The things that stand on the map. A door's lock is drawn by its door.
import { byId, classes, redraw, svg } from "../dom.js";
import { now } from "../now.js";
import { openDialog, page, referee } from "../table.js";
import { actor } from "../figures.js";

const SPENT = ["switched off", "wrecked", "broken", "open", "unlocked", "blown open", "defused", "followed", "analyzed"];
const DANGER = ["armed", "alarm ringing", "live"];

const onADoor = (one) => one.kind === "lock" && Object.values(now.state.doors).some((door) => `${door.at}` === `${one.at}`);
const things = () => Object.entries(now.state.things).map(([key, one]) => ({ key, ...one })).filter((one) => !onADoor(one));
const worker = () => (referee ? "" : (actor()?.id ?? ""));

export const thingAt = (cell) => things().find((one) => `${one.at}` === `${cell}`);
export const openThing = (key) => openDialog(page.thing, { key, who: worker() });
export const lookAround = () => openDialog(page.around, { who: actor()?.id ?? "" });

function drawn({ key, at: [x, y], kind, name, status, found }) {
  const look = classes({ "map-thing": true, spent: SPENT.includes(status), danger: DANGER.includes(status), unfound: !found });
  return svg("g", { class: look, "data-thing": key, transform: `translate(${x + 0.5} ${y + 0.5})` },
    svg("title", {}, status ? `${name}: ${status}` : name),
    status === "armed" && svg("rect", { x: -1.5, y: -1.5, width: 3, height: 3 }),
    svg("circle", { r: 0.4 }),
    svg("use", { href: `${page.thingIcons}#${kind}`, transform: "translate(-0.27 -0.27) scale(0.0225)" }));
}

let shown;

export function drawThings() {
  if (shown === now.state) return;
  shown = now.state;
  redraw(byId("map-things"), things().map(drawn));
}
