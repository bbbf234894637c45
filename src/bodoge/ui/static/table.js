// A table: follows it over a socket, and sends what is clicked.

import { show } from "./morph.js";
import { slowness } from "./motion.js";
import { swap } from "./page.js";
import { keepOneInView, scrollToShow } from "./scrolling.js";
import { notify } from "./tips.js";
import { growWithTheWindow } from "./zoom.js";

growWithTheWindow();

const live = () => document.getElementById("live").dataset;
const title = document.title;
const BEAT = 750;
const logLines = () => [...document.querySelectorAll('.log [id^="line-"]')];
const numberOf = (line) => (line ? Number(line.id.slice("line-".length)) : -1);

let socket, current, waiting, uncovered, byKeyboard, lastAsked, lastRead;
let queue = [];
let retry = 250;

function connect() {
  const address = new URL(`${live().table}/socket${location.search}`, location);
  address.protocol = location.protocol.replace("http", "ws");
  address.searchParams.set("lang", document.documentElement.lang);
  if (uncovered !== undefined) address.searchParams.set("seat", uncovered);
  if (!slowness()) address.searchParams.set("still", "1");
  const opened = (socket = new WebSocket(address));
  opened.onmessage = ({ data }) => {
    const { frames, news, error } = JSON.parse(data);
    if (error) return notify(error.message);
    retry = 250;
    document.body.classList.remove("offline");
    queue.push(...frames.map((html, at) => ({ html, ...news[at] })));
    if (!waiting) playOn();
  };
  opened.onclose = ({ code }) => {
    if (opened !== socket) return;
    document.body.classList.add("offline");
    if (code === 4403 || code === 4404) return;
    setTimeout(() => opened === socket && connect(), (retry = Math.min(retry * 2, 4000)));
  };
}

function reconnect() {
  const old = socket;
  connect();
  old.onmessage = null;
  old.close();
}

// A move may arrive as several frames, each shown for a beat.
function playOn() {
  if (document.hidden || queue.length > 40) keepLastFrame();
  const { html, ...news } = queue.shift();
  show((current = html), news);
  const isBeat = "beat" in live();
  waiting = queue.length ? setTimeout(playOn, (isBeat ? BEAT : 250) * slowness()) : null;
}

// The pictures are skipped, but not what they had to tell.
function keepLastFrame() {
  const all = (name) => queue.flatMap((frame) => frame[name]);
  queue = [{ html: queue.at(-1).html, events: all("events"), rolls: all("rolls") }];
}

function skipAhead() {
  clearTimeout(waiting);
  keepLastFrame();
  playOn();
}

async function send(action, fields = {}) {
  const body = new URLSearchParams({ decision: live().decision, seat: live().seat, ...fields });
  try {
    const response = await fetch(`${live().table}/${action}`, { method: "post", body });
    if (response.ok) return response;
    notify((await response.json()).error.message);
  } catch {
    notify();
  }
  return null;
}

async function play(option) {
  if (live().next) return swap(live().next);
  const before = (current ??= document.getElementById("live").outerHTML);
  // Until the answer comes nothing is on offer, so a double click cannot answer twice.
  for (const piece of document.querySelectorAll("[data-option]")) piece.removeAttribute("data-option");
  document.getElementById("hint").replaceChildren();
  lastRead = numberOf(logLines().at(-1));
  if (!(await send("move", { option })) && current === before) show(before);
}

async function hint() {
  const note = document.getElementById("hint");
  if (note.querySelector(".thinking")) return;
  const thinking = Object.assign(document.createElement("p"), { className: "thinking", textContent: note.dataset.thinking });
  note.replaceChildren(thinking);
  const asked = live().decision;
  const advice = await (await send("hint"))?.text();
  thinking.remove();
  if (!advice || asked !== live().decision) return;
  note.innerHTML = advice;
  for (const button of note.querySelectorAll("[data-about]")) {
    document.querySelector(`[data-option="${CSS.escape(button.dataset.about)}"]`)?.toggleAttribute("data-hinted", true);
    // A phone has no room for what a move leads to, so a long press tells it.
    const folded = [...button.querySelectorAll("small")].filter((line) => !line.offsetParent);
    if (folded.length) button.dataset.tip = folded.map((line) => line.textContent).join("\n");
  }
  keepOneInView("[data-hinted]");
}

function click(control) {
  const { option, point, mark, value, action, uncover } = control.dataset;
  if (option) play(option);
  else if (point) send("point", { option: control.hasAttribute("data-pointed") ? "" : point });
  else if (mark) send("mark", { name: mark, value: value ?? "" });
  else if (action === "hint") hint();
  else if (action === "follow") play(control.dataset.about);
  else if (action === "dismiss") control.closest("#hint").replaceChildren();
  else if (action === "notify") Notification.requestPermission();
  else if (action) send(action);
  else if (uncover) {
    uncovered = uncover;
    reconnect();
  } else document.body.classList.toggle("unfolded");
}

const CONTROLS = "[data-option], [data-point], [data-mark], [data-action], [data-uncover], [data-unfold]";

addEventListener("click", (event) => {
  const control = event.target.closest(CONTROLS);
  byKeyboard = event.detail === 0;
  if (control) click(control);
  else if (waiting && event.target.closest(".table")) skipAhead();
});

addEventListener("keydown", (event) => {
  if (event.target.matches("input, select, textarea") || event.ctrlKey || event.metaKey || event.altKey) return;
  const isPress = event.key === "Enter" || event.key === " ";
  const control = isPress
    ? event.target.matches(`:is(${CONTROLS}):not(button)`) && event.target
    : document.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key)}"]`);
  if (!control || event.repeat) return;
  event.preventDefault();
  control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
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

function updated() {
  const { yours, ring, decision } = live();
  if (yours && document.title === title && document.hidden && window.Notification?.permission === "granted") {
    new Notification(title, { body: yours, tag: live().table });
  }
  document.title = yours ? `● ${yours} · ${title}` : title;
  document.querySelector('[data-action="notify"]')?.toggleAttribute("hidden", !window.Notification || !isSecureContext);
  for (const line of logLines()) line.toggleAttribute("data-new", numberOf(line) > lastRead);
  for (const piece of ring ? document.querySelectorAll(ring) : []) piece.toggleAttribute("data-taught", true);
  if (ring !== undefined) scrollToShow(document.querySelector("[data-taught]"), document.querySelector("[data-option]"));
  else if (decision !== lastAsked && document.querySelector("[data-option]")) {
    lastAsked = decision;
    keepOneInView("[data-option]");
  }
  if (byKeyboard && !document.activeElement.matches(`${CONTROLS}, a, button, input, select`)) {
    document.querySelector("[data-uncover], [data-option], .teaching .go, #again")?.focus();
  }
}

document.addEventListener("bodoge:update", updated);
updated();
if (live().table) connect();
