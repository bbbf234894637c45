// A page that is left open must not hold a table up. Once others have waited on it for a while
// and nobody has touched it, it counts as away until somebody does.

const PATIENCE = 120_000;
const listeners = [];
let since = Date.now();

export const isIdle = () => document.body.classList.contains("unattended");
export const onIdle = (listener) => listeners.push(listener);

function become(idle) {
  if (idle === isIdle()) return;
  document.body.classList.toggle("unattended", idle);
  for (const listener of listeners) listener();
}

function stir() {
  since = Date.now();
  become(false);
}

// Not as a finger comes down: the notice would give way to a button before it is lifted.
for (const sign of ["click", "keydown", "wheel", "touchmove"]) addEventListener(sign, stir, { capture: true, passive: true });
addEventListener("pointermove", ({ pointerType, movementX, movementY }) => pointerType === "mouse" && (movementX || movementY) && stir());
addEventListener("visibilitychange", () => !document.hidden && stir());

setInterval(() => {
  if (!document.querySelector("[data-awaited]")) since = Date.now();
  else if (Date.now() - since >= PATIENCE) become(true);
}, 5000);
