// The ring as a way into the day's form, and the fields that a kind of change asks for.

import { reveal } from "../../../drafts.js";

const one = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const fieldOf = (slot) => one(`.entry [name="${slot.dataset.die}"]`);
let chosen; // The die slot that the next symbol goes in, if it is not the first empty one.

const slotToFill = () => all("[data-die]").find((slot) => (chosen ? slot.dataset.die === chosen : !fieldOf(slot).value));

function paint() {
  for (const slot of all("[data-die]")) {
    const symbol = fieldOf(slot).value;
    const [die, name] = one(`[data-symbol="${CSS.escape(symbol)}"]`)?.children ?? one('[data-symbol=""]').children;
    slot.firstElementChild.lastElementChild.replaceWith(die.cloneNode(true));
    slot.children[1].textContent = symbol && name.textContent;
    slot.ariaPressed = slot === slotToFill() && !one("details:not([open]) .entry");
    for (const verdict of slot.querySelectorAll(".verdict")) verdict.hidden = verdict.dataset.of !== symbol;
    if (symbol !== fieldOf(slot).defaultValue) one("#dice").hidden = false;
  }
  if (one("#dice")) {
    const isFull = !slotToFill();
    for (const button of all('[data-symbol]:not([data-symbol=""])')) button.disabled = isFull;
    one("#dice").classList.toggle("full", isFull);
  }
  const splice = one("#splice");
  if (splice) splice.dataset.confirm = all('.entry [name^="slot"]').some(({ value }) => value.trim()) ? "" : splice.dataset.ifEmpty;
  const asks = one(".change [name=what]")?.selectedOptions[0]?.dataset.asks;
  for (const part of all("[data-asked]")) part.hidden = part.dataset.asked !== asks;
}

function fill(field, value) {
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

// With no slot chosen, clearing takes back the last die.
function place(symbol) {
  const lastFilled = all("[data-die]").findLast((slot) => fieldOf(slot).value);
  const target = symbol || chosen || !lastFilled ? slotToFill() : lastFilled;
  chosen = undefined;
  fill(fieldOf(target), symbol);
}

function choose(slot) {
  chosen = slot.dataset.die;
  one("#dice").hidden = false;
  reveal(one("#dice"));
  one(".palette").scrollIntoView({ block: "nearest" });
  paint();
}

function goTo(field) {
  reveal(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(field.value.length, field.value.length);
  field.scrollIntoView({ block: "center" });
}

addEventListener("click", ({ target }) => {
  const button = target.closest(".companion button");
  const { symbol, die, slot, fill: field } = button?.dataset ?? {};
  if (symbol !== undefined) place(symbol);
  else if (die) choose(button);
  else if (slot) goTo(document.getElementById(slot));
  else if (field) {
    fill(document.getElementById(field), button.value);
    button.form.requestSubmit(button.form.querySelector("#save"));
  }
});

// The foundation needs all four, so Enter goes on to the next empty line.
addEventListener("keydown", (event) => {
  const lines = all('[name^="foundation"]');
  const next = lines.includes(event.target) && lines.slice(lines.indexOf(event.target) + 1).find(({ value }) => !value);
  if (event.key !== "Enter" || event.defaultPrevented || !next) return;
  event.preventDefault();
  goTo(next);
});

// After a form is saved, what it led to comes into sight.
document.addEventListener("bodoge:sent", ({ detail: { form, saved } }) => {
  if (!saved) return;
  chosen = undefined;
  paint();
  const unknown = one(".unknown");
  if (/^(lab-|setting-up)/.test(form) && unknown) return goTo(unknown.previousElementSibling.control);
  document.getElementById(form)?.closest("details")?.removeAttribute("open");
  if (/^(reward|setting-up)/.test(form) || !one("#ring")) one("#standing")?.scrollIntoView({ block: "nearest" });
  if (form.startsWith("change")) one("#changes")?.scrollIntoView({ block: "nearest" });
  else if (/^(lab-|question|again)/.test(form) && one("#findings")) {
    one("#ring").scrollIntoView();
    one("#findings").scrollIntoView({ block: "nearest" });
  }
});

for (const event of ["input", "bodoge:update", "bodoge:drafts"]) document.addEventListener(event, paint);
addEventListener("reset", () => setTimeout(paint));
addEventListener("toggle", paint, true);
paint();
