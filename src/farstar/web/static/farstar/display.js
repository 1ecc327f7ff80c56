// The table display, apart from its map: the last roll, the turn order kept in view, and a screen that stays awake.
import { tumble } from "./rolls.js";
import { fromHtml } from "./toasts.js";

const KEPT_ROLLS = 20;
const rolls = document.getElementById("rolls");
const isRoll = (entry) => entry.querySelector(".die");

// Only the first shows. The rest are kept for when it is undone.
function tidy() {
  for (const entry of [...rolls.children].filter((one) => !isRoll(one))) entry.remove();
  while (rolls.children.length > KEPT_ROLLS) rolls.lastElementChild.remove();
  const order = document.querySelector("#company ol");
  const current = order.querySelector(".current");
  if (current) order.scrollTo({ top: current.offsetTop - current.offsetHeight });
}

document.addEventListener("farstar:news", ({ detail: { log, revised } }) => {
  const fresh = log.map(({ html }) => fromHtml(html)).filter(isRoll);
  for (const entry of fresh) rolls.prepend(entry);
  if (fresh.length) tumble(fresh.at(-1));
  for (const [number, html] of Object.entries(revised)) rolls.querySelector(`[data-number="${number}"]`)?.replaceWith(fromHtml(html));
  tidy();
});
tidy();

const fullScreen = document.getElementById("full-screen");
fullScreen.hidden = !document.fullscreenEnabled;
fullScreen.addEventListener("click", () => document.documentElement.requestFullscreen());

// A browser allows this only over HTTPS or on the referee's own computer, and lets go when the tab is hidden.
const stayAwake = () => document.hidden || navigator.wakeLock?.request().catch(() => {});
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
