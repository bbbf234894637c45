// Follows the table over a socket, and shows each frame for its beat.

import { keepLine } from "../line.js";
import { show } from "../morph.js";
import { slowness } from "../motion.js";
import { hideTip, notify } from "../tips.js";
import { live, onUpdate } from "./controls.js";

const BEAT = 750;
const COVER_ARMS = 900; // Longer than a double tap, or a second Enter.
const PAINT = 100; // The longest wait for it: a hidden page is never painted.

let line, current, waiting, painted, uncovered, arming;
let queue = [];

function address() {
  const query = new URLSearchParams(location.search);
  query.set("lang", document.documentElement.lang);
  query.set("seat", uncovered ?? "");
  if (!slowness()) query.set("still", "1");
  return `${live().table}/socket?${query}`;
}

export function connect() {
  line = keepLine(address, async ({ frames, news, error }) => {
    if (error) {
      document.getElementById("line-error").textContent = error.message;
      // It may have been replaced, and then its address leads to the new one.
      if (error.code === "no_table") fetch(live().table).then(({ ok }) => ok && location.reload(), () => {});
      return;
    }
    document.getElementById("line-error").textContent = "";
    queue.push(...frames.map((html, at) => ({ html, ...news[at] })));
    await painted; // Or a bot's quick reply would keep the move before it from the screen.
    if (!waiting) playOn();
  });
}

export const reconnect = () => line.reconnect();

// With no seat, the cover comes down.
export function uncover(seat) {
  uncovered = seat || undefined;
  reconnect();
}

function playOn() {
  waiting = null;
  if (!queue.length) return;
  if (document.hidden || queue.length > 40) keepLastFrame();
  const { html, ...news } = queue.shift();
  show((current = html), news);
  painted = new Promise((done) => {
    requestAnimationFrame(() => setTimeout(done));
    setTimeout(done, PAINT);
  });
  const isBeat = "beat" in live();
  // What follows a beat may still be on its way.
  if (isBeat || queue.length) waiting = setTimeout(playOn, (isBeat ? BEAT : 250) * slowness());
}

// The pictures are skipped, but not what they had to tell.
function keepLastFrame() {
  const every = (name) => queue.flatMap((frame) => frame[name]);
  queue = queue.slice(-1).map(({ html }) => ({ html, events: every("events"), rolls: every("rolls") }));
}

export const isCatchingUp = () => Boolean(waiting);

export function skipAhead() {
  clearTimeout(waiting);
  keepLastFrame();
  playOn();
}

// Returns what puts the page back as it now is, unless a newer frame has come.
export function showAgain() {
  const before = (current ??= document.getElementById("live").outerHTML);
  return () => current === before && show(before);
}

export async function send(action, fields = {}) {
  const body = new URLSearchParams({ decision: live().decision, seat: live().seat, ...fields });
  line?.check(); // Standing orders are sent before the socket is made.
  try {
    const response = await fetch(`${live().table}/${action}`, { method: "post", body });
    if (response.ok) return response;
    notify((await response.json()).error.message);
  } catch {
    notify();
  }
  return null;
}

// Under the cover the last seat is forgotten, so that no reconnection lifts it unasked.
onUpdate(() => {
  const button = document.querySelector("#curtain [data-uncover]");
  if (!button) {
    arming = undefined;
    return;
  }
  uncovered = undefined;
  hideTip();
  arming ??= performance.now() + COVER_ARMS;
  setTimeout(() => (button.disabled = false), arming - performance.now());
});
