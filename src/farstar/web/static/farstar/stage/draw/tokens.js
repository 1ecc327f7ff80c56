// The tokens on the map.
import { byId, classes, redraw, svg } from "../dom.js";
import { actor, everyone, figure, isEnemy, onHexes, roundsRun } from "../figures.js";
import { centreOf } from "../ground.js";
import { now } from "../now.js";
import { referee } from "../table.js";
import { facts, joined } from "../words.js";
import { face } from "./faces.js";

function token(one, acting, caught, beneath) {
  const held = now.held?.id === one.id;
  // Those who share a square are fanned out a little.
  const [x, y] = held ? now.held.point : centreOf(now.state, one.at).map((place) => place + Math.min(beneath, 2) * 0.12);
  const up = one.id === (acting?.id ?? (roundsRun() ? now.state.fight.turn : null));
  const inBlast = caught.includes(one.id);
  const kind = classes({
    token: true,
    held,
    up,
    movable: referee || one.id === acting?.id,
    targeted: now.card?.target === one.id,
    caught: inBlast,
    friend: inBlast && !isEnemy(one, figure(now.task.actor)),
  });
  return svg("g", { id: `token-${one.id}`, class: kind, "data-at": one.at, transform: `translate(${x} ${y}) scale(${onHexes() ? 0.007 : 0.01})` },
    svg("title", {}, joined([one.name, facts(one)])),
    svg("circle", { class: "halo", r: 54 }),
    face(one));
}

export function drawTokens() {
  const [acting, crowds] = [actor(), new Map()];
  const caught = (now.task?.caught?.() ?? []).map((one) => one.id);
  // The fallen lie beneath those who stand.
  const placed = everyone().filter((one) => one.at).sort((a, b) => b.out - a.out);
  redraw(byId("tokens"), placed.map((one) => {
    const beneath = crowds.get(`${one.at}`) ?? 0;
    crowds.set(`${one.at}`, beneath + 1);
    return token(one, acting, caught, beneath);
  }));
}
