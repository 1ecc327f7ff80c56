// First-time hints: one at a time, each shown until this device has finished with it.
const KEY = "farstar hints";
const ALL = "all";
const POINTING_MS = 4000;
const place = document.getElementById("hints");
const hints = [...document.querySelectorAll("template[data-hint]")];
let finished = [];
let current;

// Storage can be switched off. Then a hint stays away only until the page is left.
function recall() {
  try {
    finished = (localStorage.getItem(KEY) ?? "").split(" ");
  } catch {}
}

function remember(names) {
  finished = names;
  try {
    localStorage.setItem(KEY, names.join(" "));
  } catch {}
}

function show() {
  current = finished.includes(ALL) ? undefined : hints.find((one) => !finished.includes(one.dataset.hint));
  if (!current && place.contains(document.activeElement)) document.getElementById("main").focus({ preventScroll: true });
  place.hidden = !current;
  place.firstElementChild.replaceChildren(current?.content.cloneNode(true) ?? "");
  htmx.process(place);
}

function finish(name) {
  recall();
  remember([...finished, name]);
}

// It only points: with the focus there, a second Enter would undo something.
function pointAtUndo() {
  const drawer = document.querySelector("#drawer[aria-expanded=false]");
  if (drawer?.offsetParent) drawer.click();
  const undo = document.querySelector("#log .meta button");
  undo?.scrollIntoView({ block: "nearest" });
  undo?.classList.add("pointed-at");
  setTimeout(() => undo?.classList.remove("pointed-at"), POINTING_MS);
}

place.addEventListener("click", ({ target, detail }) => {
  const pressed = target.closest("button, a");
  // The second half of a double click would dismiss the next hint unread.
  if (!pressed || !current || detail > 1) return;
  if ("pointsAtUndo" in pressed.dataset) return pointAtUndo();
  finish("hintsOff" in pressed.dataset ? ALL : current.dataset.hint);
  // A hint's own button must stay until it has done its work.
  if (pressed.matches("[hx-get]")) pressed.addEventListener("htmx:afterRequest", show, { once: true });
  else if (!pressed.matches("a")) setTimeout(show);
});

// Whoever has just done what a hint says needs it no more.
document.addEventListener("farstar:done", ({ target }) => {
  const done = (target.closest("#stage") && "map") || (target.closest("#story") && "scene");
  if (!done || finished.includes(done)) return;
  finish(done);
  // The scene must not move under the pointer, so that hint stays until the page is left.
  if (done === "map") show();
});

recall();
if (new URLSearchParams(location.search).has("hints")) {
  remember([]);
  history.replaceState(null, "", location.pathname);
}
show();
