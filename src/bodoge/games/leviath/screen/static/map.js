// Putting the guess marker down, and replaying the kaiju's route at the end.

import { slowness } from "/static/motion.js";

const LEG = 900;
let playing, replayed;

function showLeg(number) {
  const stop = document.querySelector(`.route [data-stop="${number}"]`);
  if (!stop) return false;
  const at = `${stop.getAttribute("cx")},${stop.getAttribute("cy")}`;
  document.querySelector("#piece-kaiju > g").setAttribute("transform", `translate(${at}) scale(1)`);
  for (const leg of document.querySelectorAll("[data-leg]")) {
    if (Number(leg.dataset.leg) === number) leg.setAttribute("aria-current", "step");
    else leg.removeAttribute("aria-current");
  }
  document.querySelector("[data-leg][aria-current]").scrollIntoView({ block: "nearest" });
  return true;
}

function replay(number = 0) {
  clearTimeout(playing);
  if (showLeg(number)) playing = setTimeout(() => replay(number + 1), LEG * (slowness() || 1));
}

function replayOnce() {
  if (replayed || !document.querySelector("[data-replay]")) return;
  replayed = true;
  if (slowness()) playing = setTimeout(replay, 2 * LEG);
}

addEventListener("click", ({ target }) => {
  const leg = target.closest("[data-leg]");
  if (target.closest('[data-mark="guess"]')) document.getElementById("guessing").checked = false;
  else if (target.closest("[data-replay]")) replay();
  else if (leg) {
    clearTimeout(playing);
    showLeg(Number(leg.dataset.leg));
  }
});

document.addEventListener("bodoge:update", replayOnce);
replayOnce();
