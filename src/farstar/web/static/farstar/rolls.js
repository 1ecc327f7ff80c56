// A roll that has just been made: its dice tumble, and then show how it went.
import { play } from "./sound.js";

const heard = new Set();

// An entry can be shown twice, as a toast and in the log, but is heard once.
export function tumble(entry) {
  const { number } = entry.dataset;
  if (!entry.querySelector(".die")) return entry;
  entry.classList.add("rolling");
  entry.addEventListener("animationend", ({ animationName }) => animationName === "afterglow" && entry.classList.remove("rolling"));
  if (!heard.has(number)) play(entry.querySelector(".won") ? "won" : entry.querySelector(".lost, .struck") ? "lost" : "rolled");
  heard.add(number);
  return entry;
}
