// The talk timer. It only tells the time: talk really ends when the first card is laid.
let fight = "";
let started = 0;

function tick() {
  const timer = document.querySelector("[data-talk]");
  if (!timer) return;
  if (timer.dataset.fight !== fight) [fight, started] = [timer.dataset.fight, Date.now()];
  const left = Number(timer.dataset.talk) - Math.floor((Date.now() - started) / 1000);
  timer.textContent = left > 0 ? left : timer.dataset.over;
}

document.addEventListener("bodoge:update", tick);
setInterval(tick, 500);
tick();
