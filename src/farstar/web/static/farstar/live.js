// The page's one stream. It is closed while the tab is hidden, since a browser allows only six to a server.
// Where a tunnel holds the stream back, the page polls instead: see `table/live.py`.
import { noticeSummons } from "./attention.js";
import { refresh } from "./controls.js";
import { openLogbook } from "./logbook.js";
import { soundIsOn } from "./sound.js";

const SILENCE_MS = 25000;
const FIRST_BEAT_MS = 3000;
const RETRY_MS = 1500;
const lamp = document.getElementById("stream");
const logbook = document.getElementById("log") && openLogbook();
let seen = lamp.dataset.seen;
const remote = location.protocol === "https:";
let polling = sessionStorage.getItem("polling") === "yes";
let source;
let timer;
let pressed = false;
const waiting = new Map();

function light(on) {
  lamp.className = `lamp ${on ? "on" : "off"}`;
  lamp.textContent = on ? "Live" : "Offline. Trying to reconnect";
}

function disconnect() {
  source?.close();
  clearTimeout(timer);
}

function lost() {
  disconnect();
  light(false);
  timer = setTimeout(connect, RETRY_MS);
}

// Wi-Fi can vanish without closing anything, so silence counts as a lost connection. Or it may be a tunnel's doing.
function silent() {
  if (polling || !remote) return lost();
  polling = true;
  sessionStorage.setItem("polling", "yes");
  return connect();
}

function heard() {
  light(true);
  clearTimeout(timer);
  timer = setTimeout(silent, SILENCE_MS);
}

function connect() {
  listen("");
}

function listen(ticket) {
  disconnect();
  // A remote player is often in another window, and has asked for a chime. Proxies have no limit of six.
  if (document.hidden && !(remote && soundIsOn())) return;
  source = new EventSource(`${lamp.dataset.stream}&seen=${seen}${polling ? `&poll=${ticket}` : ""}`);
  timer = setTimeout(silent, remote && !polling ? FIRST_BEAT_MS : SILENCE_MS);
  source.addEventListener("beat", heard);
  source.addEventListener("again", ({ data }) => listen(data));
  // The page that asked for a deletion is on its way to the bin already.
  source.addEventListener("gone", () => document.querySelector("[hx-post$='/delete'].htmx-request") || location.reload());
  source.onerror = lost;
  source.onmessage = (message) => {
    heard();
    seen = message.lastEventId;
    show(JSON.parse(message.data));
  };
}

function redraw() {
  if (pressed) return;
  for (const [name, html] of waiting) {
    const panel = document.getElementById(name);
    const opened = [...panel.querySelectorAll("details[id][open]")].map((details) => details.id);
    htmx.swap(panel, html, { swapStyle: "innerHTML", settleDelay: 0 });
    for (const id of opened) document.getElementById(id)?.setAttribute("open", "");
  }
  waiting.clear();
  noticeSummons();
}

function show({ panels, stage, ...news }) {
  if (stage) document.dispatchEvent(new CustomEvent("farstar:feed", { detail: stage }));
  for (const [name, html] of Object.entries(panels)) waiting.set(name, html);
  redraw();
  logbook?.add(news);
  document.dispatchEvent(new CustomEvent("farstar:news", { detail: news }));
  refresh();
}

// A button redrawn between press and release would swallow the tap.
addEventListener("pointerdown", () => (pressed = true));
for (const name of ["pointerup", "pointercancel", "blur"]) {
  addEventListener(name, () => setTimeout(() => { pressed = false; redraw(); }, 30));
}
// By then the page's other modules have run, so that none misses the first message.
document.addEventListener("DOMContentLoaded", () => {
  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("offline", lost);
  addEventListener("pagehide", disconnect);
  connect();
});
