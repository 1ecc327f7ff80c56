// Tasks that do one plain thing to the square that is tapped.
import { ping, send } from "../table.js";
import { cancelButton, finish } from "./task.js";

const pointing = (name, tap, title, hint, way) => ({
  name,
  takesEveryTap: true,
  tap,
  marks: () => [],
  bar: () => ({ title, hint, buttons: [cancelButton(way)] }),
});

function pingOnce(cell) {
  ping(cell);
  finish();
}

export const pinging = () => pointing("ping", pingOnce, "Ping", "Tap a square to show it to everyone. A long press does it too.");

export const uncovering = (hide) =>
  pointing(
    "fog",
    (cell) => send({ do: "uncover", "at[]": cell, hide }),
    hide ? "Hide from the players" : "Reveal to the players",
    "Tap a room or a stretch of ground.",
    "Done",
  );
