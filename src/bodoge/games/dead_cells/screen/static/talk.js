// Counts down the time to talk. The server keeps that time, and says how much of it was left.
let ends = "";
let deadline = 0;

function tick() {
  const told = document.querySelector("#talk-left")?.dataset;
  const timer = document.querySelector(".timer");
  if (timer) timer.hidden = !told;
  if (!timer || !told) return;
  if (told.ends !== ends) [ends, deadline] = [told.ends, Date.now() + 1000 * Number(told.seconds)];
  const left = Math.ceil((deadline - Date.now()) / 1000);
  const face = timer.querySelector("[role=timer]");
  face.textContent = left > 0 ? left : face.dataset.over;
  if (left > 0) return;
  for (const control of document.querySelectorAll("#chat form > *")) {
    Object.assign(control, { disabled: true, placeholder: told.silent });
  }
}

document.addEventListener("bodoge:update", tick);
setInterval(tick, 500);
tick();
