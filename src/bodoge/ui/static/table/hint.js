// Asking for a hint, and showing its moves on the board one at a time.

import { all, isCompact, live } from "./controls.js";
import { mark } from "./marks.js";
import { send } from "./socket.js";

const note = () => document.getElementById("hint");

export async function askHint() {
  document.querySelector("#more:popover-open")?.hidePopover();
  if (note().querySelector(".thinking")) return;
  closeHint();
  const thinking = Object.assign(document.createElement("p"), { className: "thinking", textContent: note().dataset.thinking });
  note().replaceChildren(thinking);
  const asked = live().decision;
  const advice = await (await send("hint"))?.text();
  const isWanted = thinking.isConnected;
  thinking.remove();
  if (!advice || !isWanted || asked !== live().decision) return;
  note().innerHTML = advice;
  showMove(note().querySelector("li"));
}

function showMove(item) {
  for (const each of all("li", note())) each.ariaCurrent = each === item ? "true" : null;
  mark(item.querySelector("[data-marks]"));
}

// A phone has room for a few lines of one move, so a tap there unfolds the rest.
export function weigh(control) {
  if (isCompact()) note().toggleAttribute("data-whole");
  showMove(control.closest("li"));
}

export function another(control) {
  const item = control.closest("li").nextElementSibling ?? note().querySelector("li");
  showMove(item);
  item.querySelector('[data-action="another"]').focus();
}

export function closeHint() {
  const wasOpen = note().hasChildNodes();
  note().replaceChildren();
  delete note().dataset.whole;
  if (wasOpen) mark();
  return wasOpen;
}

function pointAt({ target }) {
  const item = target.closest?.("#hint li:not([aria-current])");
  if (item) showMove(item);
}

addEventListener("pointerover", pointAt);
addEventListener("focusin", pointAt);
