// A table: sends what is pressed. Its parts are in table/.

import "./table/keys.js";
import "./table/orders.js";
import "./table/story.js";
import { swap } from "./page.js";
import { closeOnBack } from "./table/back.js";
import { CONTROLS, all, isByKeyboard, live, onUpdate } from "./table/controls.js";
import { another, askHint, closeHint, weigh } from "./table/hint.js";
import { lift, putBack } from "./table/lift.js";
import { canCommit, picked, togglePick } from "./table/picks.js";
import { connect, isCatchingUp, reconnect, send, showAgain, skipAhead, uncover } from "./table/socket.js";
import { sound } from "./table/sound.js";
import { awaiting, notify } from "./tips.js";

const [DOUBLE_TAP, FINGERTIP] = [400, 24]; // Milliseconds and pixels.
const ANSWERS = ["data-option", "data-plan", "data-follow", "data-commit"];
const title = document.title;
let byTouch, lastClick, answeredBy, hasAnswered;

async function answer(control, fields) {
  if (control.dataset.loss && !(await isSure(control.dataset.loss))) return;
  [answeredBy, hasAnswered] = [lastClick, true];
  // The server works while the page shows the press.
  const added = "puzzle" in live() ? encodeURIComponent(fields.option) : "";
  const sent = live().next ? swap(live().next + added) : send("move", fields);
  sound("tap");
  putBack();
  closeHint();
  document.querySelector("#more:popover-open")?.hidePopover();
  if (live().next) return;
  const undo = showAgain();
  control.toggleAttribute("data-pressed", true);
  // Until the answer comes nothing is on offer, so a second press cannot answer twice.
  for (const name of ANSWERS) for (const each of all(`[${name}]`)) each.removeAttribute(name);
  if (!(await awaiting(sent))) undo();
}

const inTurn = ([option, ...plan]) => ({ option, plan: JSON.stringify(plan) });

function isSure(question) {
  const [dialog, asked] = [document.getElementById("loss"), live().decision];
  document.getElementById("loss-question").textContent = question;
  dialog.returnValue = "";
  dialog.showModal();
  dialog.onclick = ({ target, x, y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
  };
  return new Promise((settle) => {
    dialog.onclose = () => settle(Boolean(dialog.returnValue) && asked === live().decision);
  });
}

function press(control) {
  const { option, plan, follow: order, pick, commit, point, mark, value, action } = control.dataset;
  const isPlayed = option || plan || order || point;
  // A finger cannot hover, so its first tap reads what a mouse's click plays.
  if ("lift" in control.dataset && (byTouch || !isPlayed)) lift(control);
  else if (option) answer(control, { option });
  else if (plan) answer(control, inTurn(JSON.parse(plan)));
  else if (order) answer(control, { order });
  else if (pick) togglePick(control);
  else if (commit && canCommit(control)) answer(control, inTurn([...picked(), ...JSON.parse(commit)]));
  else if (commit) notify(`${control.dataset.tooFew} ${all('[data-pick][aria-pressed="true"]').length}`);
  else if (point) send("point", { option: control.hasAttribute("data-pointed") ? "" : point });
  else if (mark && live().table) send("mark", { name: mark, value: value ?? "" });
  else if (action) act(action, control);
  else if ("uncover" in control.dataset) uncover(control.dataset.uncover);
  else if ("putBack" in control.dataset) putBack(true);
}

function act(action, control) {
  if (action === "hint") askHint();
  else if (action === "dismiss") closeHint();
  else if (action === "look") look();
  else if (action === "weigh") weigh(control);
  else if (action === "another") another(control);
  else if (action === "follow") answer(control, inTurn([control.dataset.about, ...JSON.parse(control.dataset.then)]));
  else send(action);
}

// Between the end sheet and the board under it.
function look() {
  document.getElementById(document.body.toggleAttribute("data-looking") ? "see-ending" : "see-board").focus();
  dispatchEvent(new Event("resize"));
}

addEventListener("pointerdown", ({ pointerType }) => (byTouch = pointerType !== "mouse"), true);
addEventListener("keydown", () => (byTouch = false), true);

// Not every browser counts a finger's taps. The events' own times hold however busy the page is.
function isSecondHalf({ detail, timeStamp, x, y }, first) {
  const isNear = Math.hypot(x - first.x, y - first.y) < FINGERTIP;
  return detail === 2 || (byTouch && isNear && timeStamp - first.timeStamp < DOUBLE_TAP);
}

addEventListener(
  "click",
  (event) => {
    // The second half of a double tap was aimed at a page that has gone.
    const [first, hasGone] = [lastClick, lastClick === answeredBy || event.target.closest("#loss")];
    lastClick = event;
    if (!first || !hasGone || !isSecondHalf(event, first)) return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);

addEventListener("click", ({ target }) => {
  const control = target.closest(CONTROLS);
  if (control) press(control);
  else if (!target.closest(".lift, #loss, #drawer, #tip")) putBack();
  if (!control && isCatchingUp() && target.closest(".table")) skipAhead();
});

addEventListener("submit", async (event) => {
  if (!event.target.matches(".chat form")) return;
  event.preventDefault();
  if (await send("say", Object.fromEntries(new FormData(event.target)))) event.target.reset();
});

addEventListener("change", async ({ target }) => {
  if (target.name === "speed" && (await send("speed", { speed: target.value }))) {
    live().slowness = target.selectedOptions[0].dataset.slowness;
    reconnect();
  }
});

// The focus stays on what it was reading, but goes from an answer on to the next.
function keepFocus() {
  const isShown = (each) => each.checkVisibility?.({ visibilityProperty: true }) ?? each.getClientRects().length;
  const kept = hasAnswered ? "[data-option], .legal, [data-pick], #next" : `${CONTROLS}, a, button, input, select`;
  const next = all("#hand-over, [data-option], .legal[data-lift], .teaching .go, #again").filter(isShown);
  if (!document.activeElement.matches(kept) || !isShown(document.activeElement)) {
    (next.find((each) => !each.closest(".prompt-tools")) ?? next[0])?.focus();
  }
  if (next.length) hasAnswered = false;
}

onUpdate(() => {
  const { yours, ring } = live();
  document.title = yours ? `● ${yours} · ${title}` : title;
  for (const piece of ring ? all(ring) : []) piece.toggleAttribute("data-taught", true);
  if (isByKeyboard()) keepFocus();
});

if (live().table) {
  connect();
  closeOnBack();
}
