// Putting a token on a square, as the referee may with anyone, and a player with a character who has none yet.
import { squareRing } from "../draw/shapes.js";
import { figure, sameSquare } from "../figures.js";
import { update } from "../now.js";
import { referee, send } from "../table.js";
import { cancelButton, finish } from "./task.js";

export const put = (id, at) => send({ do: "token", token: id, "at[]": at });

export function placing(id) {
  const { name } = figure(id);
  let over = null;

  function point(cell) {
    over = cell;
    update();
  }

  const task = {
    name: "place",
    takesEveryTap: true,
    async tap(cell) {
      if (sameSquare(cell, figure(id)?.at) || (await put(id, cell))) finish(task);
    },
    hover: point,
    drag: point,
    drop: (cell) => task.tap(cell).then(() => finish(task)),
    marks: () => (over ? [squareRing(over)] : []),
    bar: () => ({
      title: `Where does ${name} stand?`,
      hint: referee ? "Pick any square. Walls and turns do not count." : "Pick a square near your friends.",
      buttons: [cancelButton()],
    }),
  };
  return task;
}
