// The ruler. Only this screen sees it.
import { label, squareRing, straightLine } from "../draw/shapes.js";
import { update } from "../now.js";
import { distance } from "../words.js";
import { cancelButton } from "./task.js";

export function measuring() {
  let from = null;
  let to = null;
  // Whether the far end still follows the pointer.
  let open = false;

  function start(cell) {
    [from, to, open] = [cell, cell, true];
    update();
    return true;
  }

  function stretch(cell) {
    if (open) to = cell;
    update();
  }

  function end(cell) {
    stretch(cell);
    open = false;
  }

  return {
    name: "ruler",
    takesEveryTap: true,
    tap: (cell) => (open ? end(cell) : start(cell)),
    grab: start,
    hover: stretch,
    drag: stretch,
    drop: end,
    marks: () => (from ? [straightLine(from, to, "ruler"), squareRing(from), squareRing(to), label(to, distance(from, to), "length", "above")] : []),
    bar: () => ({
      title: from ? `Ruler: ${distance(from, to)}` : "Ruler",
      hint: "Drag across the map, or tap two squares.",
      buttons: [cancelButton("Done")],
    }),
  };
}
