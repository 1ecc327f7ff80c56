// The stage: the map with everything on it, the turn order above and the actions below.
import { board, resized } from "./camera.js";
import { byId } from "./dom.js";
import { showCue, showPing } from "./draw/cues.js";
import { drawDoors } from "./draw/doors.js";
import { drawMarks } from "./draw/marks.js";
import { drawThings } from "./draw/things.js";
import { drawTokens } from "./draw/tokens.js";
import { onCue, onPing, onStage } from "./feed.js";
import { actor, fighting, figure, mayAct } from "./figures.js";
import { follow, startAfresh } from "./framing.js";
import { listenForGestures } from "./gestures.js";
import { drawGround } from "./ground.js";
import { listenForKeys } from "./keyboard.js";
import { now, onUpdate, update } from "./now.js";
import { drawBar } from "./panels/bar.js";
import { drawCard } from "./panels/card.js";
import { drawStrip } from "./panels/strip.js";
import { drawTools, listenToTools } from "./panels/tools.js";
import { forget, keepOutlook } from "./prospects.js";
import { forgetUnanswered, page, referee, stage } from "./table.js";
import * as taps from "./taps.js";

// Nobody fights on hexes, so over those the fight page keeps its line.
const staged = ({ map }) => Boolean(map) && !(page.page === "fight" && map.kind === "wilderness");
const turnOf = (state) => `${state?.fight?.round} ${state?.fight?.turn}`;

function receive(state) {
  const before = now.state;
  update({ state });
  stage.hidden = !staged(state);
  if (stage.hidden || state.map.id !== before?.map?.id) {
    update({ chosen: null, outlook: null, task: null, card: null, cursor: null, held: null });
    startAfresh();
  }
  if (stage.hidden) return;
  summon();
  const chosen = figure(now.chosen);
  if (turnOf(state) !== turnOf(before) && chosen && !mayAct(chosen)) update({ chosen: null });
  if (now.task?.actor && now.task.actor !== actor()?.id) update({ task: null, held: null });
  drawGround(byId("ground"), state);
  changed();
  // The strip and the bar come first, since they decide how much room the map has.
  draw();
  follow();
}

function summon() {
  const up = !referee && fighting() && actor();
  if (up) Object.assign(stage.dataset, { summons: `Your turn, ${up.name}`, occasion: now.state.fight.round });
  else delete stage.dataset.summons;
}

// What was worked out for the table as it stood is asked for again.
function changed() {
  forget();
  forgetUnanswered();
  now.task?.refresh?.();
  now.card?.refresh?.();
  stage.dispatchEvent(new CustomEvent("farstar:changed"));
}

function draw() {
  if (stage.hidden) return;
  const focused = stage.contains(document.activeElement) && document.activeElement;
  for (const part of [drawDoors, drawThings, drawMarks, drawTokens, drawStrip, drawBar, drawTools, drawCard]) part();
  // When the button that had the focus goes, the keyboard carries on from the map.
  if (focused && document.activeElement === document.body) board.focus({ preventScroll: true });
}

onUpdate(draw);
onUpdate(() => stage.hidden || keepOutlook());
onStage(receive);
onCue((cue) => stage.hidden || showCue(cue));
onPing((ping) => stage.hidden || showPing(ping));
// A reload, or a shot that missed, changes what can be done and yet nothing on the map.
byId("log").addEventListener("farstar:logged", ({ detail }) => !stage.hidden && detail.play && changed());
listenForGestures(taps);
listenForKeys();
listenToTools();
new ResizeObserver(() => {
  resized();
  update();
}).observe(board);
