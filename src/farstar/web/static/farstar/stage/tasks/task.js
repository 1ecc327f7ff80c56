// A task is what taps on the map do for the moment. It has a `name`, and:
//   tap(cell)          what a tap does. Unless it `takesEveryTap`, tokens and doors still answer for themselves
//   bar()              its `title`, `hint` and `buttons`
//   marks()            what it draws on the map
// It may also have:
//   actor              the figure with whose turn it ends
//   grab, drag, drop   each with a square, for dragging. `grab` says whether it wants this drag
//   hover, follow      with the square under the mouse, or under the keyboard's cursor
//   refresh()          for when the table has changed
import { button } from "../dom.js";
import { now, update } from "../now.js";

export function begin(task) {
  update({ task, card: null });
  return task;
}

// Given a task, ends only that one, since another may have begun while its command was on its way.
export function finish(task = now.task) {
  if (task === now.task) update({ task: null });
}

export const cancelButton = (label = "Cancel") => button("cancel", label, () => finish());
