// Making elements. Children that are strings become text, so nothing that a user typed is ever read as HTML.
const SVG = "http://www.w3.org/2000/svg";
const given = (value) => value !== false && value !== null && value !== undefined;

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element[name] = value;
    else if (given(value)) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat().filter((child) => given(child) && child !== ""));
  return element;
}

export const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);
export const svg = (tag, attributes = {}, ...children) => filled(document.createElementNS(SVG, tag), attributes, children);
export const byId = (id) => document.getElementById(id);
export const classes = (names) => Object.keys(names).filter((name) => names[name]).join(" ");
export const button = (id, label, onclick, attributes = {}) => html("button", { id, type: "button", onclick, ...attributes }, label);
export const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

// Changes only what differs, so that a button keeps its focus, and is not swapped between press and release.
export function redraw(parent, ...children) {
  const wanted = children.flat().filter(Boolean);
  const ids = new Set(wanted.map((node) => node.id));
  for (const old of [...parent.children]) if (old.id && !ids.has(old.id)) old.remove();
  wanted.forEach((node, place) => {
    const here = parent.childNodes[place] ?? null;
    const unnamed = here?.nodeName === node.nodeName && !here.id ? here : null;
    const old = node.id ? [...parent.children].find((one) => one.id === node.id) : unnamed;
    if (old) copy(node, old);
    if (old !== here || !old) parent.insertBefore(old ?? node, here);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
}

function copy(node, old) {
  if (node.nodeType === Node.TEXT_NODE) {
    if (old.data !== node.data) old.data = node.data;
    return;
  }
  for (const name of old.getAttributeNames()) if (!node.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of node.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  old.onclick = node.onclick;
  redraw(old, [...node.childNodes]);
}

// By key: a step across and down.
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
