// What flies from a cause to its effect, and the number that then rises from it.

import { placeOf, slowness } from "../motion.js";
import { zoomOf } from "../zoom.js";

const layer = document.getElementById("effects");
const SVG = "http://www.w3.org/2000/svg";

function at([x, y], lift = 0) {
  return `translate(${x / zoomOf(layer)}px, ${y / zoomOf(layer) - lift}px) translate(-50%, -50%)`;
}

function add(className, frames, timing) {
  const element = layer.appendChild(Object.assign(document.createElement("div"), { className }));
  element.animate(frames, { easing: "ease-in-out", ...timing }).onfinish = () => element.remove();
  return element;
}

// Returns how long it takes.
export function fly({ source, target, card, icon }, delay) {
  if (!slowness()) return 0;
  const [from, to, duration] = [placeOf(source), placeOf(target), 420 * slowness()];
  if (!from || !to || source === target) return 0;
  const flying = add("flying", { transform: [at(from), at(to)], opacity: [0, 1, 1, 1, 0.6] }, { duration, delay });
  const picture = flying.appendChild(document.createElementNS(SVG, "svg"));
  picture.classList.add("i");
  picture.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#${icon}`);
  if (card) flying.appendChild(document.createElement("span")).textContent = card;
  return duration;
}

export function rise({ target, number, tone }, delay) {
  if (!slowness()) return;
  const [place, duration] = [placeOf(target), 1000 * slowness()];
  if (!place) return;
  const piece = document.querySelector(`#live [data-key="${CSS.escape(target)}"]`);
  piece?.animate({ filter: ["none", "brightness(1.7)", "none"] }, { duration: duration / 2.5, delay });
  if (!number) return;
  const frames = { transform: [at(place), at(place, 30)], opacity: [0, 1, 1, 1, 0] };
  add(`rising is-${tone}`, frames, { duration, delay, easing: "ease-out" }).textContent = number;
}
