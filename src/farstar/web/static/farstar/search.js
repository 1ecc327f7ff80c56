// The referee's search box. A result only opens a page or a dialog: nothing here changes the game.
const PAUSE_MS = 60;
const box = document.getElementById("search-box");
const opener = document.getElementById("open-search");
const dialog = document.getElementById("dialog");
const field = box.querySelector("input");
const results = box.querySelector(".search-results");
const status = box.querySelector("[role=status]");
const FIELDS = "input:not([type=hidden]), textarea, select";
const TYPED_IN = "input:not([type=checkbox], [type=radio]), textarea, select";
const options = () => [...results.querySelectorAll("[role=option]")];
const chosen = () => results.querySelector("[aria-selected=true]");
let request;
let timer;
// Whether the list is for what is typed now, and whether Enter is waiting for that.
let fresh = false;
let entered = false;

function choose(option) {
  for (const one of options()) one.ariaSelected = one === option;
  if (option) field.setAttribute("aria-activedescendant", option.id);
  else field.removeAttribute("aria-activedescendant");
}

function step(by) {
  const all = options();
  if (!all.length) return;
  const next = all.at((all.indexOf(chosen()) + by) % all.length);
  choose(next);
  if (next === all[0]) results.scrollTop = 0;
  else next.scrollIntoView({ block: "nearest" });
}

function complain(message) {
  results.replaceChildren(Object.assign(document.createElement("p"), { className: "problem", textContent: message }));
  status.textContent = message;
}

async function look() {
  const { signal } = (request = new AbortController());
  try {
    const address = `${box.dataset.results}?${new URLSearchParams({ q: field.value })}`;
    const reply = await fetch(address, { signal, headers: { "HX-Request": "true" } });
    const text = await reply.text();
    if (!reply.ok) complain(text);
    else {
      results.innerHTML = text;
      status.textContent = results.querySelector("[data-says]").textContent;
    }
  } catch {
    if (signal.aborted) return;
    complain("Farstar cannot be reached. Check the Wi-Fi, then try again.");
  }
  for (const [place, option] of options().entries()) option.id = `search-option-${place}`;
  results.scrollTop = 0;
  choose(options()[0]);
  fresh = true;
  if (entered) follow(chosen());
}

function forget() {
  request?.abort();
  clearTimeout(timer);
  fresh = entered = false;
}

async function follow(option) {
  entered = false;
  if (!option) return;
  box.close();
  if (!("dialog" in option.dataset)) return location.assign(option.href);
  // A dialog would focus its first control, which a second Enter would then press.
  const focusTitle = () => {
    const title = document.getElementById("dialog-title");
    title.tabIndex = -1;
    title.focus();
  };
  const opened = ({ target }) => target.id === "dialog-body" && focusTitle();
  document.addEventListener("htmx:afterSettle", opened);
  // A failure is shown where every request's is.
  await htmx.ajax("GET", option.getAttribute("href"), { source: opener, target: "#dialog-body" }).catch(() => {});
  document.removeEventListener("htmx:afterSettle", opened);
}

function open() {
  forget();
  dialog.close();
  field.value = "";
  results.replaceChildren();
  box.showModal();
  look();
}

field.addEventListener("input", () => {
  forget();
  timer = setTimeout(look, PAUSE_MS);
});
field.addEventListener("keydown", (event) => {
  if (event.isComposing || !["ArrowDown", "ArrowUp", "Enter"].includes(event.key)) return;
  event.preventDefault();
  if (event.key !== "Enter") step(event.key === "ArrowDown" ? 1 : -1);
  else if (event.repeat) return;
  else if (fresh) follow(chosen());
  else entered = true;
});
results.addEventListener("pointermove", ({ target, pointerType }) => {
  const option = target.closest("[role=option]");
  if (option && pointerType === "mouse") choose(option);
});
box.addEventListener("click", (event) => {
  const option = event.target.closest("[role=option]");
  // With a key held, a page opens in a new tab as any link does.
  if (option && ("dialog" in option.dataset || !(event.ctrlKey || event.metaKey || event.shiftKey))) {
    event.preventDefault();
    follow(option);
  } else if (event.target === box || event.target.closest("[data-shuts-search]")) {
    box.close();
  }
});
box.addEventListener("close", () => box.open || forget());

document.addEventListener("click", ({ target }) => target.closest("[data-opens-search]") && open());
document.addEventListener("keydown", (event) => {
  const held = event.ctrlKey || event.metaKey;
  const wanted = !event.altKey && (held ? event.key?.toLowerCase() === "k" : event.key === "/");
  // The focus lingers for a moment in a dialog that has just closed.
  const typing = event.target.matches(TYPED_IN) && !event.target.closest("dialog:not([open])");
  // A dialog with a form in it may hold what is not yet sent.
  if (!wanted || typing || box.open || (dialog.open && dialog.querySelector(FIELDS))) return;
  event.preventDefault();
  open();
});
