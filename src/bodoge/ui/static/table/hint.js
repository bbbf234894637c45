// Asking for a hint, and pointing out its options.

import { all, live } from "./controls.js";
import { send } from "./socket.js";

const note = () => document.getElementById("hint");

export async function askHint() {
  document.querySelector("#more:popover-open")?.hidePopover();
  if (note().querySelector(".thinking")) return;
  const thinking = Object.assign(document.createElement("p"), { className: "thinking", textContent: note().dataset.thinking });
  note().replaceChildren(thinking);
  const asked = live().decision;
  const advice = await (await send("hint"))?.text();
  const isWanted = thinking.isConnected;
  thinking.remove();
  if (!advice || !isWanted || asked !== live().decision) return;
  note().innerHTML = advice;
  for (const button of all("[data-about]", note())) {
    const control = document.querySelector(`[data-option="${CSS.escape(button.dataset.about)}"]`);
    const key = control?.closest(".lift")?.id.slice("lift-".length);
    (key ? document.querySelector(`[data-lift="${CSS.escape(key)}"]`) : control)?.toggleAttribute("data-hinted", true);
    // A phone has no room for what a move leads to, so a long press tells it.
    const folded = all("small", button).filter((line) => !line.offsetParent);
    if (folded.length) button.dataset.tip = folded.map((line) => line.textContent).join("\n");
  }
}

export function closeHint() {
  const wasOpen = note().hasChildNodes();
  note().replaceChildren();
  for (const piece of all("[data-hinted]")) delete piece.dataset.hinted;
  return wasOpen;
}
