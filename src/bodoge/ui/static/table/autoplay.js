// A replay that steps on by itself, until it ends or anything else is pressed.

import { swap } from "../page.js";
import { live, onUpdate } from "./controls.js";

const PACE = 1100;
let isPlaying = false;
let timer;

function play(wanted) {
  isPlaying = wanted && Boolean(document.getElementById("next"));
  document.getElementById("autoplay").setAttribute("aria-pressed", isPlaying);
  clearTimeout(timer);
  if (isPlaying) timer = setTimeout(async () => (await swap(live().next)) || play(false), PACE);
}

addEventListener("click", ({ target }) => play(Boolean(target.closest("#autoplay")) && !isPlaying));
addEventListener("input", () => play(false));
onUpdate(() => play(isPlaying));
