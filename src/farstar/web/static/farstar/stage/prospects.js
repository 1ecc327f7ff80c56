// Asking the rules what the actor can do. Only the screen that is acting asks.
import { actor, fighting } from "./figures.js";
import { now, update } from "./now.js";
import { ask, page } from "./table.js";

let version = 0;
let askedFor = "";

// The table has changed, so that every answer so far is out of date.
export function forget() {
  version += 1;
  update();
}

export async function keepOutlook() {
  const who = fighting() ? actor()?.id : null;
  const question = `${who} ${version}`;
  if (question === askedFor) return;
  askedFor = question;
  if (now.outlook && now.outlook.who !== who) update({ outlook: null });
  if (!who) return;
  const outlook = await ask(page.prospects, { who });
  if (question !== askedFor) return;
  if (outlook) update({ outlook: { who, ...outlook } });
  // Nothing came, so the next tap asks again.
  else askedFor = "";
}

// Questions about one square after another, as a finger passes over them. One is on its way at a time, and
// those that have been passed over meanwhile are never asked.
export function squareBySquare(url, query) {
  const answers = new Map();
  let queue = Promise.resolve();
  let latest;
  const keyOf = (cell) => `${cell} ${version}`;

  function about(cell) {
    const key = (latest = keyOf(cell));
    queue = queue.then(async () => {
      if (key === latest && !answers.has(key)) {
        const answer = await ask(url, { ...query, at: cell });
        if (answer) answers.set(key, answer);
        if (answer) update();
      }
      return answers.get(key) ?? null;
    });
    return queue;
  }

  return { about, known: (cell) => (cell ? answers.get(keyOf(cell)) : null) };
}

// For comparing the outlook's `chances`. An attack from where one stands is better than any charge.
export const merit = (best) => (best ? Math.round(best.chance * 100) + (best.charge ? 0 : 101) : -1);
