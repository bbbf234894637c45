// Fits the recap and the question to their rows, and plays each new event's cue.

import { slowness } from "../motion.js";
import { zoomOf } from "../zoom.js";
import { isCompact, live, onUpdate } from "./controls.js";
import { fly, rise } from "./effects.js";
import { sound } from "./sound.js";

const STAGGER = 260;
// The recap takes the first that fits: a row for each sentence or actor, or else running on.
const FORMS = [[], ["run-on"], ["digest"], ["digest", "run-on"], ["digest", "tall"], ["digest", "tall", "run-on"]];
const body = document.body;
let heard, wasYours, verdict;

export function fold() {
  const wasOpen = "unfolded" in body.dataset;
  delete body.dataset.unfolded;
  if (wasOpen) fit();
  return wasOpen;
}

// Not by scrollHeight, which counts where a gliding line is just now.
function overflows(list) {
  const shown = [...list.children].filter((line) => line.offsetParent);
  const [first, last] = [shown[0], shown.at(-1)];
  const slack = "runOn" in body.dataset ? 6 : 1; // Running text has boxes taller than its rows.
  return shown.length > 0 && last.offsetTop + last.offsetHeight - first.offsetTop > list.clientHeight + slack;
}

// The lightest go first, and the oldest of those.
function trim(list, parts) {
  const lengthOf = (part) => [...part.getClientRects()].reduce((sum, { width }) => sum + width, 0) / zoomOf(part);
  const lengths = new Map(parts.map((part) => [part, lengthOf(part)]));
  const [heaviest, ...others] = parts.toSorted((a, b) => a.dataset.weight - b.dataset.weight).reverse();
  const rows = Math.floor((list.clientHeight + 1) / Number.parseFloat(getComputedStyle(list).lineHeight));
  let room = list.clientWidth * rows - lengths.get(heaviest);
  for (const part of others) {
    part.hidden = lengths.get(part) > room;
    if (!part.hidden) room -= lengths.get(part);
  }
  // A row seldom breaks at its very end, and actors' names take room too.
  for (const part of others.toReversed()) if (!part.hidden && overflows(list)) part.hidden = true;
}

function fitRecap() {
  const list = document.querySelector(".recap ol");
  const parts = [...list.querySelectorAll("[data-weight]")];
  const gists = parts.filter((part) => part.closest(".gist"));
  const fits = (form) => {
    for (const name of FORMS.at(-1)) body.toggleAttribute(`data-${name}`, form.includes(name));
    return body.dataset.unfolded === "recap" || !overflows(list);
  };
  for (const part of parts) part.hidden = false;
  // In a desktop's deep column, sentences that run on are a wall of words.
  const forms = gists.length ? FORMS.filter((_, at) => at !== 1 || isCompact()) : FORMS.slice(0, 2);
  if (!forms.some(fits) && parts.length > 1) trim(list, gists.length ? gists : parts);
  const left = parts.filter((part) => part.hidden).length;
  const [unshown, count] = [document.getElementById("unshown"), left ? `+${left}` : ""];
  if (unshown.textContent !== count) unshown.textContent = count;
}

// A long question shrinks, and then gives its second line up to a tap.
function fitQuestion() {
  const [prompt, ask] = [document.getElementById("prompt"), document.querySelector(".ask")];
  const detail = ask.querySelector("small")?.textContent.trim();
  delete ask.dataset.fit;
  delete ask.dataset.tip;
  if (!isCompact()) return;
  const room = Number.parseInt(getComputedStyle(body).getPropertyValue("--prompt"), 10);
  for (const level of detail ? [1, 2] : [1]) {
    if (ask.offsetHeight <= room && (prompt.offsetHeight <= room || prompt.querySelector(".answers"))) return;
    ask.dataset.fit = level;
    if (level === 2) ask.dataset.tip = detail;
  }
}

function fit() {
  fitQuestion();
  fitRecap();
}

function playCues(rolls) {
  const cues = JSON.parse(document.querySelector(".table").dataset.cues);
  const last = document.querySelector(".log ol").lastElementChild?.id;
  if (last === heard && !rolls.length) return;
  heard = last;
  if (rolls.length) sound("dice");
  const gap = Math.min(STAGGER, 1200 / cues.length) * slowness();
  const sounded = new Set();
  cues.forEach((cue, at) => {
    // All at once, a sound is played only once.
    const isNew = gap || !sounded.has(cue.sound);
    sounded.add(cue.sound);
    const travel = fly(cue, at * gap);
    rise(cue, at * gap + travel);
    if (cue.sound && isNew) sound(cue.sound, gap ? at * gap + travel : sounded.size * 120);
  });
}

function announce() {
  const now = document.querySelector("[data-verdict]")?.dataset.verdict ?? "";
  if (now && verdict === "") sound(now === "lost" ? "defeat" : "victory", 400);
  if (live().yours && wasYours === false) sound("turn");
  [verdict, wasYours] = [now, Boolean(live().yours)];
}

addEventListener("click", ({ target }) => {
  const part = target.closest("[data-unfold]")?.dataset.unfold ?? (target.closest(".recap li") && !target.closest("button, [data-tip]") ? "recap" : "");
  if (part && body.dataset.unfolded !== part) {
    body.dataset.unfolded = part;
    fit();
  } else if (part || !target.closest(".side, .sheet, .recap [data-tip]")) fold();
});
addEventListener("focusin", ({ target }) => {
  if (isCompact() && target.closest(".side") && target.matches(":focus-visible")) body.dataset.unfolded = "side";
  else if (body.dataset.unfolded === "side" && !target.closest(".side, .sheet, .talk")) fold();
});
addEventListener("resize", fit);

onUpdate((event) => {
  fit();
  playCues(event?.detail?.rolls ?? []);
  announce();
});
