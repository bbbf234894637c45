// Explanations on hover, focus or long press, and short notices.

import { zoomOf } from "./zoom.js";

const tip = document.getElementById("tip");
const toast = document.getElementById("toast");
const EXPLAINED = "[data-why], [data-tip]";
const [LONG_PRESS, OVERDUE] = [450, 3000];
let hovered, pressing, pressedLong, fading;

export function notify(text) {
  toast.textContent = text ?? toast.dataset.offline;
  toast.togglePopover(true);
  clearTimeout(fading);
  fading = setTimeout(() => toast.togglePopover(false), 5000);
}

// Says so while an answer is overdue.
export async function awaiting(answer) {
  const overdue = setTimeout(() => notify(toast.dataset.slow), OVERDUE);
  const result = await answer;
  clearTimeout(overdue);
  if (toast.textContent === toast.dataset.slow) toast.togglePopover(false);
  return result;
}

export const hideTip = () => explain(null);

function explain(piece, held = false) {
  tip.togglePopover(false);
  if (!piece || "lifted" in piece.dataset) return;
  const { why, rule, tip: about } = piece.dataset;
  tip.textContent = [about?.trim(), why].filter(Boolean).join("\n");
  if (rule) {
    const link = Object.assign(document.createElement("a"), { className: "rule", textContent: rule });
    link.href = `/games/${document.body.dataset.game}/rules#${rule}`;
    link.dataset.drawer = "";
    tip.append(link);
  }
  tip.classList.toggle("held", held && Boolean(rule));
  tip.togglePopover(true);
  const box = piece.getBoundingClientRect();
  const { width, height } = tip.getBoundingClientRect();
  const left = Math.max(4, Math.min(box.x + (box.width - width) / 2, innerWidth - width - 4));
  // Just above a lesson's Next are the words and the cards that its tip points to.
  const above = Math.min(box.top - height - 8, piece.id === "your-move" ? 8 : Infinity);
  const top = above > 4 ? above : Math.min(box.bottom + 8, innerHeight - height);
  tip.style.left = `${left / zoomOf(tip)}px`;
  tip.style.top = `${top / zoomOf(tip)}px`;
}

const explained = (event) => event.target.closest?.(EXPLAINED);

// Only a mouse that moves asks for a tip, not a piece that arrives under a resting one.
addEventListener("pointermove", (event) => {
  const isHeld = tip.matches(".held:popover-open");
  if (event.pointerType !== "mouse" || isHeld || explained(event) === hovered) return;
  explain((hovered = explained(event)));
});
addEventListener("focusin", (event) => {
  if (event.target.matches(":focus-visible") && !tip.contains(event.target)) explain(explained(event));
});
addEventListener("pointerdown", (event) => {
  pressedLong = false;
  if (event.pointerType === "mouse" || !explained(event)) return;
  pressing = setTimeout(() => {
    pressedLong = true;
    explain(explained(event), true);
  }, LONG_PRESS);
});
for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => clearTimeout(pressing));
addEventListener("contextmenu", (event) => pressedLong && event.preventDefault());
addEventListener(
  "click",
  (event) => {
    if (pressedLong) {
      event.preventDefault();
      event.stopPropagation(); // Reading a card must not play it.
    } else {
      const isControl = event.target.closest("[data-option], [data-lift], [data-plan], [data-pick], a, button:not([data-why])");
      explain(isControl ? null : explained(event), true);
    }
  },
  true,
);
addEventListener("keydown", (event) => event.key === "Escape" && explain(null));
