// Says what the server is doing while it checks a pack, and keeps a form from being sent twice.

const busy = Object.assign(document.createElement("p"), { className: "notice busy", hidden: true });
busy.setAttribute("role", "status");
document.body.append(busy);

addEventListener("submit", (event) => {
  const words = event.submitter?.dataset.busy ?? event.target.dataset.busy;
  if (!words) return;
  if (!busy.hidden) event.preventDefault();
  Object.assign(busy, { textContent: words, hidden: false });
});

// Coming back, or stopping the page with Escape, makes the forms usable again.
addEventListener("pageshow", () => (busy.hidden = true));
addEventListener("keydown", ({ key }) => (busy.hidden ||= key === "Escape"));
document.addEventListener("bodoge:answered", () => (busy.hidden = true));
