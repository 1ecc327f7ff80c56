// The referee takes the party across a map of hexes.
import { byId } from "../dom.js";
import { label, squareRing, straightLine } from "../draw/shapes.js";
import { everyone, sameSquare } from "../figures.js";
import { now, update } from "../now.js";
import { command, send } from "../table.js";
import { distance, joined } from "../words.js";
import { put } from "./placing.js";
import { cancelButton, finish } from "./task.js";

export function travelling(first) {
  const party = () => everyone().at(-1);
  const done = (accepted) => accepted && finish(task);
  const means = () => (byId("convoy").parentElement.hidden ? { riding: byId("riding").value } : { "vehicles[]": JSON.parse(byId("convoy").value) });
  const travel = () => send({ do: "travel", "at[]": task.to, ...means() }).then(done);

  function point(cell) {
    task.to = cell;
    update();
  }

  const task = {
    name: "travel",
    to: first,
    tap: (cell) => (sameSquare(cell, task.to) ? travel() : point(cell)),
    follow: point,
    marks() {
      const from = party()?.at;
      return [from && straightLine(from, task.to, "ruler"), squareRing(task.to), from && label(task.to, distance(from, task.to), "length", "above")];
    },
    bar: () => ({
      title: joined(["Travel", now.state.map.keys?.find((key) => sameSquare(key.at, task.to))?.name], " to "),
      hint: "Time passes, and something may happen on the way.",
      buttons: [
        command("go", "Travel here", travel, { class: "primary" }),
        party() && command("put", "Just put them here", () => put(party().id, task.to).then(done)),
        cancelButton(),
      ],
    }),
  };
  return task;
}
