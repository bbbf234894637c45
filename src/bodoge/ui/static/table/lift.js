// Lifting a piece to read it, and previewing on the board what an option would do.

import { hideTip } from "../tips.js";
import { zoomOf } from "../zoom.js";
import { all, isByKeyboard, isCompact, live, onUpdate } from "./controls.js";
import { picked } from "./picks.js";

const GAP = 10;
let lifted, pointedAt, asked;
let marked = [];

const sheetOf = (key) => document.getElementById(`lift-${key}`);
const sourceOf = (key) => all(`[data-lift="${CSS.escape(key)}"]`).find((each) => each.getClientRects().length);

export function lift(piece) {
  const key = piece.dataset.lift;
  const wasLifted = key === lifted;
  putBack();
  if (wasLifted) return;
  lifted = key;
  hideTip();
  draw();
  if (isByKeyboard()) (sheetOf(key)?.querySelector("button") ?? piece).focus();
}

export function putBack(refocus = false) {
  if (lifted === undefined) return false;
  const key = lifted;
  lifted = undefined;
  for (const sheet of all(".lift[data-open]")) delete sheet.dataset.open;
  for (const piece of all("[data-lifted]")) delete piece.dataset.lifted;
  if (refocus) sourceOf(key)?.focus();
  preview();
  return true;
}

function draw() {
  const [sheet, piece] = [sheetOf(lifted), sourceOf(lifted)];
  if (!sheet || !piece) {
    putBack();
    return;
  }
  // It opens on the side away from its piece.
  const box = piece.getBoundingClientRect();
  sheet.dataset.open = box.y + box.height / 2 > innerHeight * 0.4 ? "above" : "below";
  piece.dataset.lifted = "";
  if (isCompact()) leaveInSight(sheet, box);
  else placeBeside(sheet, box);
  preview();
}

// A long sheet may take all the room up to its piece.
function leaveInSight(sheet, box) {
  const { top, bottom } = sheet.getBoundingClientRect();
  const room = sheet.dataset.open === "above" ? box.top - top : bottom - box.bottom;
  sheet.style.setProperty("--room", `${(room - 4) / zoomOf(sheet)}px`);
}

function placeBeside(sheet, box) {
  const { width, height } = sheet.getBoundingClientRect();
  const least = document.getElementById("prompt").getBoundingClientRect().bottom + GAP;
  const within = (at, low, high) => Math.max(low, Math.min(at, high));
  let x = box.x + (box.width - width) / 2;
  let y = box.top - height - GAP >= least ? box.top - height - GAP : box.bottom + GAP;
  if (y + height > innerHeight) x = box.left > width + GAP ? box.left - width - GAP : box.right + GAP;
  x = within(x, GAP, innerWidth - width - GAP);
  y = within(y, least, innerHeight - height - GAP);
  sheet.style.left = `${x / zoomOf(sheet)}px`;
  sheet.style.top = `${y / zoomOf(sheet)}px`;
}

// data-preview lists the options or lift keys that show an element, and data-unless those that hide it.
export function preview() {
  const pointed = [pointedAt?.dataset.option, pointedAt?.dataset.lift].filter(Boolean);
  const isWithin = lifted !== undefined && sheetOf(lifted)?.contains(pointedAt ?? null);
  let keys = lifted === undefined ? pointed : [lifted, ...(isWithin ? pointed : [])];
  if (!keys.length) keys = picked();
  if (!keys.length) keys = marked;
  for (const each of all("[data-preview], [data-unless]")) {
    const wanted = (each.dataset.preview ?? each.dataset.unless).split(" ");
    each.toggleAttribute("data-previewing", keys.some((key) => wanted.includes(key)));
  }
}

export function previewMove(options) {
  marked = options;
  preview();
}

function pointAt({ target, pointerType }) {
  const control = (pointerType ? pointerType === "mouse" : isByKeyboard()) ? target.closest?.("[data-option], [data-lift]") : null;
  if (control === pointedAt) return;
  pointedAt = control;
  preview();
}

addEventListener("pointermove", pointAt);
addEventListener("focusin", pointAt);
addEventListener("resize", () => lifted !== undefined && draw());
document.addEventListener("bodoge:pick", preview);

onUpdate(() => {
  // A sheet stays open while others move, but not into a question that it was not opened for.
  const question = document.querySelector(".prompt.yours") && (live().decision ?? live().step);
  if (question && question !== asked) putBack();
  asked = question;
  pointedAt = null;
  if (lifted === undefined) preview();
  else draw();
});
