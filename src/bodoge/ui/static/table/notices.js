// Shows the first notice that has not been put away, and counts the chat that is unread.

import { all, isCompact, live, onUpdate, remembered } from "./controls.js";
import { mayOffer, setPush } from "./push.js";
import { sound } from "./sound.js";

const BRIEF = 7000;
const READ = `read.${live().table}`;
const TOLD = `told.${live().table}`;
const known = new Map(); // By id: when it began, when it was first shown, whether it is put away.
let timer;

function countUnread() {
  const times = all(".chat [data-time]").map((line) => Number(line.dataset.time));
  const isOpen = !isCompact() || document.body.dataset.unfolded === "side";
  if (isOpen && times.length && !document.hidden) remembered.set(READ, times.at(-1));
  const unread = times.filter((time) => time > (remembered.get(READ) ?? 0));
  const [badge, count] = [document.getElementById("unread"), String(unread.length || "")];
  if (badge.textContent !== count) badge.textContent = count;
}

function draw() {
  const offer = document.getElementById("notice-push");
  if (offer && !mayOffer()) offer.remove();
  const [now, notices] = [performance.now(), all("[data-notice]")];
  for (const id of known.keys()) if (!document.getElementById(id)) known.delete(id);
  for (const { id, dataset } of notices) {
    if (!known.has(id)) known.set(id, { due: now + 1000 * (dataset.after ?? 0), isAway: dataset.time <= Math.max(remembered.get(READ), remembered.get(TOLD)) });
    if ("brief" in dataset && now - known.get(id).shown >= BRIEF) known.get(id).isAway = true;
  }
  const waiting = notices.filter(({ id }) => !known.get(id).isAway);
  const due = waiting.filter(({ id }) => known.get(id).due <= now);
  // Chat is soon gone, so it may come before what stays, but for a question.
  const first = due.find((each) => "question" in each.dataset) ?? due.find((each) => each.dataset.time) ?? due[0];
  if (first && !known.get(first.id).shown && !document.hidden) {
    known.get(first.id).shown = now;
    if (first.dataset.time) remembered.set(TOLD, Number(first.dataset.time));
    sound("gain");
  }
  for (const notice of notices) notice.hidden = notice !== first;
  const isKept = ({ id, dataset }) => known.get(id).isAway && !("brief" in dataset);
  document.getElementById("notices-put-away").hidden = !notices.some(isKept);
  clearTimeout(timer);
  if (waiting.length) timer = setTimeout(draw, 500);
  countUnread();
}

addEventListener("click", ({ target }) => {
  const notice = target.closest("[data-put-away], .said, #accept-push")?.closest("[data-notice]");
  if (notice) known.get(notice.id).isAway = true;
  if (notice?.id === "notice-push") remembered.set("push", false);
  if (target.closest("#accept-push")) setPush(true);
  if (target.closest("#notices-put-away")) for (const { id } of all("[data-notice]:not([data-brief])")) known.get(id).isAway = false;
  draw();
});
addEventListener("visibilitychange", draw);
onUpdate(draw);
