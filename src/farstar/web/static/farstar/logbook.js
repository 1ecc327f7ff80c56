// The log beside a table's pages: its entries, its drawer on a phone, unread whispers, and chat.
import { tumble } from "./rolls.js";
import { fromHtml, toastEntry } from "./toasts.js";
import { keep } from "./typing.js";

const KEPT_ENTRIES = 300;
const AIMING_MS = 400;
const FINGER_MS = 3000;
const byId = (id) => document.getElementById(id);
const [log, drawer, unread, composer] = ["log", "drawer", "unread", "composer"].map(byId);
const numbered = (number) => log.querySelector(`[data-number="${number}"]`);
let held = false;
let aiming;
let mouse = false;
let tapped = null;
let lifting;

function add({ log: entries, revised, gap }) {
  // The strip that holds an Undo stays under a pointer that is on it, or a finger that has just tapped it,
  // while new entries gather above.
  const under = tapped ?? (mouse ? log.querySelector(".meta:hover")?.parentElement.dataset.number : null);
  const top = () => numbered(under)?.querySelector(".meta").getBoundingClientRect().top;
  const before = top();
  if (gap) log.replaceChildren();
  for (const { html } of entries) log.prepend(fromHtml(html));
  if (entries.length && log.offsetParent) tumble(log.firstElementChild);
  for (const [number, html] of Object.entries(revised)) numbered(number)?.replaceWith(fromHtml(html));
  htmx.process(log);
  showUnread();
  if (top() !== undefined) {
    held ||= !log.scrollTop;
    log.scrollTop += top() - before;
  } else if (entries.length) pauseButtons();
  if (gap || (log.children.length > KEPT_ENTRIES && !log.scrollTop)) offerEarlier();
  if (entries.length) toastEntry(entries.at(-1).html);
  showLatest();
  const play = entries.some(({ number }) => numbered(number)?.querySelector(".line:not(.chat, .roll)"));
  log.dispatchEvent(new CustomEvent("farstar:logged", { detail: { play } }));
}

// A finger on its way to one entry's Undo must not land on another's that has just moved there.
function pauseButtons() {
  log.classList.add("moved");
  clearTimeout(aiming);
  aiming = setTimeout(() => log.classList.remove("moved"), AIMING_MS);
}

function release() {
  if (held) log.scrollTop = 0;
  held = false;
  tapped = null;
  log.classList.remove("tapped");
}

// A finger does not hover, so it is taken to linger for a while where it tapped.
function linger({ pointerType, target }) {
  if (pointerType === "mouse" || !target.closest(".meta")) return;
  tapped = target.closest(".entry").dataset.number;
  log.classList.add("tapped");
  clearTimeout(lifting);
  lifting = setTimeout(release, FINGER_MS);
}

function showLatest() {
  const line = log.querySelector(".line");
  if (!line) return;
  const parts = [...line.querySelectorAll("p b, .said")].map((part) => part.textContent).filter(Boolean);
  byId("latest").textContent = parts.join(line.querySelector(".speaker") ? ": " : " ");
}

function offerEarlier() {
  const kept = [...log.querySelectorAll(".entry")].slice(0, KEPT_ENTRIES / 2);
  const more = fromHtml('<li><button hx-target="closest li" hx-swap="outerHTML">Show earlier</button></li>');
  more.firstChild.setAttribute("hx-get", `${log.dataset.earlier}?until=${kept.at(-1).dataset.number - 1}`);
  log.replaceChildren(...kept, more);
  htmx.process(more);
}

// This device remembers the number of the last whisper that was read.
function unreadWhispers() {
  const read = Number(localStorage.getItem(unread.dataset.read));
  return [...log.querySelectorAll("[data-whisper]")].filter((entry) => Number(entry.dataset.number) > read);
}

function showUnread() {
  const whispers = unreadWhispers();
  for (const entry of whispers) entry.classList.add("new");
  unread.hidden = !whispers.length;
  unread.textContent = whispers.length === 1 ? "1 unread whisper" : `${whispers.length} unread whispers`;
}

function readWhispers() {
  const whispers = unreadWhispers();
  if (!whispers.length) return;
  localStorage.setItem(unread.dataset.read, whispers[0].dataset.number);
  showUnread();
  whispers.at(-1).scrollIntoView({ block: "nearest" });
}

function setDrawer(open) {
  drawer.ariaExpanded = open;
  release();
  if (open) readWhispers();
}

// The box is emptied at once, so that the next message can be typed. Messages go in order, and one that
// does not arrive, or is still waiting when the page is left, is put back.
const waiting = [];
let outbox = Promise.resolve();
let arrived = false;

function putBack(...texts) {
  const field = composer.elements.text;
  field.value = [...texts, field.value].join(" ").trim();
  keep(field);
}

async function sendNext() {
  if (!waiting.length) return;
  const text = waiting.shift();
  const source = composer.querySelector("button");
  arrived = false;
  composer.ariaBusy = true;
  await htmx.ajax("POST", composer.action, { source, values: { text }, swap: "none" }).catch(() => {});
  composer.ariaBusy = false;
  if (!arrived) putBack(text, ...waiting.splice(0));
}

function say(event) {
  event.preventDefault();
  const field = composer.elements.text;
  waiting.push(field.value);
  field.value = "";
  keep(field);
  outbox = outbox.then(sendNext);
}

export function openLogbook() {
  drawer.addEventListener("click", () => setDrawer(drawer.ariaExpanded !== "true"));
  unread.addEventListener("click", () => setDrawer(true));
  drawer.parentElement.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    setDrawer(false);
    drawer.focus();
  });
  log.addEventListener("pointerleave", ({ pointerType }) => pointerType === "mouse" && release());
  log.addEventListener("pointerover", ({ pointerType }) => (mouse = pointerType === "mouse"));
  log.addEventListener("pointerdown", linger);
  for (const name of ["wheel", "touchmove"]) log.addEventListener(name, () => (held = false), { passive: true });
  addEventListener("storage", showUnread);
  addEventListener("pagehide", () => waiting.length && putBack(...waiting.splice(0)));
  composer.addEventListener("submit", say);
  composer.addEventListener("farstar:done", () => (arrived = true));
  showLatest();
  showUnread();
  return { add };
}
