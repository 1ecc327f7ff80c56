// Sending commands: each acts once, and a refusal is shown beside what was typed.
import { toast, toastEntry } from "./toasts.js";

const DOUBLE_TAP_MS = 350;
const LEAVING_MS = 2000;
const dialog = document.getElementById("dialog");
const keys = new WeakMap();
const on = (name, handler) => document.addEventListener(name, (event) => handler(event.detail, event));
const done = (source) => source.dispatchEvent(new CustomEvent("farstar:done", { bubbles: true }));

function complain(source, message) {
  const form = source.closest("form:not([data-toast])");
  let note = form?.querySelector(".problem");
  if (!note) {
    note = Object.assign(document.createElement("p"), { className: "problem", role: "alert" });
    form?.isConnected ? form.append(note) : toast(note);
  }
  note.textContent = message;
  note.scrollIntoView({ block: "nearest" });
}

// A live panel may redraw a button between the two halves of a double tap, so those are caught here.
let lastTap = {};
document.addEventListener("click", (event) => {
  const posting = event.target.closest("[hx-post], [data-command]") && event.target.closest("button:not([data-step])");
  const near = Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y) < 30;
  // The second half can also land on whatever a closing dialog has uncovered.
  if (event.detail > (posting ? 0 : 1) && near && event.timeStamp - lastTap.at < DOUBLE_TAP_MS) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastTap = posting ? { at: event.timeStamp, x: event.clientX, y: event.clientY } : {};
  }
}, true);
// Or on a card that a tap on the map has just brought up.
document.addEventListener("pointerup", ({ target, pointerType, timeStamp, clientX, clientY }) => {
  if (pointerType === "touch" && target.closest(".board")) lastTap = { at: timeStamp, x: clientX, y: clientY };
});
document.addEventListener("input", () => (lastTap = {}));

on("htmx:configRequest", (request, event) => {
  if (request.verb !== "post") return;
  if ("watching" in document.body.dataset) {
    event.preventDefault();
    complain(request.elt, "You are only looking at this player's screen.");
    return;
  }
  // The key lasts until the server answers, so that sending again after a lost reply does not act twice.
  if (!keys.has(request.elt)) keys.set(request.elt, crypto.getRandomValues(new Uint32Array(4)).join("-"));
  request.headers["Idempotency-Key"] = keys.get(request.elt);
});

on("htmx:beforeRequest", ({ elt }) => {
  // A preview is sent a moment after the typing, and must not wipe a refusal that came in between.
  if (!elt.matches("[aria-live]")) elt.closest("form")?.querySelector(".problem")?.replaceChildren();
  // The sender listens for itself, since a live panel may take it off the page before the reply comes.
  elt.addEventListener("htmx:sendError", unanswered);
  elt.addEventListener("htmx:beforeOnLoad", answered);
});

// Safari fails the requests of a page that is being left. On a phone it gives no warning but the tap on a link.
let leftAt = -Infinity;
addEventListener("beforeunload", ({ timeStamp }) => (leftAt = timeStamp));
addEventListener("click", (event) => event.target.closest("a[href]") && !event.defaultPrevented && (leftAt = event.timeStamp));

function unanswered({ currentTarget, timeStamp, detail: { elt, requestConfig } }) {
  if (requestConfig.verb === "get" && timeStamp - leftAt < LEAVING_MS) return;
  if (elt === currentTarget) complain(elt, "Farstar cannot be reached. Check the Wi-Fi, then try again.");
}

function answered({ currentTarget, detail: { elt, xhr } }) {
  if (elt !== currentTarget) return;
  if (xhr.getResponseHeader("HX-Redirect")) done(elt);
  else keys.delete(elt);
  if (xhr.status >= 400) {
    complain(elt, xhr.responseText);
    if (xhr.status === 409) elt.querySelector("[data-twice]")?.removeAttribute("hidden");
  } else if (xhr.getResponseHeader("Farstar-Done")) {
    done(elt);
    if (dialog.contains(elt)) dialog.close();
    if ("then" in elt.dataset) location.assign(elt.dataset.then);
    else if ("reload" in elt.dataset) location.reload();
    else toastEntry(xhr.responseText);
  }
}

// "Update it" answers a question about one file, so choosing another withdraws it.
document.addEventListener("change", ({ target: { form } }) => {
  const answers = form?.querySelector("[data-twice]:not([hidden])");
  if (!answers) return;
  answers.hidden = true;
  form.querySelector(".problem")?.replaceChildren();
});

let opener = "";
on("htmx:afterSwap", (_, { target }) => {
  if (target.id !== "dialog-body") return;
  if (!dialog.open) {
    opener = document.activeElement.id;
    dialog.showModal();
  }
  (target.querySelector("[autofocus]") ?? target.querySelector("input:not([type=hidden]), select, button, a"))?.focus();
});
// The button that opened the dialog may have been redrawn since.
dialog.addEventListener("close", () => document.getElementById(opener)?.focus({ preventScroll: true }));
dialog.addEventListener("click", (event) => {
  const box = dialog.getBoundingClientRect();
  const outside = event.clientY < box.top || event.clientY > box.bottom || event.clientX < box.left || event.clientX > box.right;
  if ((event.target === dialog && outside) || event.target.closest("[data-close]")) dialog.close();
});
// A page brought back by the Back button would otherwise show old numbers and reuse its keys.
addEventListener("pageshow", (event) => event.persisted && location.reload());
