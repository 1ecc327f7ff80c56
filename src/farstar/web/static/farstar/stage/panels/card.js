// The card that opens over the map. One has:
//   content()   its `title`, `about` and `body`, or nothing once what it was about has gone
// It may also have:
//   at()        the square that it stands beside
//   target      the figure that it aims at
//   marks()     what it draws on the map
//   refresh()   for when the table has changed
import { board, narrow, pan, pixelsOf, scale } from "../camera.js";
import { button, byId, html, redraw } from "../dom.js";
import { actor } from "../figures.js";
import { now, update } from "../now.js";

const GAP_PX = 8;
const TOOLS_PX = 52;
const element = byId("card");
let shown = null;
let wantsFocus = false;
let clearedTo = null;
let slid = 0;

export const closeCard = () => update({ card: null });
export const listCard = (title, buttons, about = () => "") => ({ content: () => ({ title, about: about(), body: buttons() }) });

// It stands beside its square, on the side away from the actor.
function placeBeside(cell, clear) {
  const [{ width, height }, [x, y]] = [board.getBoundingClientRect(), pixelsOf(cell)];
  const [left, right] = [x - clear - element.offsetWidth, x + clear];
  const [fitsLeft, fitsRight] = [left >= GAP_PX, right + element.offsetWidth <= width - TOOLS_PX];
  const actorToTheRight = actor()?.at && pixelsOf(actor().at)[0] > x;
  element.style.left = `${Math.max(fitsRight && !(actorToTheRight && fitsLeft) ? right : left, GAP_PX)}px`;
  element.style.top = `${Math.max(Math.min(y - 60, height - element.offsetHeight - GAP_PX), GAP_PX)}px`;
}

// On a phone it stays at the foot, under the thumb, and the map slides up if it would cover its square.
function slideClear(cell, clear) {
  if (element.offsetTop === clearedTo) return;
  clearedTo = element.offsetTop;
  const covered = pixelsOf(cell)[1] + clear - element.offsetTop;
  if (covered <= 0) return;
  slid += covered;
  pan(0, -covered);
}

function slideBack() {
  if (slid && !now.held) pan(0, slid);
  slid = 0;
}

function place(cell) {
  const [beside, clear] = [cell && !narrow(), scale() / 2 + 2 * GAP_PX];
  element.classList.toggle("beside-square", Boolean(beside));
  if (beside) placeBeside(cell, clear);
  else element.style.left = element.style.top = "";
  if (cell && !beside) slideClear(cell, clear);
}

export function drawCard() {
  const content = now.card?.content();
  if (now.card && !content) closeCard();
  if (!content && element.contains(document.activeElement)) board.focus({ preventScroll: true });
  element.hidden = !content;
  if (now.card !== shown) {
    for (const part of ["card-body", "card-fetched"]) byId(part).replaceChildren();
    wantsFocus = true;
    clearedTo = null;
  }
  shown = now.card;
  if (!content) {
    slideBack();
    return;
  }
  redraw(byId("card-head"),
    html("h2", { id: "card-title" }, content.title),
    button("card-close", "×", closeCard, { class: "close", "aria-label": "Close" }),
    html("p", { class: "dim" }, content.about));
  redraw(byId("card-body"), content.body ?? []);
  place(now.card.at?.());
  // Its buttons may come a moment after it opens.
  const first = element.querySelector("[autofocus], #card-body button:enabled");
  if (wantsFocus) (first ?? element).focus({ preventScroll: true });
  wantsFocus &&= !first && Boolean(content.waiting);
}
