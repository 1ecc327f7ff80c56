// The ground under the tokens: the pieces that the server has drawn, the fog over them, and the rooms' numbers.
import { HEX_RADIUS, centreOf, explored, extent, hasHexes, inSight } from "./cells.js";
import { addressOf, enclosedPiece } from "./feed.js";

export { cellAt, centreOf, explored, extent, inSight } from "./cells.js";

// The colours of the "console" theme, in which the pieces are drawn.
const PAPER = "#0a0f1a";
const ACCENT = "#f2a922";
const INK = "#e3ebf5";
const RETRY_MS = 2000;
const grounds = new WeakMap();

function element(name, attributes = {}) {
  return set(document.createElementNS("http://www.w3.org/2000/svg", name), attributes);
}

function set(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

/** Draws the ground into an SVG group, or brings what is there up to date. */
export function drawGround(group, state) {
  const { map } = state;
  let ground = grounds.get(group);
  if (ground && ground.map.id !== map?.id) {
    ground.pieces.clear();
    group.replaceChildren();
    grounds.delete(group);
    ground = null;
  }
  if (!map || ground?.map === map) return;
  if (!ground) grounds.set(group, (ground = layers(group)));
  const before = ground.map ?? {};
  const differs = (...parts) => parts.some((part) => before[part] !== map[part]);
  ground.map = map;
  set(ground.paper, extent(state));
  if (differs("pieces")) layPieces(ground);
  if (differs("explored", "in_sight", "width", "height", "kind")) drawFog(ground, state);
  if (differs("keys")) ground.keys.replaceChildren(...map.keys.map((key) => keyMark(state, key)));
}

function layers(group) {
  const ground = {
    paper: element("rect", { fill: PAPER }),
    picture: element("g"),
    grid: element("path", { fill: "none", stroke: "#808080", "stroke-width": 0.03, opacity: 0.55 }),
    drawing: element("g"),
    dimmed: element("path", { class: "out-of-sight", fill: PAPER }),
    tinted: element("path", { class: "unexplored", fill: "#2a0f3d", opacity: 0.55 }),
    keys: element("g", { "font-weight": "bold", "text-anchor": "middle" }),
  };
  group.replaceChildren(...Object.values(ground));
  return { ...ground, group, pieces: new Map() };
}

// A piece that is no longer wanted stays until the new ones have come, so that the ground never blinks.
function layPieces(ground) {
  for (const [name, piece] of Object.entries(ground.map.pieces)) {
    if (ground.pieces.has(name)) continue;
    const laid = { name, ...piece };
    ground.pieces.set(name, laid);
    load(ground, laid);
  }
  tidy(ground);
}

function tidy(ground) {
  const wanted = (laid) => laid.name in ground.map.pieces;
  const awaited = [...ground.pieces.values()].filter((laid) => wanted(laid) && !laid.node);
  for (const laid of ground.pieces.values()) {
    if (wanted(laid) || (laid.node && awaited.some(({ box }) => `${box}` === `${laid.box}`))) continue;
    laid.node?.remove();
    ground.pieces.delete(laid.name);
  }
  ground.group.dataset.awaited = awaited.length;
}

async function load(ground, laid) {
  const stillWanted = () => ground.pieces.get(laid.name) === laid;
  try {
    const node = await (laid.kind === "picture" ? picture(laid.name) : drawing(laid.name));
    if (!stillWanted()) return;
    const [x, y, width, height] = laid.box;
    laid.node = set(node, { x, y, width, height, preserveAspectRatio: "none", "data-piece": laid.name });
    ground[laid.kind].append(node);
    tidy(ground);
  } catch {
    // The connection is down, or the piece has been replaced and the stream is about to say so.
    setTimeout(() => stillWanted() && load(ground, laid), RETRY_MS);
  }
}

async function picture(name) {
  const href = enclosedPiece(name) ?? addressOf(name);
  await Object.assign(new Image(), { src: href }).decode();
  return element("image", { href });
}

async function drawing(name) {
  return new DOMParser().parseFromString(enclosedPiece(name) ?? (await fetched(name)), "image/svg+xml").documentElement;
}

async function fetched(name) {
  const reply = await fetch(addressOf(name));
  if (!reply.ok) throw new Error(reply.statusText);
  return reply.text();
}

function drawFog(ground, state) {
  const { whole, kind } = state.map;
  const known = (cell) => explored(state, cell);
  const dimmed = outline(state, (cell) => known(cell) && !inSight(state, cell));
  set(ground.dimmed, { d: dimmed, opacity: whole ? 0.3 : 0.5 });
  set(ground.tinted, { d: whole ? outline(state, (cell) => !known(cell)) : "" });
  set(ground.grid, { d: kind === "picture" ? gridLines(state, whole ? () => true : known) : "" });
}

// Each unbroken stretch of a row whose cells pass the test, as its first column, its row and its length.
function* stretches({ map }, test) {
  for (let y = 0; y < map.height; y++) {
    for (let x = 0; x < map.width; x++) {
      const first = x;
      while (x < map.width && test([x, y])) x++;
      if (x > first) yield [first, y, x - first];
    }
  }
}

function outline(state, test) {
  const half = HEX_RADIUS / 2;
  const hex = `m${-HEX_RADIUS} 0l${half} -.5h${HEX_RADIUS}l${half} .5l${-half} .5h${-HEX_RADIUS}z`;
  const hexes = ([x, y, length]) => Array.from({ length }, (_, n) => `M${centreOf(state, [x + n, y])}${hex}`).join("");
  const squares = ([x, y, length]) => `M${x} ${y}h${length}v1h${-length}z`;
  return Array.from(stretches(state, test), hasHexes(state) ? hexes : squares).join("");
}

function gridLines(state, test) {
  const lines = ([x, y, length]) => `M${x} ${y}h${length}M${x} ${y}${"v1m1 -1".repeat(length)}`;
  return Array.from(stretches(state, test), lines).join("");
}

// Drawn at 32 times its size and scaled down, since browsers round very small letters.
function keyMark(state, { label, name, at }) {
  const words = (text, attributes) => Object.assign(element("text", attributes), { textContent: text });
  const scale = hasHexes(state) ? 1 / 52 : 1 / 32;
  const size = [17, 14, 11][label.length - 1];
  const mark = element("g", { transform: `translate(${centreOf(state, at)}) scale(${scale})`, "data-key": label });
  mark.append(
    Object.assign(element("title"), { textContent: name }),
    element("circle", { r: 13, fill: ACCENT, stroke: PAPER, "stroke-width": 2 }),
    words(label, { y: size * 0.36, "font-size": size, fill: PAPER }),
  );
  if (hasHexes(state)) {
    const halo = { stroke: PAPER, "stroke-width": 4, "stroke-linejoin": "round", "paint-order": "stroke" };
    mark.append(words(name.length > 20 ? `${name.slice(0, 19)}…` : name, { y: 28, "font-size": 13, fill: INK, ...halo }));
  }
  return mark;
}
