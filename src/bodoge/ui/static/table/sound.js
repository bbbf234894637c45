// Every sound is synthesised: a few tones or bursts of noise, each with its own fall.

import { onUpdate, remembered } from "./controls.js";

const tone = (wave, from, to, length, start = 0, level = 0.12) => ({ wave, from, to, length, start, level });
const noise = (from, to, length, start = 0, level = 0.2) => tone("noise", from, to, length, start, level);
const tune = (wave, notes, gap, length) => notes.map((pitch, at) => tone(wave, pitch, pitch, length, at * gap));

const SOUNDS = {
  tap: [tone("sine", 620, 480, 0.04, 0, 0.06)],
  card: [noise(1800, 4200, 0.11)],
  step: [tone("sine", 190, 120, 0.07, 0, 0.2)],
  dice: [0, 0.07, 0.12, 0.21, 0.26].map((start, at) => noise(2600 - 300 * at, 1500, 0.035, start, 0.4)),
  hit: [noise(900, 180, 0.14, 0, 0.5), tone("triangle", 150, 55, 0.16, 0, 0.25)],
  block: [tone("square", 880, 820, 0.1, 0, 0.04), tone("triangle", 1330, 1250, 0.2)],
  heal: tune("sine", [523, 659, 784], 0.07, 0.22),
  gain: tune("triangle", [988, 1319], 0.07, 0.18),
  loss: tune("triangle", [392, 311], 0.11, 0.2),
  death: [tone("sawtooth", 220, 45, 0.5, 0, 0.08), noise(500, 80, 0.4, 0, 0.3)],
  yes: [tone("sine", 1175, 1175, 0.5), tone("sine", 1568, 1568, 0.6, 0.16)],
  no: [tone("sine", 440, 415, 0.4)],
  magic: tune("sine", [784, 988, 1175, 1568], 0.05, 0.3),
  alarm: [tone("sawtooth", 110, 165, 0.5, 0, 0.08), tone("sawtooth", 116, 156, 0.6, 0.1, 0.08)],
  turn: tune("sine", [659, 880], 0.1, 0.25),
  victory: tune("triangle", [523, 659, 784, 1047], 0.14, 0.5),
  defeat: tune("triangle", [392, 349, 311, 262], 0.2, 0.5),
};

let audio, hiss;
let isOn = !remembered.get("muted");

export function sound(name, delay = 0) {
  // A browser lets a page be heard only once it has been touched.
  if (!isOn || document.hidden || !navigator.userActivation?.hasBeenActive) return;
  audio ??= new AudioContext();
  if (audio.state === "suspended") audio.resume();
  const start = audio.currentTime + delay / 1000;
  // Building it takes milliseconds, which the picture should not wait for.
  const build = () => SOUNDS[name].forEach((part) => play(part, Math.max(start, audio.currentTime) + part.start));
  requestAnimationFrame(() => setTimeout(build));
}

function play({ wave, from, to, length, level }, start) {
  const isNoise = wave === "noise";
  const source = isNoise ? new AudioBufferSourceNode(audio, { buffer: whiteNoise() }) : new OscillatorNode(audio, { type: wave });
  const pitched = isNoise ? source.connect(new BiquadFilterNode(audio, { type: "bandpass" })) : source;
  const volume = new GainNode(audio, { gain: 0 });
  pitched.frequency.setValueAtTime(from, start);
  pitched.frequency.exponentialRampToValueAtTime(to, start + length);
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(level, start + 0.005);
  volume.gain.exponentialRampToValueAtTime(0.001, start + length);
  pitched.connect(volume).connect(audio.destination);
  source.start(start);
  source.stop(start + length);
}

function whiteNoise() {
  if (!hiss) {
    hiss = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
    hiss.getChannelData(0).forEach((_, at, samples) => (samples[at] = Math.random() * 2 - 1));
  }
  return hiss;
}

addEventListener("change", ({ target }) => {
  if (target.id !== "sound") return;
  isOn = target.checked;
  remembered.set("muted", !isOn);
  sound("gain");
});
onUpdate(() => (document.getElementById("sound").checked = isOn));
