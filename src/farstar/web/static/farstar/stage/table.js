// This screen's seat, and how it talks to the table.
import { toast } from "../toasts.js";
import { button, byId, html } from "./dom.js";
import * as feed from "./feed.js";

export const stage = byId("stage");
export const page = stage.dataset;
export const referee = "referee" in page;
let sending = false;

// Resolves to whether the command was accepted. A refusal is shown as a toast.
export async function send(values) {
  // A second press, while the first is on its way, is not a second command.
  if (sending) return false;
  sending = true;
  stage.ariaBusy = true;
  const source = stage.appendChild(html("form", { hidden: true, "data-toast": true }));
  let accepted = false;
  source.addEventListener("farstar:done", () => (accepted = true));
  await htmx.ajax("POST", page.do, { source, values, swap: "none" }).catch(() => {});
  source.remove();
  sending = false;
  stage.ariaBusy = false;
  return accepted;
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
