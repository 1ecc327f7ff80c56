// The map on the table display. Nobody works it, so it follows the action by itself.
import { board, magnify, resized } from "./camera.js";
import { byId } from "./dom.js";
import { showCue, showPing } from "./draw/cues.js";
import { drawDoors } from "./draw/doors.js";
import { drawMarks } from "./draw/marks.js";
import { drawThings } from "./draw/things.js";
import { drawTokens } from "./draw/tokens.js";
import { onCue, onPing, onStage } from "./feed.js";
import { everyone, figure, sameSquare } from "./figures.js";
import { showWhatMatters } from "./framing.js";
import { drawGround } from "./ground.js";
import { now, update } from "./now.js";
import { stage } from "./table.js";

// It is read from across the room, so it shows as much of the map as a window this wide would.
const AS_IF_PX = 1000;
let followed;

function frame(atOnce) {
  const centre = figure(followed);
  showWhatMatters({ atOnce, centre: centre?.at ? centre : undefined });
}

// Whoever's turn has just begun, or else whoever has just moved.
function inAction(before) {
  const { fight } = now.state;
  if (fight?.turn && fight.turn !== before?.fight?.turn && figure(fight.turn)?.at) return fight.turn;
  return before && everyone().find((one) => one.at && !sameSquare(one.at, before.figures[one.id]?.at))?.id;
}

function receive(state) {
  const before = now.state;
  update({ state });
  // A fight during a journey is not on the map of hexes, but that is still where the party is.
  stage.hidden = !state.map;
  if (stage.hidden) return;
  followed = inAction(before) ?? followed;
  drawGround(byId("ground"), state);
  for (const part of [drawDoors, drawThings, drawMarks, drawTokens]) part();
  frame(state.map.id !== before?.map?.id);
}

onStage(receive);
onCue((cue) => stage.hidden || showCue(cue));
onPing((ping) => stage.hidden || showPing(ping));
new ResizeObserver(() => {
  magnify(Math.max(innerWidth / AS_IF_PX, 1));
  resized();
  if (!stage.hidden) frame(true);
}).observe(board);
