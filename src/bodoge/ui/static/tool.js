// Sends a tool's forms one after another, and holds on to each until the server has answered.

import { adopt, draftedOver, draftOf, forget, idOf, note, putBack, reveal } from "./drafts.js";
import { kept } from "./kept.js";
import { show } from "./morph.js";
import { swap } from "./page.js";

const PATIENCE = 30_000;
const [STALE, REFUSED] = [409, 422];
const store = kept("localStorage", `unsent:${location.pathname}`);
const byId = (id) => document.getElementById(id);
const versionShown = () => Number(byId("tool").dataset.version);

// An entry is `held` for a reason, "offline", "stale" or "failed", until its owner sends it again.
let entries = (store.get() ?? []).map((entry) => ({ ...entry, held: entry.held || "offline" }));
let seen = Math.min(versionShown(), draftedOver ?? Infinity, ...entries.map((entry) => entry.seen));
const ours = new Set(entries.map((entry) => entry.id));
let sending;

function enter(form, button) {
  const id = idOf(form);
  if (!form.hasAttribute("data-queue")) {
    if (sending?.form === id && sending.fields.join() === [...new FormData(form, button)].join()) return;
    entries = entries.filter((entry) => !id || entry.form !== id || entry === sending);
  }
  const entry = {
    id: Math.random(),
    form: id,
    address: button?.getAttribute("formaction") ?? form.getAttribute("action") ?? "",
    fields: [...new FormData(form, button)].filter(([, value]) => value.name !== ""),
    pressed: button?.name ? [button.name, button.value] : null,
    label: button?.ariaLabel ?? button?.textContent.trim() ?? "",
    typed: draftOf(id),
  };
  ours.add(entry.id);
  entries.push(entry);
  release(({ held }) => held === "offline");
}

function release(which) {
  for (const entry of entries.filter(which)) {
    // Only what was typed goes over the newer document: the rest is as the form now shows it.
    if (entry.held === "stale" && byId(entry.form)) {
      entry.fields = [...new FormData(byId(entry.form)), ...(entry.pressed ? [entry.pressed] : [])];
    }
    entry.held = "";
  }
  sendAll();
}

async function sendAll() {
  record();
  if (sending) return;
  while ((sending = entries.find(({ held }) => !held))) {
    byId("tool").ariaBusy = true;
    await send(sending).catch(() => hold("offline"));
    record();
  }
  byId("tool").ariaBusy = null;
}

function hold(reason, message) {
  for (const entry of entries) if (!entry.held) Object.assign(entry, { held: reason, message });
}

const hasFile = ({ fields }) => fields.some(([, value]) => value instanceof File);

async function send(entry) {
  const [body, from] = [hasFile(entry) ? new FormData() : new URLSearchParams(), location.href];
  for (const [name, value] of entry.fields) body.append(name, value);
  body.set("seen", seen);
  const response = await fetch(entry.address, { method: "post", body, signal: AbortSignal.timeout(PATIENCE) });
  const text = await response.text();
  const address = response.headers.get("content-location");
  if (response.status === STALE) return catchUp(entry);
  if (!address) return hold("failed", JSON.parse(text).error.message);
  entries = entries.filter((each) => each !== entry);
  const isTypedIn = JSON.stringify(draftOf(entry.form)) !== JSON.stringify(entry.typed);
  show(text);
  seen = versionShown();
  if (location.href === from) history.replaceState(null, "", address);
  else swap(location); // A search was made meanwhile.
  const form = byId(entry.form);
  if (form && (response.status === REFUSED || isTypedIn)) note(form);
  else if (form) HTMLFormElement.prototype.reset.call(form);
  else if (response.ok) forget(entry.form);
  if (response.status === REFUSED) pointOutProblem(form);
  document.dispatchEvent(new CustomEvent("bodoge:sent", { detail: { form: entry.form, saved: response.ok, isTypedIn } }));
}

async function catchUp(entry) {
  if (!(await swap(entry.address))) return hold("offline");
  seen = versionShown();
  hold("stale");
  putBack();
}

function pointOutProblem(form) {
  const problem = byId("problem");
  if (!problem) return;
  const control = form?.elements[problem.dataset.field];
  if (control instanceof Element) {
    (control.closest("label") ?? control).after(problem);
    reveal(control);
    control.focus({ preventScroll: true });
  }
  problem.scrollIntoView({ block: control ? "center" : "nearest" });
}

// Other tabs keep their entries in the same place.
function record() {
  const others = (store.get() ?? []).filter(({ id }) => !ours.has(id));
  store.set([...others, ...entries.filter((entry) => !hasFile(entry)).map((entry) => ({ ...entry, seen }))]);
  const [notice, held] = [byId("unsent"), entries.filter((entry) => entry.held)];
  notice.firstElementChild.hidden = !held.length;
  if (!held.length) return;
  const { held: reason, message } = held.at(-1);
  notice.querySelector("p").textContent = [notice.dataset[reason], message].filter(Boolean).join(" ");
  notice.querySelector("small").textContent = held.map(described).join("\n");
}

function described({ form, label, typed }) {
  const isText = (name) => !byId(form) || byId(form).elements[name]?.matches?.("textarea, input:not([type])");
  const texts = Object.keys(typed).filter(isText).map((name) => typed[name]);
  return [label, ...texts].filter(Boolean).join(" · ");
}

function discard() {
  for (const { form } of entries.filter(({ held }) => held)) {
    if (byId(form)) HTMLFormElement.prototype.reset.call(byId(form));
    forget(form);
  }
  entries = entries.filter(({ held }) => !held);
  record();
}

document.addEventListener("submit", (event) => {
  if (event.defaultPrevented || !event.target.matches('#tool form[method="post"]')) return;
  event.preventDefault();
  enter(event.target, event.submitter);
});
addEventListener("change", ({ target }) => {
  if (target.type === "checkbox" && target.form?.hasAttribute("data-queue")) enter(target.form);
});
addEventListener("click", ({ target }) => {
  if (target.closest("#send-again")) release(({ held }) => held);
  else if (target.closest("#discard")) discard();
});
addEventListener("online", () => release(({ held }) => held === "offline"));

for (const { form, typed } of entries) adopt(form, typed);
putBack();
record();
