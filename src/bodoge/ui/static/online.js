// Links whose secret follows the "#", copying them, and keeping the list of seats up to date.

import { copy } from "./copy.js";
import { keepLine } from "./line.js";
import { show } from "./morph.js";
import { swap } from "./page.js";
import { notify } from "./tips.js";

const live = () => document.getElementById("live").dataset;

function openLink() {
  const body = new URLSearchParams({ key: location.hash.slice(1) });
  swap(location.pathname + location.search, { method: "post", body });
}

// Whoever has only the invite may not follow the table, so has no socket. The page stays as it is,
// with any refusal on it, until the seats change.
async function lookAgain() {
  const form = document.getElementById("join");
  if (!form || document.hidden) return;
  const [body, { standing }] = [new URLSearchParams(new FormData(form)), form.dataset];
  const response = await fetch(form.action, { method: "post", body, headers: { accept: "text/html" } });
  if (response.redirected) return location.assign(response.url);
  const html = await response.text();
  const isNews = response.ok ? !html.includes(`data-standing="${standing}"`) : response.status === 404;
  if (isNews && form.dataset.standing === standing) show(html);
}

let stale;

async function refresh() {
  const [table, wasWaiting] = [live().seatsOf, "waiting" in live()];
  const shown = await swap(location.href);
  if (!live().seatsOf) return; // It is deleted or closed to us, and the page now says so.
  if (shown && wasWaiting && !("waiting" in live())) location.replace(table);
  clearTimeout(stale);
  if (live().staleIn) stale = setTimeout(refresh, 1000 * live().staleIn);
}

// Others change the page at any time, so a refusal is kept where their changes leave it alone.
async function post(form, button) {
  if (form.isBusy && button) return;
  const [body, problem] = [new URLSearchParams(new FormData(form, button)), document.getElementById("problem")];
  form.isBusy = true;
  try {
    const response = await fetch(form.action, { method: "post", body, redirect: "manual" });
    const isRefused = response.status >= 400;
    problem.textContent = isRefused ? (await response.json()).error.message : "";
    if (!isRefused && form.id === "say") form.reset();
    form.closest(":popover-open")?.hidePopover();
    await refresh();
  } catch {
    notify();
  }
  form.isBusy = false;
}

addEventListener("submit", (event) => {
  if (!event.target.hasAttribute("data-stay")) return;
  event.preventDefault();
  post(event.target, event.submitter);
});

addEventListener("change", ({ target }) => target.form?.id === "picks" && post(target.form));

addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copy]");
  if (button) copy(button);
});

// An invite opened before the password was given goes on with its secret.
for (const form of document.querySelectorAll("[data-keep-hash]")) form.action += location.hash;

if (document.querySelector("[data-opening]")) {
  openLink();
  addEventListener("hashchange", openLink);
  setInterval(() => lookAgain().catch(() => {}), 3000);
}
if (live().seatsOf) {
  const socket = `${live().seatsOf}/seats/socket`;
  keepLine(() => socket, refresh);
  addEventListener("visibilitychange", () => !document.hidden && live().seatsOf && refresh()); // A deck may be new.
}
