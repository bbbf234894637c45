// Being told of one's turn: by a push when the table is closed, and by this page when it is hidden.

import { notify } from "../tips.js";
import { live, onUpdate, remembered } from "./controls.js";

const isPossible = () => isSecureContext && "PushManager" in window && "serviceWorker" in navigator;
const isOn = () => isPossible() && Notification.permission === "granted" && Boolean(remembered.get("push"));
const worker = () => navigator.serviceWorker.getRegistration("/static/");
let wasYours = Boolean(live().yours);

export const mayOffer = () => isPossible() && Notification.permission !== "denied" && remembered.get("push") === null;

async function post(path, fields) {
  const response = await fetch(path, { method: "post", body: new URLSearchParams(fields) });
  if (!response.ok) throw new Error("refused", { cause: (await response.json()).error.message });
}

async function switchOn() {
  if ((await Notification.requestPermission()) !== "granted") return false;
  const registration = await navigator.serviceWorker.register("/static/worker.js");
  const { key } = await (await fetch("/push/key")).json();
  while (!registration.active) await new Promise((later) => setTimeout(later, 50));
  // One that was made for another server's key, before a restore, would be refused.
  await (await registration.pushManager.getSubscription())?.unsubscribe();
  const made = await registration.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  await post("/push/on", { endpoint: made.endpoint, ...made.toJSON().keys });
  return true;
}

async function switchOff() {
  const made = await (await worker())?.pushManager.getSubscription();
  if (made) await Promise.all([post("/push/off", { endpoint: made.endpoint }), made.unsubscribe()]);
  return false;
}

export async function setPush(wanted) {
  const { failed, blocked } = document.getElementById("push").dataset;
  try {
    remembered.set("push", await (wanted ? switchOn() : switchOff()));
    if (wanted && !isOn()) notify(blocked);
  } catch (error) {
    notify(error.cause ?? failed);
  }
  draw();
}

function draw() {
  const control = document.getElementById("push");
  if (!control) return;
  [control.checked, control.disabled] = [isOn(), !isPossible()];
  const why = isPossible() ? "" : isSecureContext ? "unable" : "insecure";
  document.getElementById("push-why").textContent = control.dataset[why] ?? "";
}

addEventListener("change", ({ target }) => target.id === "push" && setPush(target.checked));

onUpdate(() => {
  draw();
  const { yours, table } = live();
  if (yours && !wasYours && document.hidden && isOn()) {
    const title = document.querySelector("h1").textContent;
    worker().then((registration) => registration?.showNotification(title, { body: yours, tag: table, data: table }));
  }
  wasYours = Boolean(yours);
});
