// What has been typed into a tool's forms and not yet saved, kept through a reload of this tab.

import { kept } from "./kept.js";

const store = kept("sessionStorage", `drafts:${location.pathname}`);
const { forms = {}, seen } = store.get() ?? {};
const isTick = (control) => ["checkbox", "radio"].includes(control.type);

// The version of the document that the drafts were typed over, if there are any.
export const draftedOver = Object.keys(forms).length ? seen : undefined;

export const idOf = (form) => form.getAttribute("id") ?? "";

function save() {
  store.set({ forms, seen: Number(document.getElementById("tool")?.dataset.version) });
}

// Notes a form's values afresh: those noted before, and that of `name`.
export function note(form, name) {
  if (!idOf(form)) return;
  const values = new FormData(form);
  const names = [...Object.keys(forms[idOf(form)] ?? {}), name].filter(Boolean);
  if (names.length) forms[idOf(form)] = Object.fromEntries(names.map((each) => [each, values.getAll(each).at(-1) ?? null]));
  save();
}

export function forget(id) {
  delete forms[id];
  save();
}

export const draftOf = (id) => ({ ...forms[id] });

// Typing that another tab left behind gives way to this tab's own.
export function adopt(id, values) {
  if (id && Object.keys(values).length) forms[id] ??= values;
}

export function putBack() {
  for (const [id, values] of Object.entries(forms)) {
    for (const control of document.getElementById(id)?.elements ?? []) {
      if (!Object.hasOwn(values, control.name) || ["hidden", "submit", "button"].includes(control.type)) continue;
      if (isTick(control)) control.checked = control.value === values[control.name];
      else control.value = values[control.name];
      reveal(control);
    }
  }
  document.dispatchEvent(new Event("bodoge:drafts"));
}

export function reveal(element) {
  for (let fold = element.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
}

addEventListener("input", ({ target }) => {
  if (target.form?.getAttribute("method") === "post" && target.name && target.type !== "file") note(target.form, target.name);
});
addEventListener("reset", ({ target }) => forget(idOf(target)));
