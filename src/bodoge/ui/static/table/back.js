// Back closes what is open before it leaves the table, by one extra entry in the history.

import { all } from "./controls.js";
import { closeHint } from "./hint.js";
import { putBack } from "./lift.js";
import { fold } from "./story.js";

const SHEETS = "dialog[open], .sheet:popover-open";
const OPEN = `${SHEETS}, .lift[data-open], body[data-unfolded], #hint:not(:empty)`;
let isGuarded = Boolean(history.state?.guard);

function guard() {
  if (isGuarded || !document.querySelector(OPEN)) return;
  history.pushState({ guard: true }, "");
  isGuarded = true;
}

function closeTop() {
  const sheet = document.querySelector("dialog[open]") ?? all(SHEETS).at(-1);
  if (sheet?.popover) sheet.hidePopover();
  else sheet?.close();
  return Boolean(sheet) || putBack() || closeHint() || fold();
}

export function closeOnBack() {
  for (const opening of ["click", "toggle"]) addEventListener(opening, () => setTimeout(guard), true);
  addEventListener("popstate", ({ state }) => {
    const wasGuarded = isGuarded;
    isGuarded = Boolean(state?.guard);
    if (!wasGuarded || isGuarded) return;
    // The entry outlives a sheet that was closed some other way, and is then passed through.
    if (closeTop()) guard();
    else history.back();
  });
}
