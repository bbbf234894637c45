// Changes the page into a newer rendering of itself, keeping focus, scrolling, open sheets and
// half-typed text, and moving keyed pieces to their new places.

import { noteWherePiecesAre } from "./motion.js";
import { isUnchanged, withoutUnchanged } from "./unchanged.js";

const keyOf = (node) => node.id || node.getAttribute?.("data-key");
const FOLLOWED = { value: "value", checked: "checked", selected: "selected" };

// `news` is the events and rolls that led to this rendering, for whoever listens.
export function show(html, news = { events: [], rolls: [] }) {
  if (!html.includes('<div id="live"')) return false;
  const move = noteWherePiecesAre();
  withoutUnchanged(html, (innerHTML) => {
    const { content } = Object.assign(document.createElement("template"), { innerHTML });
    morph(document.getElementById("live"), content.getElementById("live"));
  });
  move();
  document.dispatchEvent(new CustomEvent("bodoge:update", { detail: news }));
  return true;
}

function morph(node, next) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.nodeValue !== next.nodeValue) node.nodeValue = next.nodeValue;
    return;
  }
  if (isUnchanged(next) || node.isEqualNode(next)) return;
  copyAttributes(node, next);
  if (!node.hasAttribute("data-faces") && !node.hasAttribute("data-own")) copyChildren(node, next);
}

function copyAttributes(node, next) {
  for (const name of new Set([...node.getAttributeNames(), ...next.getAttributeNames()])) {
    const value = next.getAttribute(name);
    if (node.getAttribute(name) === value || name === "open") continue;
    if (value === null) node.removeAttribute(name);
    else node.setAttribute(name, value);
    // What a person typed or ticked gives way only when the server changes its mind.
    if (name in FOLLOWED && node !== document.activeElement) node[name] = next[name];
  }
}

function copyChildren(parent, next) {
  const wanted = new Set([...next.children].map(keyOf));
  const keyed = new Map();
  for (const child of [...parent.children]) {
    const key = keyOf(child);
    if (key && wanted.has(key)) keyed.set(key, child);
    else if (key) child.remove();
  }
  let place = parent.firstChild;
  for (const child of [...next.childNodes]) {
    const key = keyOf(child);
    let old = key ? keyed.get(key) : place && !keyOf(place) && place;
    if (old && old.nodeName !== child.nodeName) old = null;
    keyed.delete(key);
    if (!old) {
      parent.insertBefore(child, place);
      continue;
    }
    // Moving a node would drop its focus, so clear the way to it instead.
    while (place !== old && !keyOf(place)) place = removed(place);
    if (old === place) place = place.nextSibling;
    else parent.insertBefore(old, place);
    morph(old, child);
  }
  while (place) place = removed(place);
}

function removed(node) {
  const following = node.nextSibling;
  node.remove();
  return following;
}
