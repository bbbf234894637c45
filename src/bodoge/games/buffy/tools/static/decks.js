// Quick clicks on + and − all count: each change waits for the one before it.

import { swap } from "/static/page.js";

let queue = Promise.resolve();

function send(form, button) {
  const body = new URLSearchParams(new FormData(form, button));
  queue = queue.then(() => swap(form.getAttribute("action"), { method: "post", body }));
}

addEventListener("submit", (event) => {
  if (!event.target.hasAttribute("data-queue")) return;
  event.preventDefault();
  send(event.target, event.submitter);
});

addEventListener("change", ({ target }) => {
  if (target.type === "checkbox" && target.form?.hasAttribute("data-queue")) send(target.form);
});
