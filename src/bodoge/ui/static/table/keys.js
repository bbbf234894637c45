// The keyboard: shortcuts, Escape, and arrows that move among the pieces and the log's links.

import { CONTROLS, all } from "./controls.js";
import { closeHint } from "./hint.js";
import { putBack } from "./lift.js";
import { clearPicks } from "./picks.js";
import { fold } from "./story.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const PLAYABLE = "[data-option], [data-point], [data-plan], [data-pick], [data-lift], [data-mark]";

const click = (control) => control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
const isShown = (each) => each.getClientRects().length && getComputedStyle(each).visibility === "visible";

function centre(element) {
  const box = element.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

// The nearest control that way. What is straight ahead counts as nearer than what is to the side.
function step(from, [dx, dy]) {
  const within = from.closest(".lift, .log, #more") ?? document.querySelector(".table");
  const controls = all(within.matches(".table") ? PLAYABLE : "a, button, input", within).filter(isShown);
  if (!controls.includes(from)) return within.matches(".log") ? controls.at(-1) : controls.find((each) => !each.closest(".prompt") && each.matches("[data-option], .legal")) ?? controls[0];
  const [x, y] = centre(from);
  const distance = (each) => {
    const [ex, ey] = centre(each);
    const [ahead, aside] = [(ex - x) * dx + (ey - y) * dy, Math.abs((ex - x) * dy + (ey - y) * dx)];
    return ahead > 2 ? ahead + 2 * aside : Infinity;
  };
  return controls.filter((each) => distance(each) < Infinity).sort((a, b) => distance(a) - distance(b))[0];
}

function escape() {
  if (document.querySelector("dialog[open], .sheet:popover-open")) return;
  const closed = putBack(true) || closeHint() || fold() || clearPicks();
  const back = !closed && document.querySelector('[aria-keyshortcuts~="Escape"]');
  if (back) click(back);
}

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === "Escape") return escape();
  if (target.matches("input:not([type=checkbox]), select, textarea") || target.closest("dialog")) return;
  const control =
    key === "Enter" || key === " "
      ? target.matches(`:is(${CONTROLS}):not(button)`) && target
      : document.querySelector(`[aria-keyshortcuts~="${CSS.escape(key)}"]`);
  if (control) {
    event.preventDefault();
    if (!event.repeat) click(control);
  } else if (key in ARROWS && !target.closest(".sheet:not(#more), .recap, .chat")) {
    event.preventDefault();
    step(target, ARROWS[key])?.focus();
  }
});
