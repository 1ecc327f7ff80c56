// Who is on the stage, and whom this seat acts for.
import { now } from "./now.js";
import { page, referee } from "./table.js";

export const sameSquare = (one, other) => Boolean(one && other) && one[0] === other[0] && one[1] === other[1];
export const figure = (id) => (now.state.figures[id] ? { id, ...now.state.figures[id] } : null);
export const everyone = () => Object.keys(now.state.figures).map(figure);
export const onHexes = () => now.state.map.kind === "wilderness";
export const fighting = () => now.state.fight?.phase === "fighting" && !onHexes();
export const roundsRun = () => ["initiative", "fighting"].includes(now.state.fight?.phase) && !onHexes();
export const own = (one) => !referee && one.seat === page.seat;
export const mayAct = (one) => fighting() && now.state.fight.may_act.includes(one.id);
export const isEnemy = (one, other) => one.side !== other.side;

// Of several on one square, the one who is standing.
export function figureAt(cell) {
  const there = everyone().filter((one) => sameSquare(one.at, cell));
  return there.find((one) => !one.out) ?? there[0] ?? null;
}

// The referee may act out of turn for anyone who still has one.
export function canActFor(one) {
  if (!roundsRun()) return own(one) && !one.out && !onHexes();
  if (!referee) return own(one) && mayAct(one);
  return fighting() && one.in_fight && !one.out && !now.state.fight.done.includes(one.id);
}

// A player's turn is left to that player, unless the referee takes it over.
export function actor() {
  const chosen = figure(now.chosen);
  if (chosen && canActFor(chosen)) return chosen;
  const candidates = fighting() ? now.state.fight.may_act.map(figure).filter(Boolean) : everyone();
  return candidates.find((one) => canActFor(one) && (!referee || one.seat === page.seat)) ?? null;
}
