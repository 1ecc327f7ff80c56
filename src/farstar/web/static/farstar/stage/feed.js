// The battlefield's state as the page's stream keeps it, and what is shown only in passing: cues and pings.
const start = JSON.parse(document.getElementById("stage-start").textContent);
const listeners = { state: [], cue: [], ping: [] };
let state = start.state;
let enclosed = {};

/** Calls `listener` with the whole state, at once and after each change. Parts that are unchanged stay the same objects. */
export function onStage(listener) {
  listeners.state.push(listener);
  listener(state);
}

/** Calls `listener` with each shot or blast that happens while the page is following the table. */
export const onCue = (listener) => listeners.cue.push(listener);

export const onPing = (listener) => listeners.ping.push(listener);

/** Points at a square on every screen, this one too. Resolves to why it was refused, or to "". */
export async function ping([x, y]) {
  const headers = { ...JSON.parse(document.body.getAttribute("hx-headers")), "HX-Request": "true" };
  try {
    const reply = await fetch(start.ping, { method: "POST", headers, body: new URLSearchParams({ x, y }) });
    return reply.ok ? "" : await reply.text();
  } catch {
    return "Farstar cannot be reached. Check the Wi-Fi, then try again.";
  }
}

export const addressOf = (piece) => start.pieces + piece;

/** A piece of ground, if it came with the latest change: a drawing as its SVG, or a picture as a data URL. */
export const enclosedPiece = (piece) => enclosed[piece];

// A copy with `value` at the end of the path or, with no value, without the path's last key.
function changed(old, [key, ...rest], ...value) {
  const { [key]: inner, ...others } = old;
  if (rest.length) return { ...old, [key]: changed(inner, rest, ...value) };
  return value.length ? { ...old, [key]: value[0] } : others;
}

function tell(kind, news) {
  for (const listener of listeners[kind]) {
    try {
      listener(news);
    } catch (error) {
      reportError(error);
    }
  }
}

document.addEventListener("farstar:feed", ({ detail }) => {
  const { state: whole, changes = [], cues = [], pings = [] } = detail;
  const before = state;
  enclosed = detail.enclosed ?? {};
  // Every connection begins with the whole state, which is most often the one that the page has.
  if (whole && JSON.stringify(whole) !== JSON.stringify(state)) state = whole;
  for (const change of changes) state = changed(state, ...change);
  if (state !== before) tell("state", state);
  for (const cue of cues) tell("cue", cue);
  for (const one of pings) tell("ping", one);
});
