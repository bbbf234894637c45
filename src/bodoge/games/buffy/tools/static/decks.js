// The box in which a list is mended, and the builder's keys.

import { copy } from "../../../copy.js";
import { note } from "../../../drafts.js";

const byId = (id) => document.getElementById(id);
const linesOf = (box) => box.value.split("\n");

function numberLines() {
  const [box, numbers] = [byId("list"), byId("numbers")];
  const slips = new Set([...document.querySelectorAll("[data-written]")].map((slip) => slip.dataset.written));
  const rows = linesOf(box).map((line, at) =>
    Object.assign(document.createElement("div"), { textContent: at + 1, className: line.trim() && slips.has(line.trim()) ? "slip" : "" }),
  );
  numbers.replaceChildren(...rows);
  numbers.scrollTop = box.scrollTop;
  byId("file").classList.toggle("is-chosen", Boolean(byId("file").value));
}

// The line may have moved since it was reported, so its words are looked for first.
function placeOf(button) {
  const [lines, reported] = [linesOf(byId("list")).map((line) => line.trim()), button.dataset.line - 1];
  const { written } = button.closest("li").dataset;
  return lines[reported] === written || !lines.includes(written) ? reported : lines.indexOf(written);
}

function scrollToLine(at) {
  const box = byId("list");
  box.scrollTop = (at - 1) * parseFloat(getComputedStyle(box).lineHeight);
}

function selectLine(at) {
  const [box, lines] = [byId("list"), linesOf(byId("list"))];
  const start = lines.slice(0, at).reduce((sum, line) => sum + line.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[at]?.length ?? 0));
  scrollToLine(at);
}

// From now on the box holds the list, as the server read and mended it. The file is done with.
function takeBack(isTypedIn) {
  const [box, first] = [byId("list"), document.querySelector("[data-line]")];
  if (box.defaultValue && !isTypedIn) box.value = box.defaultValue;
  byId("file").value = "";
  note(box.form, box.name);
  if (!first) return;
  scrollToLine(placeOf(first));
  byId("problem")?.scrollIntoView();
}

function pickCards() {
  byId("lists").open = false;
  scrollTo(0, 0);
}

document.addEventListener("bodoge:sent", ({ detail: { form, saved, isTypedIn } }) => {
  if (form === "import" && !saved) takeBack(isTypedIn);
  else if (saved && ["import", "ready"].includes(form)) pickCards();
  numberLines();
});
for (const change of ["bodoge:update", "bodoge:drafts"]) document.addEventListener(change, numberLines);
addEventListener("scroll", ({ target }) => target.id === "list" && (byId("numbers").scrollTop = target.scrollTop), true);

// Whichever was given last is the list: the file or the typing.
addEventListener("input", ({ target }) => {
  if (target.id === "list") byId("file").value = "";
  if (target.form?.id === "import") numberLines();
});
addEventListener("change", ({ target }) => target.id === "name" && target.form.requestSubmit());

addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.id === "pick") pickCards();
  else if (button?.dataset.line) selectLine(placeOf(button));
  else if (button?.dataset.copy) copy(button);
});

// The second half of a double tap must not hit the card or the fix that has moved up.
let pressed;
addEventListener("click", (event) => {
  const { value } = event.target.closest("#tool button") ?? {};
  if (event.detail < 2) pressed = value;
  else if (value && value !== pressed) event.preventDefault();
});

// A phone that is turned has room for the deck beside the cards.
matchMedia("(max-width: 700px)").addEventListener("change", () => byId("deck").togglePopover(false));

addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z" || event.target.matches("textarea, input:not([type=checkbox])")) return;
  event.preventDefault();
  byId(event.shiftKey ? "redo" : "undo").click();
});

numberLines();
