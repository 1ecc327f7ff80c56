// The workshop's saves go one at a time, in order, and are tried again until Farstar answers.
const PAUSE_MS = 500;
const RETRY_MS = 3000;
const typed = new Map();
const refused = new Set();
let line = Promise.resolve();
let waiting = 0;
let timer;

export const workshop = () => document.getElementById("workshop");
export const busy = () => typed.size + waiting > 0;

function say(words) {
  for (const box of refused) if (!box.isConnected) refused.delete(box);
  const lamp = document.getElementById("saving");
  lamp.textContent = words ?? (busy() ? "Saving…" : refused.size ? "Not saved" : "Saved");
  lamp.className = words || (refused.size && !busy()) ? "bad" : "dim";
}

// Each piece of the reply takes the place of the one with its id.
function redraw(html) {
  const holder = Object.assign(document.createElement("template"), { innerHTML: html });
  for (const piece of [...holder.content.children]) {
    const old = document.getElementById(piece.id);
    // What has not changed is left alone, since it may be under a finger.
    if (!old || old.isEqualNode(piece)) continue;
    old.replaceWith(piece);
    htmx.process(piece);
  }
}

async function post(address, body) {
  const headers = { ...JSON.parse(document.body.getAttribute("hx-headers")), "HX-Request": "true", "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-") };
  for (;;) {
    try {
      const reply = await fetch(address, { method: "POST", headers, body });
      if (reply.status !== 429) return [reply.ok, await reply.text()];
    } catch {
      say("Not saved yet: Farstar cannot be reached");
    }
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
}

// A refusal is shown at the foot of `box`.
export function send(box, body, verb = "") {
  const { home, query } = workshop().dataset;
  waiting++;
  say();
  line = line.then(async () => {
    const [ok, text] = await post(`${home}/save?${query}&do=${verb}`, body);
    box.querySelector(":scope > .problem")?.remove();
    if (ok) {
      refused.delete(box);
      document.getElementById("notices")?.classList.add("past");
      redraw(text);
      document.dispatchEvent(new Event("farstar:saved"));
    } else {
      if (verb !== "stroke") refused.add(box);
      box.append(Object.assign(document.createElement("p"), { className: "problem", role: "alert", textContent: `Not saved. ${text}` }));
    }
    waiting--;
    say();
  });
  return line;
}

// Saves once the typing pauses. `save` is called then, and only the latest for each box.
export function soon(box, save) {
  typed.set(box, save);
  say();
  clearTimeout(timer);
  timer = setTimeout(flush, PAUSE_MS);
}

export function flush() {
  const saves = [...typed.values()];
  typed.clear();
  for (const save of saves) save();
  return line;
}

addEventListener("beforeunload", (event) => {
  if (busy() || [...refused].some((box) => box.isConnected)) event.preventDefault();
  flush();
});
document.addEventListener("visibilitychange", flush);
