// The aid's switch, putting the guess marker down, and tracing the kaiju's route at the end.

import { slowness } from "../../../motion.js";
import { isByKeyboard, remembered } from "../../../table/controls.js";

const LEG = 900;
const isLesson = Boolean(document.querySelector(".teaching"));
let playing;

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

// Deducing is the game, so outside the lesson the aid is off until it is asked for.
let isAided = isLesson || remembered.get("leviath.aid") === true;

function setAid() {
  const aid = document.getElementById("show-possible");
  if (aid) aid.checked = isAided;
  document.body.toggleAttribute("data-aided", Boolean(aid) && isAided);
}

addEventListener("change", ({ target }) => {
  if (target.id === "guessing" && target.checked && isByKeyboard()) document.querySelector(".guessing > *").focus();
  if (target.id !== "show-possible") return;
  isAided = target.checked;
  setAid();
  if (!isLesson) remembered.set("leviath.aid", isAided);
});

function stopGuessing() {
  const guessing = document.getElementById("guessing");
  if (!guessing?.checked) return;
  guessing.checked = false;
  if (isByKeyboard()) guessing.focus();
}

addEventListener("keydown", ({ key }) => key === "Escape" && stopGuessing());

addEventListener("click", ({ target }) => {
  const leg = target.closest("[data-leg]");
  if (!target.closest("#guess")) stopGuessing();
  if (target.closest("[data-replay]")) replay();
  else if (leg) {
    clearTimeout(playing);
    showLeg(Number(leg.dataset.leg));
  }
});

document.addEventListener("bodoge:update", setAid);
setAid();
