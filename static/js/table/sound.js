// Quiet sounds, made here so that there is nothing to download, and a buzz for your turn.

import { listen } from "./events.js";
import { afterFrame } from "./motion.js";

const VOLUME = 0.16;
const BUZZES = { turn: 35, refused: [20, 50, 20], win: [60, 60, 60, 60, 160] };
const SOUNDS = {
  deal: () => Array.from({ length: 9 }, (_, index) => rustle(3200, 0.05, index * 0.07)),
  draw_closed: () => rustle(2600, 0.13),
  draw_open: () => rustle(2600, 0.13),
  discard: () => rustle(1100, 0.08, 0.12),
  declare: () => notes([392, 523], 0.1),
  drop: () => notes([294, 220], 0.12),
  turn: () => notes([659, 880], 0.11),
  meld: () => notes([1047, 1319], 0.05, 0.2),
  refused: () => notes([196], 0, 0.2),
  win: () => notes([523, 659, 784, 1047, 784, 1047, 1319], 0.12, 0.7),
  end: () => notes([440, 349], 0.18, 0.6),
};
let audio;

export const isMuted = () => localStorage.getItem("muted") === "1";
export const setMuted = (muted) => localStorage.setItem("muted", muted ? "1" : "0");

/** Sound `source` through `last`, dying away over `length` seconds. */
function fade(source, last, delay, length) {
  const [start, level] = [audio.currentTime + delay, new GainNode(audio, { gain: 0 })];
  level.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.01);
  level.gain.exponentialRampToValueAtTime(0.001, start + length);
  last.connect(level).connect(audio.destination);
  source.start(start);
  source.stop(start + length);
}

function notes(pitches, gap, length = 0.35) {
  for (const [index, frequency] of pitches.entries()) {
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    fade(tone, tone, index * gap, length);
  }
}

/** Card on card: a short burst of filtered noise. */
function rustle(frequency, length, delay = 0) {
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * length), audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 6 - 3),
    0,
  );
  const noise = new AudioBufferSourceNode(audio, { buffer });
  fade(noise, noise.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency })), delay, length);
}

function play(action) {
  // Browsers allow neither sound nor vibration until the page has been touched.
  if (isMuted() || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume();
  SOUNDS[action]?.();
  if (action in BUZZES) navigator.vibrate?.(BUZZES[action]);
}

// Starting the audio is slow, and the card must move first.
listen(({ action }) => afterFrame(() => play(action)));
