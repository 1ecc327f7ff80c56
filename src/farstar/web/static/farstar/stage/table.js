// This screen's seat, and how it talks to the table.
import { toast } from "../toasts.js";
import { button, byId, html } from "./dom.js";
import * as feed from "./feed.js";

export const stage = byId("stage");
export const page = stage.dataset;
export const referee = "referee" in page;
// The form of each command that has not been answered. Sent again, it has the same key, and so acts only once.
const unanswered = new Map();

function formFor(name) {
  const form = stage.appendChild(html("form", { hidden: true, "data-toast": true }));
  form.addEventListener("htmx:beforeOnLoad", () => unanswered.delete(name));
  form.addEventListener("farstar:done", () => (form.dataset.accepted = ""));
  unanswered.set(name, form);
  return form;
}

// Resolves to whether the command was accepted. A refusal is shown as a toast.
export async function send(values) {
  const name = JSON.stringify(values);
  const source = unanswered.get(name) ?? formFor(name);
  // A second press, while the first is on its way, is not a second command.
  if (source.matches(".htmx-request")) return false;
  stage.ariaBusy = true;
  await htmx.ajax("POST", page.do, { source, values, swap: "none" }).catch(() => {});
  stage.ariaBusy = false;
  if (unanswered.get(name) !== source) source.remove();
  return "accepted" in source.dataset;
}

// Once the table has moved on, the same words are a new command.
export function forgetUnanswered() {
  for (const [name, form] of unanswered) {
    if (form.matches(".htmx-request")) continue;
    unanswered.delete(name);
    form.remove();
  }
}

// An order to the fight tracker. A square or a list of ids is given as an array.
export function order(kind, fields = {}) {
  const named = Object.entries(fields).map(([name, value]) => [`order.${name}${Array.isArray(value) ? "[]" : ""}`, value]);
  return send({ do: "fight", "order.do": kind, ...Object.fromEntries(named) });
}

export async function ping(cell) {
  const refusal = await feed.ping(cell);
  if (refusal) toast(html("p", { class: "problem", role: "alert" }, refusal));
}

const address = (url, query) => `${url}?${new URLSearchParams(query)}`;

// Resolves to the server's answer, or to null if there is none to be had.
export async function ask(url, query) {
  const reply = await fetch(address(url, query), { headers: { "HX-Request": "true" } }).catch(() => null);
  return reply?.ok ? reply.json().catch(() => null) : null;
}

export function openDialog(url, query = {}) {
  const source = stage.appendChild(html("span", { hidden: true }));
  htmx.ajax("GET", address(url, query), { source, target: "#dialog-body" }).catch(() => {}).finally(() => source.remove());
}

export const fightDialog = (name, query) => openDialog(page.dialog.replace(/NAME$/, name), query);

// A button that changes the game. `requests.js` shields it from the second half of a double tap.
export const command = (id, label, onclick, attributes = {}) => button(id, label, onclick, { "data-command": true, ...attributes });
