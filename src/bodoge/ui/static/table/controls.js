// What the table's scripts share.

import { kept } from "../kept.js";
import { growWithTheWindow } from "../zoom.js";

growWithTheWindow(); // Before anything is measured.

export const CONTROLS = "option plan follow pick commit lift put-back point mark action uncover"
  .split(" ")
  .map((name) => `[data-${name}]`)
  .join(", ");

export const live = () => document.getElementById("live").dataset;
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];
export const isCompact = () => matchMedia("(max-width: 1150px), (max-height: 500px)").matches;

// Runs now, and whenever the page has changed into a new rendering.
export function onUpdate(run) {
  document.addEventListener("bodoge:update", run);
  run();
}

let byKeyboard = false;
export const isByKeyboard = () => byKeyboard;
addEventListener("keydown", () => (byKeyboard = true), true);
addEventListener("pointerdown", () => (byKeyboard = false), true);

export const remembered = {
  get: (name) => kept("localStorage", name).get(),
  set: (name, value) => kept("localStorage", name).set(value),
};
