// What this screen is showing and doing. Whoever changes it calls `update`, and everything is drawn again.
export const now = {
  // The table's state, from the feed.
  state: null,
  // The figure that this seat has picked to act for, where it has a choice.
  chosen: null,
  // The actor's prospects from where it stands: `walk`, `run`, `chances`, `throws`, `reloads` and `hindrances`.
  outlook: null,
  // What taps on the map do for the moment, such as aiming a grenade. See `tasks/task.js`.
  task: null,
  // The card that is open over the map. See `panels/card.js`.
  card: null,
  // The keyboard's square.
  cursor: null,
  // A token under a finger: its `id`, and the `point` that it has been dragged to.
  held: null,
};

const painters = [];
let due = false;

export const onUpdate = (painter) => painters.push(painter);

export function update(changes = {}) {
  Object.assign(now, changes);
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    if (now.state) for (const paint of painters) paint();
  });
}
