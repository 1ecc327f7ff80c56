// What the camera shows unasked: the fight, or one's own character, at a size for fingers.
import * as camera from "./camera.js";
import { actor, everyone, figure, isEnemy, onHexes, own, roundsRun } from "./figures.js";
import { now } from "./now.js";
import { referee } from "./table.js";
import { squaresApart } from "./words.js";

// In pixels to a square: the least that can be played, and what leaves room to look around.
const SMALLEST = 26;
const ROOMY = 38;
let last = {};

function hero() {
  const placed = everyone().filter((one) => one.at);
  const candidates = [actor(), placed.find(own), figure(now.state.fight?.turn), placed.find((one) => !one.foe), placed[0]];
  return candidates.find((one) => one?.at);
}

function knownCorners() {
  const { width, height, known } = now.state.map;
  const [left, top, right, bottom] = (!referee && known) || [0, 0, width - 1, height - 1];
  return [[left, top], [right, bottom]];
}

// All the known ground if that fits. Otherwise the hero, with as many others as fit: enemies first, and the nearest.
export function showWhatMatters({ atOnce = false, centre = hero() } = {}) {
  const corners = knownCorners();
  const inAFight = now.state.fight && now.state.fight.phase !== "over" && !onHexes();
  if (!centre || camera.scaleFor(corners) >= (inAFight ? ROOMY * 0.85 : SMALLEST)) return camera.frame(corners, { atOnce });
  const rank = (one) => squaresApart(centre.at, one.at) + (isEnemy(one, centre) && !one.out_of_sight ? 0 : 1000);
  const cells = [centre.at];
  for (const { at } of everyone().filter((one) => one.at && !one.out).sort((a, b) => rank(a) - rank(b))) {
    if (camera.scaleFor([...cells, at]) >= SMALLEST) cells.push(at);
  }
  return camera.frame(cells, { scale: Math.min(camera.scaleFor(cells), ROOMY), within: corners, atOnce });
}

function nearestEnemy(acting) {
  const far = (one) => squaresApart(acting.at, one.at);
  return everyone().filter((one) => one.at && !one.out && isEnemy(one, acting)).sort((a, b) => far(a) - far(b)).slice(0, 1);
}

// After a change at the table. The view stays where it was put, unless it would miss what has just happened.
export function follow() {
  const [{ map, fight }, acting, before] = [now.state, actor(), last];
  const foes = everyone().filter((one) => one.foe && one.at && !one.out);
  last = { map: map.id, actor: acting?.id, at: `${acting?.at}`, hero: `${hero()?.at}`, round: fight?.round, foes: foes.map((one) => one.id) };
  if (map.id !== before.map) return showWhatMatters({ atOnce: true });
  if (now.held || now.card) return null;
  const newTurn = acting?.at && (last.actor !== before.actor || last.round !== before.round);
  const newcomers = foes.filter((one) => !before.foes.includes(one.id));
  if ([...newcomers, ...(newTurn ? [acting, ...nearestEnemy(acting)] : [])].some((one) => !camera.inView(one.at))) return showWhatMatters();
  // As when the story moves the party to another room.
  if (!acting && !roundsRun() && last.hero !== before.hero && hero() && !camera.inView(hero().at)) return showWhatMatters();
  return acting?.at && !newTurn && last.at !== before.at ? camera.keepInView(acting.at) : null;
}

export function startAfresh() {
  last = {};
}
