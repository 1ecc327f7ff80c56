// Aiming a grenade at a square.
import { button } from "../dom.js";
import { blastCircle, label, squareRing, squares, straightLine } from "../draw/shapes.js";
import { figure, isEnemy, sameSquare } from "../figures.js";
import { update } from "../now.js";
import { squareBySquare } from "../prospects.js";
import { command, fightDialog, order, page } from "../table.js";
import { joined, percent } from "../words.js";
import { cancelButton, finish } from "./task.js";

export function throwing(id, { manoeuvre, name }, first = null) {
  const answers = squareBySquare(page.aim, { who: id, manoeuvre });
  let at = first;
  let shown = null;
  const expected = () => (shown = answers.known(at) ?? shown);

  function point(cell) {
    if (sameSquare(cell, at)) return;
    at = cell;
    task.refresh();
    update();
  }

  function catches() {
    const nameOf = (one) => (isEnemy(one, figure(id)) ? one.name : `${one.name} (${one.id === id ? "the thrower" : "a friend"})`);
    const caught = task.caught().sort((a, b) => isEnemy(a, figure(id)) - isEnemy(b, figure(id)));
    return `Catches ${caught.map(nameOf).join(", ") || "nobody in sight"}.`;
  }

  const task = {
    name: "throw",
    actor: id,
    takesEveryTap: true,
    tap: point,
    follow: point,
    // The mark can be dragged. Anywhere else, the map pans.
    grab: (cell) => sameSquare(cell, at),
    drag: point,
    drop: point,
    refresh: () => at && answers.about(at),
    caught: () => (expected()?.caught ?? []).map(figure).filter(Boolean),
    marks() {
      const aim = expected();
      if (!at) return [];
      if (!aim || aim.refusal) return [squareRing(at, aim ? "refused" : "")];
      const chance = aim.chance !== null && label(at, percent(aim.chance), "chance", "above");
      return [squares(aim.area, "blast"), blastCircle(at, aim.area), straightLine(figure(id).at, at, "throw"), squareRing(at), chance];
    },
    bar() {
      const [aim, ready] = [expected(), answers.known(at) && !answers.known(at).refusal];
      const toss = () => order("act", { actor: id, manoeuvre, at }).then((accepted) => accepted && finish(task));
      const options = () => {
        fightDialog("act", { who: id, manoeuvre, at });
        finish(task);
      };
      return {
        title: joined([name, aim && !aim.refusal && [aim.chance !== null && percent(aim.chance), aim.damage]]),
        hint: aim ? aim.refusal || catches() : "Tap the square to aim at.",
        warns: task.caught().some((one) => !isEnemy(one, figure(id))),
        buttons: [
          command("throw", "Throw", toss, { class: "primary", disabled: !ready }),
          button("throw-options", "Options", options, { disabled: !at }),
          cancelButton(),
        ],
      };
    },
  };
  task.refresh();
  return task;
}
