import { copy } from "./copy.js";

document.querySelector("[data-copy]")?.addEventListener("click", ({ currentTarget }) => copy(currentTarget));
