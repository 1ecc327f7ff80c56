// What can be done with a door.
import { button, html } from "../dom.js";
import { door, doorWords } from "../draw/doors.js";
import { openThing } from "../draw/things.js";
import { actor, fighting } from "../figures.js";
import { command, page, referee, send } from "../table.js";
import { closeCard } from "./card.js";
import { moveHere } from "./figure_card.js";

// A player's character goes to the door first, if it must.
export const workDoor = (id, state) => send({ do: "door", door: id, state, by: referee ? "" : (actor()?.id ?? "") });

function buttons({ id, at, ends, state, secret }) {
  const done = (accepted) => accepted && closeCard();
  const set = (name, label, to) => command(`door-${name}`, label, () => workDoor(id, to).then(done));
  const swing = state === "open" ? set("close", "Close it", "closed") : set("open", "Open it", "open");
  const through = state === "open" && !ends && moveHere(at);
  const work = "fights" in page && !secret && button("door-work", "Pick, force or break it", () => openThing(`door:${id}`));
  if (!referee) return actor() ? [swing, through, work] : [];
  return [
    swing,
    state === "locked" ? set("unlock", "Unlock it", "closed") : set("lock", "Lock it", "locked"),
    secret && command("door-reveal", "Reveal it", () => send({ do: "uncover", "at[]": at }).then(done)),
    through,
    work,
  ];
}

function about({ secret }) {
  if (referee) return secret ? "The players see a wall." : "";
  if (!actor()) return fighting() ? "It is not your turn." : "";
  return fighting() ? `Getting to it uses ${actor().name}'s movement.` : "";
}

export function doorCard(id) {
  return {
    at: () => door(id)?.at,
    content: () => door(id) && { title: doorWords(door(id)), about: about(door(id)), body: [html("p", { class: "chips" }, buttons(door(id)))] },
  };
}
