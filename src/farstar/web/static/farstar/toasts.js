// Brief messages at the foot of the screen.
import { tumble } from "./rolls.js";

const SHOWN_MS = 6000;
const shown = new Set();

export function toast(element) {
  const tray = document.getElementById("toasts");
  tray.replaceChildren(element);
  // A tap puts it away, and must not reach the button that it covers.
  element.addEventListener("click", () => element.remove());
  setTimeout(() => element.remove(), SHOWN_MS);
}

export function fromHtml(html) {
  const holder = document.createElement("template");
  holder.innerHTML = html;
  return holder.content.firstElementChild;
}

function logInSight() {
  const log = document.getElementById("log");
  const box = log?.getBoundingClientRect();
  return box?.height && box.top >= 0 && box.top <= innerHeight - 120 && !log.scrollTop && document.querySelector("#stream.on");
}

// An entry can arrive both as the reply to a command and on the stream.
export function toastEntry(html) {
  const entry = fromHtml(html);
  if (!entry || shown.has(entry.dataset.number) || logInSight()) return;
  shown.add(entry.dataset.number);
  toast(tumble(entry));
}
