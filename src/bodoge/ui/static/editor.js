// The card editor: the words that can come next, and saving without losing what was typed.

import { forget, idOf, putBack } from "./drafts.js";
import { show } from "./morph.js";
import { notify } from "./tips.js";

const editor = () => document.querySelector("[data-editor]");
const before = (box) => box.value.slice(0, box.selectionStart);
let picture;

async function offerWords(box) {
  const text = before(box);
  if (box.offered === text) return;
  box.offered = text;
  const response = await fetch(`${box.dataset.words}&${new URLSearchParams({ text })}`);
  const found = response.ok ? await response.json() : [];
  if (box.offered !== text) return;
  const list = document.getElementById(`next.${box.id}`);
  list.replaceChildren(...found.map((next) => chip(box, next)));
  list.scrollTop = 0;
}

function chip(box, { words, meaning, replaces }) {
  const button = Object.assign(document.createElement("button"), { type: "button" });
  button.append(Object.assign(document.createElement("code"), { textContent: words }));
  if (meaning) button.append(Object.assign(document.createElement("small"), { textContent: meaning }));
  // The caret stays where it is, and a phone's keyboard as it is.
  button.addEventListener("mousedown", (event) => event.preventDefault());
  button.addEventListener("click", () => {
    if (box.offered !== before(box) || !button.isConnected) return;
    const kept = before(box).slice(0, box.selectionStart - replaces).replace(/ +$/, "");
    const gap = /^[:;]/.test(words) || /(^|[\n(])$/.test(kept) ? "" : " ";
    box.setRangeText(`${gap}${words} `, kept.length, box.selectionEnd, "end");
    button.parentElement.replaceChildren();
    box.dispatchEvent(new Event("input", { bubbles: true }));
  });
  return button;
}

for (const type of ["input", "focusin", "click", "keyup"]) {
  addEventListener(type, ({ target }) => target.dataset?.words && offerWords(target).catch(() => (target.offered = null)));
}

// By script, so that a chosen picture is still chosen if the row is refused.
addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (event.defaultPrevented || form !== editor()) return;
  event.preventDefault();
  try {
    const request = { method: "post", body: new FormData(form, submitter), headers: { accept: "text/html" } };
    const response = await fetch(form.getAttribute("action"), request);
    if (response.redirected) {
      if (submitter?.name !== "try") forget(idOf(form));
      return location.assign(response.url);
    }
    const html = await response.text();
    if (!show(html)) notify(html);
    document.querySelector("[aria-invalid], #state .bad")?.scrollIntoView({ block: "center" });
  } catch {
    notify();
  }
  document.dispatchEvent(new Event("bodoge:answered"));
});

function showPicture() {
  const art = document.querySelector("#preview .art");
  if (picture && art) art.replaceChildren(Object.assign(new Image(), { src: picture, alt: "" }));
}

addEventListener("change", ({ target }) => {
  if (target.id !== "picture") return;
  picture = undefined;
  if (!target.files.length) return;
  const reader = new FileReader();
  reader.addEventListener("load", () => {
    picture = reader.result;
    showPicture();
  });
  reader.readAsDataURL(target.files[0]);
});
document.addEventListener("bodoge:update", showPicture);

const stored = String(new URLSearchParams(new FormData(editor())));
putBack();
if (stored !== String(new URLSearchParams(new FormData(editor())))) {
  editor().querySelector("[name=was]")?.dispatchEvent(new Event("input", { bubbles: true }));
}
for (const box of document.querySelectorAll("[data-words]:not(details *)")) {
  box.selectionStart = box.value.length;
  offerWords(box).catch(() => (box.offered = null));
}
