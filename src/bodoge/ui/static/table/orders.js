// Standing orders: this browser remembers them between games, and the table carries them out.

import { all, live, onUpdate, remembered } from "./controls.js";
import { send } from "./socket.js";

const told = new Set(); // The seats whose orders this page has given.
const switches = () => all("[data-standing]");

// What one gives away to a bot is not thereby given away to friends.
const nameOf = ({ dataset }) => `order.${document.body.dataset.game}.${dataset.standing}${"tells" in dataset ? ".among people" : ""}`;
const give = (on) => send("orders", { orders: JSON.stringify(on.map((each) => each.dataset.standing)) });

addEventListener("change", ({ target }) => {
  if (!target.dataset.standing) return;
  remembered.set(nameOf(target), target.checked);
  give(switches().filter((each) => each.checked));
});

onUpdate(() => {
  if (!switches().length || told.has(live().seat)) return;
  told.add(live().seat);
  const isWanted = (each) => remembered.get(nameOf(each)) ?? "usual" in each.dataset;
  if (switches().some((each) => each.checked !== isWanted(each))) give(switches().filter(isWanted));
});
