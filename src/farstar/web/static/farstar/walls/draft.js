// The drawing that is not saved yet. This device keeps its strokes, and Farstar says what they would come to.
import { byId } from "../stage/dom.js";
import { update } from "../stage/now.js";

const RETRY_MS = 1000;
// As in `pictures.py`: a strip thinner than this share of a square is not one more row.
const SLIVER = 0.03;
const KEPT_AS = `walls ${location.pathname}${location.search}`;
const saved = JSON.parse(byId("saved-drawing").textContent);
// `party` is the point to gather it round, if it is to be moved. All points are in squares of this grid.
const BLANK = { columns: saved.width, strokes: [], party: null };
// A tab's own draft comes first, so that another tab cannot draw over it. The device's outlasts the tab.
const stores = [sessionStorage, localStorage];
let steps = [BLANK];
let place = 0;
let asking = false;

// The latest draft that Farstar has answered for, with the `lines` that it comes to.
export let answered = { draft: BLANK, ...saved };
export const draft = () => steps[place];
export const canUndo = () => place > 0;
export const canRedo = () => place < steps.length - 1;
// The picture may end part way through the grid's last row.
export const pictureRows = (columns = draft().columns) => (saved.height * columns) / saved.width;
export const rows = (columns = draft().columns) => Math.max(Math.ceil(pictureRows(columns) - SLIVER), 1);
export const fromSaved = (point) => point.map((n) => (n * draft().columns) / saved.width);
export const tracing = ({ columns, strokes } = draft()) => JSON.stringify({ columns, seen_columns: saved.width, strokes });
export const refuse = (why) => (byId("refusal").textContent = why);

function goTo(to) {
  place = to;
  refuse("");
  if (place) for (const store of stores) store.setItem(KEPT_AS, JSON.stringify({ ...draft(), seen: saved.width }));
  else forget();
  update();
  ask();
}

function change(changes) {
  steps = [...steps.slice(0, place + 1), { ...draft(), ...changes }];
  goTo(place + 1);
}

function underGrid(columns, was) {
  const scale = columns / was.columns;
  const scaled = ([x, y]) => [x * scale, y >= rows(was.columns) ? rows(columns) : Math.min(y * scale, rows(columns))];
  return { columns, strokes: was.strokes.map(({ tool, ends }) => ({ tool, ends: ends.map(scaled) })), party: was.party && scaled(was.party) };
}

export function addStroke(stroke) {
  if (draft().strokes.length < byId("walls").dataset.mostStrokes) change({ strokes: [...draft().strokes, stroke] });
  else refuse("That is as much as one save can take. Save, then open the walls again to go on.");
}

export const setColumns = (columns) => columns !== draft().columns && change(underGrid(columns, draft()));
export const setParty = (party) => change({ party });
export const undo = () => canUndo() && goTo(place - 1);
export const redo = () => canRedo() && goTo(place + 1);
export const forget = () => stores.forEach((store) => store.removeItem(KEPT_AS));

async function ask() {
  if (asking) return;
  asking = true;
  const headers = { ...JSON.parse(document.body.getAttribute("hx-headers")), "HX-Request": "true" };
  while (answered.draft !== draft()) {
    const asked = draft();
    const body = new URLSearchParams({ preview: "", tracing: tracing(asked) });
    const reply = await fetch(location.href, { method: "POST", headers, body }).catch(() => null);
    const text = await reply?.text().catch(() => null);
    if (!text || reply.status === 429) {
      if (!text) refuse("Farstar cannot be reached. Your drawing is kept on this device.");
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    } else if (reply.ok) {
      answered = { draft: asked, ...JSON.parse(text) };
      refuse("");
    } else if (asked === draft()) {
      // What was refused stays drawn, so that the referee chooses what to take back.
      refuse(text);
      break;
    }
    update();
  }
  asking = false;
}

// Takes up a drawing that was left unsaved, so that Undo goes back through it stroke by stroke.
export function resume() {
  const kept = JSON.parse(stores.map((store) => store.getItem(KEPT_AS)).find(Boolean) ?? "null");
  if (!kept) return;
  const whole = underGrid(kept.columns === kept.seen ? saved.width : kept.columns, kept);
  if (whole.columns !== saved.width || whole.party) steps.push({ ...whole, strokes: [] });
  steps.push(...whole.strokes.map((_, last) => ({ ...whole, strokes: whole.strokes.slice(0, last + 1) })));
  goTo(steps.length - 1);
}
