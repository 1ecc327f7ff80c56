// A half-done step is saved as it is typed or ticked, without confirming it.
const PAUSE_MS = 300;
const form = () => document.querySelector("#wizard form");
let timer = null;
let saving = Promise.resolve();
let busy = 0;

function post(body) {
  const headers = { ...JSON.parse(document.body.getAttribute("hx-headers")), "HX-Request": "true" };
  const said = (saved) => {
    document.getElementById("kept").textContent = saved ? "Saved as you go." : "Not saved yet.";
    busy--;
  };
  // With keepalive, the request outlives a tab that is closing.
  return fetch(form().getAttribute("hx-post"), { method: "POST", headers, body, keepalive: true }).then((reply) => said(reply.ok), () => said(false));
}

function save({ leaving = false } = {}) {
  if (timer === null) return saving;
  clearTimeout(timer);
  timer = null;
  busy++;
  const body = new URLSearchParams([...new FormData(form()), ["keep", "yes"]]);
  saving = leaving ? post(body) : saving.then(() => post(body));
  return saving;
}

document.addEventListener("input", ({ target }) => {
  // A field that posts by itself is saved that way, and the shop's search is no part of the answer.
  if (!target.closest("#wizard form") || target.matches("[hx-post]") || target.closest("#shop-search")) return;
  clearTimeout(timer);
  timer = setTimeout(save, PAUSE_MS);
});

// Buttons and links wait for the save, which could otherwise overtake them and reopen the step.
document.addEventListener("htmx:confirm", (event) => {
  if (event.detail.verb !== "post") return;
  if (timer === null && !busy) return;
  event.preventDefault();
  save().then(() => event.detail.issueRequest(true));
});
document.addEventListener("click", (event) => {
  const link = event.target.closest("#wizard a[href]");
  if (!link || (timer === null && !busy)) return;
  event.preventDefault();
  save().then(() => location.assign(link.href));
});
document.addEventListener("visibilitychange", () => save({ leaving: true }));
addEventListener("pagehide", () => save({ leaving: true }));

// The dice tumble when they are thrown, and not each time that the step is opened again.
document.addEventListener("htmx:afterSwap", ({ target, detail }) => {
  if (detail.requestConfig?.elt.id === "roll") target.querySelector(".throws")?.classList.add("rolling");
});
