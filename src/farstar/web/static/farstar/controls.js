// Small conveniences: steppers, the shop's search and ideas for names.
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
let pressed = null;

function filterShop() {
  const search = document.querySelector("[data-filter]");
  if (!search) return;
  const words = search.value.toLowerCase().split(/\s+/);
  const kind = document.querySelector("select[data-kind]").value;
  const free = document.querySelector("[data-free]")?.checked;
  const limited = document.querySelector("[data-affordable]").checked && !free;
  const funds = Number(document.querySelector("[data-funds]").dataset.funds);
  const wares = all("#catalogue [data-cost]");
  for (const ware of wares) {
    const text = `${ware.textContent} ${ware.dataset.also} ${ware.dataset.kind}`.toLowerCase();
    const wanted = words.every((word) => text.includes(word)) && (!kind || ware.dataset.kind === kind);
    const dear = Number(ware.dataset.cost) > funds;
    const inUse = ware.querySelector("button").id === pressed?.id;
    // What is searched for by name shows even if it is too dear, and a row never vanishes under a finger.
    ware.hidden = !wanted || (limited && dear && !search.value && !ware.contains(document.activeElement) && !inUse);
    ware.querySelector(".price").classList.toggle("bad", dear && !free);
    ware.querySelector("button").textContent = free ? "Take" : "Buy";
  }
  document.querySelector("[data-none]").hidden = wares.some((ware) => !ware.hidden);
}

export function refresh() {
  filterShop();
  for (const time of all("time:empty")) {
    const at = new Date(time.dateTime);
    const today = at.toDateString() === new Date().toDateString();
    time.textContent = at.toLocaleString([], { timeStyle: "short", dateStyle: today ? undefined : "medium" });
  }
}

let idea = 0;
document.addEventListener("click", ({ target }) => {
  const { step, fill, ideas, select, copy } = target.dataset;
  if (step) {
    const input = target.parentElement.querySelector("input");
    input.value = Math.max(Number(input.value) + Number(step), input.min === "" ? -Infinity : Number(input.min));
    input.dispatchEvent(new Event("input", { bubbles: true }));
  } else if (fill) {
    target.form.elements[fill].value = target.textContent;
  } else if (ideas !== undefined) {
    const offered = JSON.parse(document.getElementById("ideas").textContent);
    for (const [blank, text] of Object.entries(offered[idea++ % offered.length])) {
      const field = target.form.elements[`blank-${blank}`];
      if (!field.value || field.value === field.dataset.idea) field.value = field.dataset.idea = text;
    }
    target.dispatchEvent(new Event("input", { bubbles: true }));
  } else if (select !== undefined) {
    target.select();
  } else if (copy !== undefined) {
    // navigator.clipboard is missing over plain HTTP.
    target.previousElementSibling.select();
    if (document.execCommand("copy")) target.textContent = "Copied";
  }
});

document.addEventListener("input", ({ target }) => {
  target.closest("#wizard")?.querySelector(".problem").replaceChildren();
  if (target.dataset.sift) {
    for (const row of all(target.dataset.sift)) row.hidden = !row.textContent.replace(/\s+/g, " ").toLowerCase().includes(target.value.toLowerCase());
  }
  filterShop();
});

// A button that is redrawn stays where it was pressed, so that a second press finds the same one.
document.addEventListener("click", ({ target }) => {
  const button = target.closest("button[id]");
  pressed = button?.closest("[data-steady]") && { id: button.id, top: button.getBoundingClientRect().top };
}, true);
for (const name of ["wheel", "touchmove", "keydown", "pointerdown"]) addEventListener(name, () => (pressed = null), { passive: true });

function settle() {
  refresh();
  const button = pressed && document.getElementById(pressed.id);
  if (button?.offsetParent) scrollBy({ top: button.getBoundingClientRect().top - pressed.top, behavior: "instant" });
}
document.addEventListener("htmx:afterSettle", settle);

// What the reader has unfolded stays so when the server draws it again.
const unfolded = new Map();
document.addEventListener("toggle", ({ target }) => target.matches("[data-stays-open]") && unfolded.set(target.id, target.open), true);
document.addEventListener("htmx:afterSwap", ({ target }) => {
  for (const fold of all("[data-stays-open]", target)) fold.open ||= unfolded.get(fold.id);
});

for (const tab of all("[data-tab]")) {
  const exact = tab.dataset.tab === "exact" || tab.pathname === "/";
  if (exact ? location.pathname === tab.pathname : `${location.pathname}/`.startsWith(`${tab.pathname}/`)) tab.ariaCurrent = "page";
}
refresh();
