// Links whose secret follows the "#", copying them, and keeping the list of seats up to date.

import { keepLine } from "./line.js";
import { swap } from "./page.js";

const live = () => document.getElementById("live").dataset;

function openLink() {
  const body = new URLSearchParams({ key: location.hash.slice(1) });
  swap(location.pathname + location.search, { method: "post", body });
}

async function copy(button) {
  const field = document.getElementById(button.dataset.copy);
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // Plain HTTP has no clipboard, but the old command still works there.
    if (!document.execCommand("copy")) return;
  }
  button.textContent = button.dataset.copied;
}

function followSeats(table) {
  keepLine(
    () => `${table}/seats/socket`,
    async () => {
      const wasWaiting = "waiting" in live();
      const shown = await swap(location.href);
      if (shown && wasWaiting && !("waiting" in live())) location.replace(table);
    },
  );
}

addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copy]");
  if (button) copy(button);
});

// An invite opened before the password was given goes on with its secret.
for (const form of document.querySelectorAll("[data-keep-hash]")) form.action += location.hash;

if (document.querySelector("[data-opening]")) {
  openLink();
  addEventListener("hashchange", openLink);
}
if (live().seatsOf) followSeats(live().seatsOf);
