// Drawing the picture, its grid and its lines, and the stroke that is being made.
import { byId, redraw, svg } from "../stage/dom.js";
import { answered, draft, fromSaved, pictureRows, rows } from "./draft.js";
import { intended, nib, pen } from "./pen.js";

const party = JSON.parse(byId("party-squares").textContent) || [];
const pathOf = (points) => `M${points.join("L")}`;
let shown = {};

// A dark edge makes a line show on any picture.
const line = (kind, d) => svg("g", { class: `line ${kind}` }, svg("path", { class: "edge", d }), svg("path", { d }));
const dot = (point, kind) => point && line(`dot ${kind}`, pathOf([point, point]));

function sketched({ tool, ends }) {
  const [[x1, y1], [x2, y2]] = ends;
  return line(`${tool} sketched`, ["room", "clear"].includes(tool) ? `M${x1} ${y1}H${x2}V${y2}H${x1}Z` : pathOf(ends));
}

function drawGrid(columns) {
  const each = (count, path) => Array.from({ length: count + 1 }, (_, n) => path(n)).join("");
  byId("picture").setAttribute("width", columns);
  byId("picture").setAttribute("height", pictureRows());
  byId("grid").setAttribute("d", each(columns, (x) => `M${x} 0V${rows()}`) + each(rows(), (y) => `M0 ${y}H${columns}`));
}

function drawLines() {
  const paths = { wall: "" };
  for (const [kind, points] of answered.lines) paths[kind] = (paths[kind] ?? "") + pathOf(points);
  byId("lines").replaceChildren(...Object.entries(paths).map(([kind, d]) => line(kind, d)));
}

function partyMarks() {
  const points = draft().party ? [draft().party] : party.map(([x, y]) => fromSaved([x + 0.5, y + 0.5]));
  return points.map(([x, y]) => svg("circle", { class: "member", cx: Math.floor(x) + 0.5, cy: Math.floor(y) + 0.5, r: 0.38 }));
}

export function drawPicture(cursor) {
  const { columns, strokes } = draft();
  if (shown.columns !== columns) drawGrid(columns);
  if (shown.answered !== answered) drawLines();
  shown = { columns, answered };
  // Until Farstar has answered, the lines are those of the old grid, and new strokes are only sketched.
  byId("lines").setAttribute("transform", `scale(${columns / answered.width})`);
  const unanswered = [...strokes.slice(answered.draft.strokes.length), intended()].filter(Boolean);
  redraw(byId("sketch"), partyMarks(), unanswered.map(sketched), dot(pen.from, "anchor"), dot(cursor ?? nib(), "nib"));
}
