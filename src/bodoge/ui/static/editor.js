// The card editor: the words that can come next, and saving without losing what was typed.

import { forget, idOf, putBack, reveal } from "./drafts.js";
import { kept } from "./kept.js";
import { show } from "./morph.js";
import { notify } from "./tips.js";

const editor = () => document.querySelector("[data-editor]");
const before = (box) => box.value.slice(0, box.selectionStart);
const PICTURE_SIDE = 1024; // As the server keeps it.
const chosen = kept("sessionStorage", `picture:${location.pathname}:${idOf(editor())}`);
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

// What the effects cannot say becomes the card's text, which the players carry out.
addEventListener("click", ({ target }) => {
  const { asText, to } = target.dataset ?? {};
  if (!asText) return;
  const [effect, text] = [asText, to].map((id) => document.getElementById(id));
  if (!text.value.includes(effect.value.trim())) text.value = `${text.value}\n${effect.value}`.trim();
  effect.value = "";
  target.remove();
  reveal(text);
  for (const box of [effect, text]) box.dispatchEvent(new Event("input", { bubbles: true }));
  text.scrollIntoView({ block: "center" });
});

// By script, so that a chosen picture is still chosen if the row is refused.
addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (event.defaultPrevented || form !== editor()) return;
  event.preventDefault();
  try {
    const request = { method: "post", body: new FormData(form, submitter), headers: { accept: "text/html" } };
    const response = await fetch(form.getAttribute("action"), request);
    if (response.redirected) {
      if (submitter?.name !== "try") {
        forget(idOf(form));
        chosen.set(null);
      }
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

// Small enough to be kept with the typing, through a trial game or a reload.
async function shrunk(file) {
  const image = await createImageBitmap(file);
  const scale = Math.min(1, PICTURE_SIDE / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d").drawImage(image, 0, 0, width, height);
  return canvas.toDataURL(file.type, 0.92);
}

addEventListener("change", async ({ target }) => {
  if (target.id !== "picture") return;
  const [file] = target.files;
  picture = file && (await shrunk(file).catch(() => undefined)); // The server says what is wrong with it.
  chosen.set(picture ? { name: file.name, address: picture } : null);
  showPicture();
});

function chooseAgain({ name, address }) {
  const [files, bytes] = [new DataTransfer(), atob(address.split(",")[1])];
  files.items.add(new File([Uint8Array.from(bytes, (byte) => byte.codePointAt(0))], name));
  document.getElementById("picture").files = files.files;
  picture = address;
  showPicture();
}
if (chosen.get()) chooseAgain(chosen.get());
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
