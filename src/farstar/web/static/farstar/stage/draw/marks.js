// What lies on the ground, and what is written above the tokens.
import { byId, redraw } from "../dom.js";
import { actor, figure, figureAt } from "../figures.js";
import { now } from "../now.js";
import { merit } from "../prospects.js";
import { chanceWords } from "../words.js";
import { dots, label, outline, squareRing, squares, straightLine } from "./shapes.js";

function reach() {
  if (!now.outlook || now.card?.marks || (now.task && now.task.name !== "move")) return [];
  return ["run", "walk"].flatMap((pace) => [squares(now.outlook[pace], pace), dots(now.outlook[pace], "rim"), dots(now.outlook[pace], pace)]);
}

const areas = () => now.state.areas.flatMap((area) => [squares(area.squares, area.kind), outline(area.squares, area.kind)]);

function areaNames() {
  const words = ({ name, rounds }) => (rounds ? `${name} · ${rounds}` : name);
  return now.state.areas.filter((area) => area.at).map((area) => label(area.at, words(area), `small ${area.kind}`));
}

// A plate that lay on a neighbour would be read as the neighbour's.
function freeSide([x, y]) {
  if (!figureAt([x, y - 1])) return "above";
  return figureAt([x, y + 1]) ? "on" : "below";
}

// The chance on each enemy and, while a move is weighed, whether it would rise or fall.
function chances() {
  if (!now.outlook || now.card?.marks || (now.task && now.task.name !== "move")) return [];
  const [here, there] = [now.outlook.chances, now.task?.chances?.()];
  return Object.keys(here).filter((id) => figure(id)?.at).map((id) => {
    const [before, after, { at }] = [here[id], (there ?? here)[id], figure(id)];
    const change = Math.sign(merit(after) - merit(before));
    if (!after && !change) return null;
    const text = after ? `${["▼", "", "▲"][change + 1]}${chanceWords(after)}` : "no shot";
    const plate = label(at, text, `chance ${["worse", "", "better"][change + 1]}`, freeSide(at));
    plate.dataset.on = id;
    return plate;
  });
}

function lineOfFire() {
  const [from, to] = [actor()?.at, figure(now.card?.target)?.at];
  return from && to && straightLine(from, to, "fire");
}

export function drawMarks() {
  const marks = [...(now.task?.marks() ?? []), ...(now.card?.marks?.() ?? [])].filter(Boolean);
  const plates = marks.filter((mark) => mark.matches(".plate"));
  redraw(byId("areas"), areas(), reach());
  redraw(byId("marks"), lineOfFire(), marks.filter((mark) => !plates.includes(mark)));
  redraw(byId("plates"), areaNames(), chances(), plates, now.cursor && squareRing(now.cursor, "cursor"));
}
