// The console's few sounds, made on the spot. They are off until this device chooses them.
// Each note is its pitch in hertz, and its start and length in seconds.
const CLATTER = [[190, 0, 0.04], [260, 0.09, 0.04], [170, 0.2, 0.04], [230, 0.34, 0.04]];
const TUNES = {
  rolled: CLATTER,
  won: [...CLATTER, [659, 0.55, 0.12], [988, 0.67, 0.3]],
  lost: [...CLATTER, [294, 0.55, 0.16], [208, 0.71, 0.35]],
  summons: [[784, 0, 0.14], [784, 0.18, 0.14], [1175, 0.36, 0.4]],
};
const LOUDNESS = 0.18;
let audio;

export const soundIsOn = () => localStorage.getItem("sound") === "on";

function wake() {
  if (!soundIsOn()) return;
  audio ??= new AudioContext();
  audio.resume();
}

export function play(name) {
  wake();
  // A browser lets a page make sound only once it has been touched. Notes must not pile up until then.
  if (soundIsOn() && audio.state === "running") sound(name);
}

function sound(name) {
  for (const [frequency, start, length] of TUNES[name]) {
    const [tone, volume, at] = [new OscillatorNode(audio, { type: "triangle", frequency }), new GainNode(audio), audio.currentTime + start];
    volume.gain.setValueAtTime(LOUDNESS, at).exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}

wake();
for (const name of ["click", "keydown"]) addEventListener(name, wake, true);
document.addEventListener("change", ({ target }) => {
  if (!target.matches("#preferences [name=sound]:checked")) return;
  wake();
  sound("summons");
});
