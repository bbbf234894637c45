// Asks for one while of a study after another, until it is done or stopped.

import { kept } from "./kept.js";
import { show } from "./morph.js";
import { notify } from "./tips.js";

const form = () => document.getElementById("study");
const store = kept("sessionStorage", `study:${location.pathname}`);
let asking;

async function goOn() {
  if (asking) return;
  asking = new AbortController();
  document.body.dataset.studying = "";
  try {
    do {
      const body = new URLSearchParams(new FormData(form()));
      const request = { method: "post", body, headers: { accept: "text/html" }, signal: asking.signal };
      const response = await fetch(form().getAttribute("action"), request);
      const html = await response.text();
      if (!show(html)) notify(html);
      if (!response.ok) break;
      store.set(form().elements.state.value);
    } while (form().dataset.study === "open");
  } catch {
    if (!asking.signal.aborted) notify();
  }
  asking = undefined;
  delete document.body.dataset.studying;
}

addEventListener("click", ({ target }) => target.closest("#stop") && asking?.abort());
addEventListener("submit", (event) => {
  if (event.target !== form()) return;
  event.preventDefault();
  goOn();
});

// A reload goes on from where it was.
if (form()) {
  form().elements.state.value ||= store.get() ?? "";
  goOn();
}
