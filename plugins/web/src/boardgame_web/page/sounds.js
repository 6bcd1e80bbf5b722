// @ts-check
// Sounds, which are made on the spot from a few notes, and the vibration at one's turn.

import { isOn } from "./switches.js";

/** Each note's start and length in seconds, its pitch in hertz, and its loudness. */
const SOUNDS = {
  turn: [
    [0.1, 0.3, 660, 0.25],
    [0.24, 0.5, 880, 0.25],
  ],
  roll: [
    [0, 0.03, 1300, 0.05],
    [0.06, 0.03, 950, 0.05],
    [0.11, 0.03, 1450, 0.04],
    [0.19, 0.04, 1100, 0.03],
  ],
  move: [[0, 0.08, 330, 0.09]],
};
const VIBRATION_MS = [90, 60, 90];

/** @type {AudioContext | undefined} */ let audio;

// A browser lets a page make sounds only once it has been touched.
for (const kind of ["click", "keydown"]) {
  addEventListener(kind, () => {
    if (!isOn("sounds") || !window.AudioContext) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  });
}

export function sound(/** @type {keyof typeof SOUNDS} */ name) {
  if (!isOn("sounds") || audio?.state !== "running") return;
  for (const [after, length, frequency, loudness] of SOUNDS[name]) {
    const start = audio.currentTime + after;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.001, start + length);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + length);
  }
}

export function announceTurn() {
  sound("turn");
  if (isOn("vibration")) navigator.vibrate?.(VIBRATION_MS);
}
