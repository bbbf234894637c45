// Asks for one while of a study after another, until it is done or stopped.

import { kept } from "./kept.js";
import { show } from "./morph.js";
import { notify } from "./tips.js";

const MOST_KEPT = 8;
const DOUBLE_TAP = 500; // Milliseconds. Stop and Go on take each other's place.

const form = () => document.getElementById("study");
const store = kept("localStorage", "studies");
let asking;
let pressed = -Infinity;

function address() {
  const url = new URL(form().getAttribute("action"), location);
  url.searchParams.delete("lang");
  return url.pathname + url.search;
}

function keep() {
  const others = (store.get() ?? []).filter(([each]) => each !== address());
  store.set([[address(), form().elements.state.value], ...others].slice(0, MOST_KEPT));
}

async function goOn() {
  if (asking) return;
  asking = new AbortController();
  document.body.dataset.study = "going";
  form().elements.state.value ||= new Map(store.get()).get(address()) ?? "";
  try {
    do {
      const body = new URLSearchParams(new FormData(form()));
      const request = { method: "post", body, headers: { accept: "text/html" }, signal: asking.signal };
      const response = await fetch(form().getAttribute("action"), request);
      const html = await response.text();
      if (!show(html)) notify(html);
      if (!response.ok || !form()) break;
      keep();
    } while (form().dataset.study === "open");
  } catch {
    if (!asking.signal.aborted) notify();
  }
  asking = undefined;
  document.body.dataset.study = "stopped";
}

addEventListener("click", (event) => {
  const button = event.target.closest("#study button");
  if (!button) return;
  event.preventDefault();
  if (event.timeStamp - pressed < DOUBLE_TAP) return;
  pressed = event.timeStamp;
  if (button.id === "stop") asking?.abort();
  else goOn();
});

// The cards may have been changed in another tab, and an answer about the old ones would mislead.
addEventListener("visibilitychange", () => !document.hidden && form()?.dataset.study === "done" && goOn());

if (form()) goOn();
