// Each moment's sound, made with Web Audio, and its buzz where the device has one.

import { recall } from "./storage.js";

/** A note: its start and length in seconds, its pitch in Hz (0 is the snap of a card), its volume.
 * @typedef {[number, number, number, number]} Note */

/** @param {number[]} pitches @param {number} step @param {number} last @returns {Note[]} */
const tune = (pitches, step, last) =>
  pitches.map((pitch, i) => [i * step, i < pitches.length - 1 ? step * 1.8 : last, pitch, 0.22]);

/** @satisfies {Record<string, {notes: Note[], buzz?: number[], wave?: OscillatorType}>} */
const SOUNDS = {
  count: { notes: [[0, 0.12, 440, 0.2]], buzz: [10] },
  go: {
    notes: [
      [0, 0.35, 880, 0.25],
      [0, 0.35, 1320, 0.1],
    ],
    buzz: [40],
  },
  flip: {
    notes: [
      [0, 0.035, 0, 0.16],
      [0.03, 0.035, 0, 0.12],
    ],
  },
  build: {
    notes: [
      [0, 0.05, 0, 0.25],
      [0, 0.07, 220, 0.15],
    ],
    buzz: [8],
  },
  land: {
    notes: [
      [0, 0.05, 0, 0.3],
      [0, 0.16, 523, 0.18],
    ],
    buzz: [12],
  },
  rival: { notes: [[0.12, 0.05, 0, 0.12]] },
  refused: { notes: [[0, 0.12, 150, 0.25]], buzz: [25] },
  lost: { notes: tune([392, 294], 0.09, 0.2), buzz: [30, 40, 30] },
  danger: { notes: tune([740, 784, 740, 784], 0.07, 0.12), buzz: [15, 50, 15] },
  shift: {
    notes: [
      [0, 0.3, 0, 0.14],
      [0.1, 0.2, 330, 0.12],
    ],
    buzz: [20],
  },
  dutch: { notes: tune([587, 440], 0.14, 0.4), buzz: [80, 50, 80], wave: "sawtooth" },
  blitz: { notes: tune([523, 659, 784, 1047], 0.07, 0.5), buzz: [120] },
  win: {
    notes: tune([523, 523, 659, 784, 659, 784, 1047], 0.13, 0.9),
    buzz: [60, 60, 60, 60, 200],
  },
};

/** @type {AudioContext | null} */ let context = null;
/** @type {AudioBuffer | null} */ let noise = null;

/** Safari starts audio only inside a tap's release or a key, and stops it when the phone locks. */
export function listenForTaps() {
  const wake = () => {
    if (recall("muted") || !globalThis.AudioContext) return;
    context ??= new AudioContext();
    if (context.state !== "running") context.resume().catch(() => {});
  };
  for (const type of ["touchend", "click", "keydown"]) addEventListener(type, wake, true);
  document.addEventListener("visibilitychange", () => context && !document.hidden && wake());
}

/** @param {keyof typeof SOUNDS} name @param {number} semitones Raises the pitch. */
export function sound(name, semitones = 0) {
  if (recall("muted")) return;
  /** @type {{notes: Note[], buzz?: number[], wave?: OscillatorType}} */
  const { notes, buzz, wave = "triangle" } = SOUNDS[name];
  if (buzz && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(buzz);
  const audio = context;
  if (audio?.state !== "running") return;
  for (const [delay, length, pitch, volume] of notes) {
    const start = audio.currentTime + delay;
    const source = pitch
      ? new OscillatorNode(audio, { type: wave, frequency: pitch * 2 ** (semitones / 12) })
      : new AudioBufferSourceNode(audio, { buffer: hiss(audio) });
    const fade = new GainNode(audio, { gain: volume });
    fade.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + length);
    source.connect(fade).connect(audio.destination);
    source.start(start);
    source.stop(start + length);
  }
}

/** Softened white noise. @param {AudioContext} audio */
function hiss(audio) {
  if (!noise) {
    noise = audio.createBuffer(1, Math.ceil(audio.sampleRate * 0.3), audio.sampleRate);
    const samples = noise.getChannelData(0);
    for (let i = 1; i < samples.length; i++) samples[i] = samples[i - 1] / 2 + Math.random() - 0.5;
  }
  return noise;
}
