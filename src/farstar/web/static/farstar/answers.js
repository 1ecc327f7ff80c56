// The workshop's boxes that save themselves: one answer, or a whole form of statistics.
export const BOXES = "#workshop :is(.answer, [data-whole])";
export const workshop = () => document.getElementById("workshop");

const controls = (box) => [...box.querySelectorAll("[name]:is(input, select, textarea):not([name=seen])")];
const nameOf = (box, control) => (box.dataset.whole ? control.name : "value");
const ownerOf = (box) => box.closest("[data-owner]")?.dataset.owner ?? new URLSearchParams(workshop().dataset.query).get("part");

// A row's place can change, so a box is known by its row's id.
export function keyOf(box) {
  const { whole, field, row } = box.dataset;
  return `${ownerOf(box)} ${whole ?? field.replace(/\.\d+/, `.${row}`)}`;
}

export const boxOf = (key) => [...document.querySelectorAll(BOXES)].find((box) => keyOf(box) === key);

// What tells Farstar which answer this is.
export function addressOf(box) {
  const { whole, field, row } = box.dataset;
  return whole ? {} : { owner: ownerOf(box), field, row };
}

// What the box held when its edit began.
export const seenIn = (box) => (box.dataset.whole ? box.elements.seen.value : box.dataset.began);
export function setSeen(box, seen) {
  if (box.dataset.whole) box.elements.seen.value = seen;
  else box.dataset.began = seen;
}

export function entriesOf(box) {
  const counted = controls(box).filter((control) => control.type !== "checkbox" || control.checked);
  return counted.map((control) => [nameOf(box, control), control.value]);
}

export function fill(box, entries) {
  const list = box.querySelector("[data-adds]");
  if (list) for (const [, value] of entries) if (value) pick(list, value);
  for (const control of controls(box)) {
    const values = entries.filter(([name]) => name === nameOf(box, control)).map(([, value]) => value);
    if (control.type === "checkbox") control.checked = values.includes(control.value);
    else if (values.length && control !== list) control.value = values.at(-1);
  }
}

// A list to pick several from: each choice becomes a ticked box beneath it.
export function pick(list, value) {
  const tray = list.closest(".answer").querySelector(".picked");
  const option = [...list.options].find((one) => one.value === value);
  let tick = [...tray.querySelectorAll("input")].find((one) => one.value === value);
  if (!tick && option) {
    tick = Object.assign(document.createElement("input"), { type: "checkbox", name: list.name, value });
    const label = Object.assign(document.createElement("label"), { className: "check" });
    label.append(tick, option.text);
    tray.append(label);
  }
  if (tick) tick.checked = true;
  list.value = "";
}

// A control's label and value in words, for showing what was typed once its box is out of sight.
export function wordsOf(box, control) {
  const label = control.labels[0]?.firstChild.textContent.trim() ?? "";
  if (control.type === "checkbox") return `${control.labels[0].textContent.trim()}: ${control.checked ? "yes" : "no"}`;
  if (control.matches("[data-adds]")) return [...box.querySelectorAll(".picked :checked")].map((tick) => tick.labels[0].textContent.trim()).join(", ");
  const value = control.selectedOptions?.[0].text ?? control.value;
  return box.dataset.whole ? `${label}: ${value}` : value;
}

export function titleOf(box) {
  const part = box.closest("#part")?.querySelector("[data-mirrors=name]").textContent;
  return part ? `${part}: ${box.dataset.label}` : box.dataset.label;
}
