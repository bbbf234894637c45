// Selecting several answers, which one button then gives together.

import { all, live, onUpdate } from "./controls.js";

let picks = []; // Places among the page's picks, in the order pressed. Two may be the same answer.
let asked;

const pickable = () => all("[data-pick]");
export const picked = () => picks.flatMap((at) => JSON.parse(pickable()[at]?.dataset.pick ?? "[]"));
export const canCommit = (button) => picks.length >= Number(button.dataset.least);

export function togglePick(control) {
  const at = pickable().indexOf(control);
  const most = Number(document.querySelector("[data-most]")?.dataset.most ?? 1);
  // Where exactly one is wanted, a second press on it leaves it picked.
  if (picks.includes(at) && document.querySelector('[data-least="1"][data-most="1"]')) return;
  // One too many takes the place of the oldest.
  picks = picks.includes(at) ? picks.filter((each) => each !== at) : [...picks, at].slice(-most);
  draw();
}

export function clearPicks() {
  const hadAny = picks.length > 0;
  picks = [];
  draw();
  return hadAny;
}

function draw() {
  pickable().forEach((control, at) => control.setAttribute("aria-pressed", picks.includes(at)));
  for (const button of all("[data-commit]")) {
    if (canCommit(button)) button.removeAttribute("aria-disabled");
    else button.setAttribute("aria-disabled", "true");
    if (button.dataset.least > 1) button.dataset.progress = `${picks.length}/${button.dataset.least}`;
  }
  document.dispatchEvent(new Event("bodoge:pick"));
}

onUpdate(() => {
  if (live().decision !== asked) {
    picks = pickable().flatMap((control, at) => (control.getAttribute("aria-pressed") === "true" ? [at] : []));
  }
  asked = "beat" in live() ? undefined : live().decision;
  draw();
});
