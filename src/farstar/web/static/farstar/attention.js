// Getting someone's attention when the game waits for them. Whatever does so has its words in `data-summons`.
import { play } from "./sound.js";

const title = document.title;
const summonses = () => [...document.querySelectorAll("[data-summons]")].filter((one) => !one.closest("[hidden]"));
const keyOf = (one) => `${one.dataset.occasion ?? one.id} ${one.dataset.summons}`;
let known;

function flash() {
  const glow = Object.assign(document.createElement("div"), { className: "summons" });
  glow.addEventListener("animationend", () => glow.remove());
  document.body.append(glow);
}

// What was there when the page opened only marks the title, since the reader is looking already.
export function noticeSummons() {
  const all = summonses();
  const fresh = known && all.some((one) => !known.includes(keyOf(one)));
  known = all.map(keyOf);
  document.title = all.length ? `● ${all[0].dataset.summons} · ${title}` : title;
  if (!fresh) return;
  flash();
  play("summons");
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([120, 80, 120]);
}

document.addEventListener("DOMContentLoaded", noticeSummons);
