// A lesson keeps its place: Back goes to the step before, and Learn resumes where it was left.

import { swap } from "../page.js";
import { live, onUpdate, remembered } from "./controls.js";

const name = `lesson.${document.body.dataset.game}`;
const left = remembered.get(name);
if (left && !new URLSearchParams(location.search).has("step")) {
  // In place of the first step, or Back would go there and lose the place.
  history.replaceState(null, "", `?step=${left}`);
  swap(location.search);
}
addEventListener("popstate", () => swap(`?step=${new URLSearchParams(location.search).get("step") ?? 0}`));
onUpdate(() => remembered.set(name, document.getElementById("play-on") ? 0 : Number(live().step)));
