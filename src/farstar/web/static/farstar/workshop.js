// The workshop's pages: each answer is saved by itself, so that two tabs never write over each other.
import { BOXES, pick, workshop } from "./answers.js";
import { busy, choose, discard, flush, resume, sentWhole, soon } from "./saving.js";

const ODDS_PAUSE_MS = 1200;
const byId = (id) => document.getElementById(id);

// Arrow keys change a closed list at each press, so by keyboard a choice waits for Enter.
let arrowing = false;
document.addEventListener("pointerdown", () => (arrowing = false));
document.addEventListener("keydown", ({ key, target }) => {
  arrowing = !["Enter", "Tab"].includes(key);
  if (!arrowing && target.matches("[data-adds]") && target.value) target.dispatchEvent(new Event("input", { bubbles: true }));
});
document.addEventListener("keyup", () => (arrowing = false));

document.addEventListener("input", ({ target }) => {
  if (target.matches("textarea")) grow(target);
  if (target.matches("[data-adds]")) {
    if (arrowing || !target.value) return;
    pick(target, target.value);
  }
  const box = target.closest(BOXES);
  // What was understood of a new table no longer holds.
  if (!box) return target.form?.querySelector(".question")?.replaceChildren();
  soon(box, target);
  const mirror = ["name", "title"].includes(box.dataset.field) && document.querySelector(`[data-mirrors=${target.name}]`);
  if (mirror) mirror.textContent = target.value;
});

document.addEventListener("change", ({ target }) => target.closest("[data-spreads]") && flush());

// A choice in a form is sent with that form. One beneath a single field is sent with that field's draft.
document.addEventListener("click", async ({ target }) => {
  const box = target.closest(BOXES);
  if (target.matches("[data-discard]")) {
    await discard(target.dataset.discard);
    if (box) drawAgain();
  } else if (target.matches(".answer [name=choice]") && (await choose(box, target.value))) {
    drawAgain();
  }
});

function drawAgain() {
  const { home, query } = workshop().dataset;
  htmx.ajax("GET", `${home}?${query}&again`, { source: workshop(), target: "#workshop", select: "#workshop", swap: "outerHTML" });
}

// A button that can destroy something says how its page last saw that thing.
document.addEventListener("htmx:configRequest", ({ detail: { elt, parameters } }) => {
  if (elt.dataset.stamp) parameters.stamp = elt.dataset.stamp;
});
// A form that has done its work is no longer a draft.
document.addEventListener("htmx:beforeOnLoad", ({ detail: { elt, xhr } }) => {
  if (!elt.matches("#workshop form") || xhr.status !== 200 || xhr.getResponseHeader("Farstar-Not-Done")) return;
  elt.dispatchEvent(new CustomEvent("farstar:done", { bubbles: true }));
  if (elt.matches(BOXES)) sentWhole(elt);
});

function grow(area) {
  if (area.scrollHeight > area.clientHeight) area.style.height = `${area.scrollHeight + 4}px`;
}

// Buttons and links wait for what has been typed.
document.addEventListener("htmx:confirm", (event) => {
  if (!busy()) return;
  event.preventDefault();
  const { elt, issueRequest } = event.detail;
  // The save brings a new Undo, which is the one that was meant.
  flush().then(() => (elt.isConnected ? issueRequest(false) : byId(elt.id)?.click()));
});
document.addEventListener("click", (event) => {
  const drawn = event.target.closest("#flow [data-part]")?.dataset.part;
  const link = event.target.closest("a[href^='/']");
  if (drawn) flush().then(() => location.assign(`${workshop().dataset.home}?part=${drawn}`));
  if (!link || !busy() || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  flush().then(() => (link.isConnected ? link.click() : location.assign(link.href)));
});

let asking;
let timer;
async function odds() {
  const party = byId("party");
  if (!party) return;
  asking?.abort();
  const panel = byId("odds");
  localStorage.setItem(workshop().dataset.home, party.value);
  if (!party.value) return panel.replaceChildren();
  if (!panel.hasChildNodes()) panel.textContent = "Working out the odds…";
  panel.ariaBusy = true;
  asking = new AbortController();
  try {
    const reply = await fetch(`${workshop().dataset.home}/odds?table=${party.value}&${workshop().dataset.query}`, { signal: asking.signal, headers: { "HX-Request": "true" } });
    panel[reply.ok ? "innerHTML" : "textContent"] = await reply.text();
  } catch (error) {
    if (error.name === "AbortError") return;
    panel.textContent = "Farstar cannot be reached.";
  }
  panel.ariaBusy = false;
}

// Only the answer to the latest asking is shown. If there is none, the next save asks again.
let reviews = 0;
async function review() {
  const asked = ++reviews;
  const reply = await fetch(`${workshop().dataset.home}/review`, { headers: { "HX-Request": "true" } }).catch(() => null);
  if (!reply?.ok) return;
  const pieces = new DOMParser().parseFromString(await reply.text(), "text/html").body.children;
  if (asked === reviews) for (const piece of [...pieces]) byId(piece.id)?.replaceWith(piece);
}

document.addEventListener("farstar:saved", () => {
  review();
  clearTimeout(timer);
  timer = setTimeout(odds, ODDS_PAUSE_MS);
});

// Only a campaign of the chosen game can be the party.
function offerParties() {
  const form = byId("generate")?.elements;
  for (const option of form?.party.querySelectorAll("[data-system]") ?? []) {
    option.hidden = option.disabled = option.dataset.system !== form.system.value;
    if (option.selected && option.hidden) form.party.value = "";
  }
}
document.addEventListener("change", ({ target }) => (target.id === "party" ? odds() : offerParties()));

function opened() {
  const { home, query, arrived } = workshop().dataset;
  history.replaceState(null, "", `${home}?${query}`);
  reviews++;
  resume();
  for (const area of document.querySelectorAll("textarea")) grow(area);
  const party = byId("party");
  if (party) {
    party.value = party.dataset.wanted || localStorage.getItem(home);
    if (party.selectedIndex < 0) party.value = "";
    odds();
  }
  if (arrived !== undefined && byId("part")) {
    byId("part").focus({ preventScroll: true });
    byId("part").scrollIntoView();
  }
}

let unfolded = [];
document.addEventListener("htmx:beforeSwap", () => (unfolded = [...document.querySelectorAll("details[id][open]")].map(({ id }) => id)));
document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.matches("#paste .question")) target.scrollIntoView();
  if (target.id !== "workshop") return;
  for (const id of unfolded) byId(id)?.setAttribute("open", "");
  opened();
});
workshop() ? opened() : offerParties();
