// How the stage puts things.
import { centreOf } from "./ground.js";
import { now } from "./now.js";

const POSTURES = JSON.parse(document.getElementById("stage-postures").textContent);

export const percent = (chance) => `${Math.round(chance * 100)}%`;
export const chanceWords = ({ chance, charge }) => `${charge ? "»" : ""}${percent(chance)}`;
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const joined = (parts, between = " · ") => parts.flat().filter(Boolean).join(between);
export const postureOf = (one) => POSTURES[one.stance] ?? "";

export function squaresApart(from, to) {
  const [[x1, y1], [x2, y2]] = [centreOf(now.state, from), centreOf(now.state, to)];
  return Math.hypot(x2 - x1, y2 - y1);
}

function hexesApart([x1, y1], [x2, y2]) {
  const [across, down] = [x2 - x1, y2 - (x2 >> 1) - (y1 - (x1 >> 1))];
  return Math.max(Math.abs(across), Math.abs(down), Math.abs(across + down));
}

// In a straight line, or counted in hexes, in the game's unit.
export function distance(from, to) {
  const { kind, metres, per_metre: perMetre, unit } = now.state.map;
  const far = (kind === "wilderness" ? hexesApart : squaresApart)(from, to) * metres;
  return kind === "wilderness" && metres >= 500 ? `${Math.round(far / 100) / 10} km` : `${Math.round(far * perMetre)} ${unit}`;
}

// How a figure is faring, as far as this seat knows.
export function facts(one) {
  const health = one.full_health ? `${one.health} of ${one.full_health}` : "";
  const unseen = one.hidden ? "hidden" : one.out_of_sight && one.at ? "out of the party's sight" : "";
  return [one.condition, health, unseen, postureOf(one), ...one.effects].filter(Boolean);
}
