// Says what the server is doing while it checks a pack, and keeps a form from being sent twice.

const busy = () => document.getElementById("busy");

addEventListener("submit", (event) => {
  const words = event.submitter?.dataset.busy ?? event.target.dataset.busy;
  if (!words) return;
  if (!busy().hidden) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  Object.assign(busy(), { textContent: words, hidden: false });
}, true);

addEventListener("pageshow", () => (busy().hidden = true));
