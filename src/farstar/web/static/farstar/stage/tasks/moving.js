// Moving by the rules. A tap shows the path and a second one takes it; a dragged token goes when it is dropped.
import { label, pathLine, squareRing } from "../draw/shapes.js";
import { everyone, fighting, figure, sameSquare } from "../figures.js";
import { now, update } from "../now.js";
import { squareBySquare } from "../prospects.js";
import { command, order, page, referee, send } from "../table.js";
import { joined } from "../words.js";
import { put } from "./placing.js";
import { cancelButton, finish } from "./task.js";

export function moving(id) {
  const answers = squareBySquare(page.prospects, { who: id });
  let shown = null;
  // The last answer stays up until the next one comes, so that nothing flickers under a finger.
  const answer = () => (shown = task.to ? (answers.known(task.to) ?? shown) : null);
  const length = (move) => `${move.distance} ${now.state.map.unit}`;

  function point(cell) {
    const to = sameSquare(cell, figure(id).at) ? null : cell;
    if (sameSquare(to, task.to)) return;
    task.to = to;
    task.refresh();
    update();
  }

  async function go(at = task.to) {
    const sent = referee ? order("act", { actor: id, manoeuvre: "move", at }) : send({ do: "token", token: id, "at[]": at });
    if (await sent) finish(task);
  }

  // It is shown before it is done if it is refused, or if an enemy would have a say in it.
  async function goUnless(needsThought) {
    const to = task.to;
    const move = (await answers.about(to))?.move;
    if (now.task === task && to === task.to && !move?.refusal && !(move && needsThought(move))) await go(to);
  }
  const provokes = (move) => everyone().some((one) => one.id !== id && move.notes.some((note) => note.includes(one.name)));

  const task = {
    name: "move",
    actor: id,
    to: null,
    tap: (cell) => (sameSquare(cell, task.to) ? goUnless(() => false) : point(cell)),
    drag: point,
    follow: point,
    drop(cell) {
      point(cell);
      return task.to ? goUnless(provokes) : finish(task);
    },
    refresh() {
      if (sameSquare(task.to, figure(id).at)) finish(task);
      else if (task.to) answers.about(task.to);
    },
    // The chances from where it would stand.
    chances: () => (answer()?.move && !answer().move.refusal ? answer().chances : null),
    marks() {
      const move = answer()?.move;
      if (!task.to) return [];
      if (!move || move.refusal) return [squareRing(task.to, move ? "refused" : "")];
      const running = now.outlook?.run.some((at) => sameSquare(at, move.path.at(-1)));
      return [pathLine(move.path, running ? "run" : ""), squareRing(task.to), label(task.to, length(move), "length", "above")];
    },
    bar() {
      const [move, { name }] = [answer()?.move, figure(id)];
      const anyway = referee && command("put", "Put there anyway", () => put(id, task.to).then(() => finish(task)));
      if (move?.refusal) return { title: `${name} cannot go there`, hint: move.refusal, buttons: [anyway, cancelButton()] };
      const how = now.held ? "Let go to move." : "Tap the square again to go.";
      return {
        title: move ? `${name} ${fighting() ? "moves" : "walks"} ${length(move)}` : `Where does ${name} go?`,
        hint: joined(move?.notes ?? []) || (task.to ? how : "Pick a square."),
        buttons: [command("go", "Move here", () => go(), { class: "primary", disabled: !task.to }), cancelButton()],
      };
    },
  };
  return task;
}
