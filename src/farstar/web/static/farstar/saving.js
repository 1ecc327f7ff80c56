// The workshop's saves go one at a time, in order, and are tried again until Farstar answers.
// What is typed stays a draft until it is saved, or discarded on purpose.
import { addressOf, boxOf, entriesOf, fill, keyOf, seenIn, setSeen, titleOf, wordsOf, workshop } from "./answers.js";
import { drafts, store } from "./drafts.js";

const PAUSE_MS = 500;
const RETRY_MS = 3000;
const QUESTION = 409;
const typed = new Set();
const byId = (id) => document.getElementById(id);
const made = (tag, properties) => Object.assign(document.createElement(tag), properties);
const newCode = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
let line = Promise.resolve();
let waiting = 0;
let timer;

// One visit to a field is one spell of typing, and Undo never joins two.
let spell = newCode();
document.addEventListener("focusin", () => (spell = newCode()));

export const busy = () => typed.size + waiting > 0;

function say(words, tone) {
  const lamp = byId("saving");
  lamp.textContent = words ?? (busy() ? "Saving…" : drafts.size ? "Not saved" : "Saved");
  lamp.className = tone ?? (words || (drafts.size && !busy()) ? "bad" : "dim");
}

// Each piece of the reply takes the place of the one with its id. Returns the reply's receipt.
function redraw(html) {
  const { content } = made("template", { innerHTML: html });
  const receipt = JSON.parse(content.getElementById("receipt").value);
  for (const button of document.querySelectorAll("[data-stamp]")) button.dataset.stamp = receipt.stamps[button.dataset.stamp] ?? button.dataset.stamp;
  for (const piece of [...content.children]) {
    const old = byId(piece.id);
    // What has not changed is left alone, since it may be under a finger.
    if (!old || old.isEqualNode(piece)) continue;
    // A list of fields only gains rows, since one of its own may be half typed.
    if ("grows" in piece.dataset) old.append(...[...piece.children].filter((row) => row.id && !byId(row.id)));
    else old.replaceWith(piece);
    htmx.process(byId(piece.id));
  }
  // A new name is in other answers too. One that is being typed in is left, and will show both texts.
  for (const [name, [was, now]] of Object.entries(receipt.renamed)) {
    const area = document.querySelector(`#part textarea[name="${name}"]`);
    if (area?.value !== was) continue;
    area.value = now;
    setSeen(area.closest(".answer"), JSON.stringify([now]));
  }
  byId("notices")?.classList.add("past");
  document.dispatchEvent(new Event("farstar:saved"));
  return receipt;
}

async function post(query, verb, body) {
  const headers = { ...JSON.parse(document.body.getAttribute("hx-headers")), "HX-Request": "true", "Idempotency-Key": newCode() };
  for (;;) {
    try {
      const reply = await fetch(`${workshop().dataset.home}/save?${query}&do=${verb}`, { method: "POST", headers, body });
      if (reply.status !== 429) return [reply, await reply.text()];
    } catch {
      say("Not saved yet: Farstar cannot be reached");
    }
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
}

function inTurn(job) {
  waiting++;
  say();
  const done = line.then(job).finally(() => {
    waiting--;
    say();
  });
  line = done.catch(reportError);
  return done;
}

const problem = (text) => made("p", { className: "problem", role: "alert", textContent: `Not saved. ${text}` });

export function sendStroke(box, body) {
  const { query } = workshop().dataset;
  return inTurn(async () => {
    const [reply, text] = await post(query, "stroke", body);
    box.querySelector(":scope > .problem")?.remove();
    if (reply.ok) redraw(text);
    else box.append(problem(text));
    return reply.ok;
  });
}

// Resolves to whether the draft was saved.
function save(key, choice = {}) {
  return inTurn(async () => {
    const draft = drafts.get(key);
    if (!draft) return true;
    const { query, verb, address, entries, seen } = draft;
    const body = new URLSearchParams([...entries, ...Object.entries({ ...address, seen, spell: draft.spell, ...choice })]);
    const [reply, text] = await post(query, verb, body);
    if (reply.ok) accept(key, draft, entries, redraw(text).seen);
    else refuse(key, draft, reply, text);
    listUnsaved();
    return reply.ok;
  });
}

function accept(key, draft, sent, seen) {
  const box = boxOf(key);
  Object.assign(draft, { seen, why: "" });
  // More may have been typed meanwhile.
  if (draft.entries === sent) drafts.delete(key);
  if (!box) return;
  setSeen(box, seen);
  box.querySelector(".question").replaceChildren();
}

function refuse(key, draft, reply, text) {
  const asked = reply.status === QUESTION;
  draft.why = asked ? reply.headers.get("Farstar-Not-Done") : text;
  const discard = made("button", { type: "button", className: "link", textContent: "Discard my edit" });
  discard.dataset.discard = key;
  const reason = asked ? made("template", { innerHTML: text }).content : problem(text);
  boxOf(key)?.querySelector(".question").replaceChildren(reason, discard);
  boxOf(key)?.closest("details")?.setAttribute("open", "");
}

// The drafts whose fields are not on this page are listed at its top.
function listUnsaved() {
  const items = [...drafts].filter(([key]) => !boxOf(key)).map(([key, draft]) => {
    const item = byId("unsaved-item").content.cloneNode(true);
    item.querySelector("[data-title]").textContent = draft.title;
    item.querySelector("[data-why]").textContent = `Not saved. ${draft.why}`;
    item.querySelector("[data-typed]").textContent = Object.values(draft.words).join("\n") || "(nothing)";
    item.querySelector("a").href = `${workshop().dataset.home}?${draft.query}`;
    if (draft.query === workshop().dataset.query) item.querySelector("a").remove();
    item.querySelector("[data-discard]").dataset.discard = key;
    return item;
  });
  byId("unsaved").replaceChildren(...items);
  byId("unsaved").hidden = !items.length;
  store();
}

// Saves once the typing pauses.
export function soon(box, control) {
  const key = keyOf(box);
  const draft = drafts.get(key) ?? { verb: box.dataset.whole ?? "", seen: seenIn(box), title: titleOf(box), words: {}, why: "" };
  Object.assign(draft, { query: workshop().dataset.query, address: addressOf(box), entries: entriesOf(box), spell });
  draft.words[box.dataset.whole ? control.name : ""] = wordsOf(box, control);
  drafts.set(key, draft);
  store();
  // Its buttons answer a question about what was there before.
  for (const button of box.querySelectorAll("[name=choice]")) button.disabled = true;
  typed.add(key);
  clearTimeout(timer);
  // Half a name must not be written into every text that uses it.
  if ("spreads" in box.dataset) return say("Enter renames it everywhere", "dim");
  say();
  timer = setTimeout(flush, PAUSE_MS);
}

export function flush() {
  const keys = [...typed];
  typed.clear();
  for (const key of keys) save(key);
  return line;
}

export const choose = (box, choice) => save(keyOf(box), { choice });

export function discard(key) {
  return inTurn(() => {
    drafts.delete(key);
    listUnsaved();
  });
}

// The form was saved by its own button.
export function sentWhole(box) {
  const key = keyOf(box);
  if (!typed.has(key)) drafts.delete(key);
}

// After the page is drawn, drafts go back into their fields, and are tried again.
export function resume() {
  for (const [key, draft] of drafts) {
    const box = boxOf(key);
    if (box) {
      fill(box, draft.entries);
      setSeen(box, draft.seen);
      box.closest("details")?.setAttribute("open", "");
    }
    if (box || !draft.why) save(key);
  }
  listUnsaved();
  say();
}

addEventListener("beforeunload", (event) => {
  if (busy()) event.preventDefault();
  flush();
});
document.addEventListener("visibilitychange", flush);
