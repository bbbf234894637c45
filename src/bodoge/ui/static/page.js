// What every page can do without reloading: data-swap links and forms, the rules drawer, search.

import { show } from "./morph.js";
import { notify } from "./tips.js";

let latest = 0;

export async function swap(address, request = {}) {
  const turn = ++latest;
  try {
    const response = await fetch(address, { ...request, headers: { accept: "text/html" } });
    const html = await response.text();
    if (turn !== latest) return false;
    const reached = new URL(response.url);
    if (reached.pathname !== location.pathname && response.redirected) location.assign(reached);
    else if (!show(html)) notify(html);
    else if (reached.pathname === location.pathname && !request.method) goTo(reached);
    return response.ok;
  } catch {
    notify();
    return false;
  }
}

// With data-history, each step is one that Back returns to.
function goTo(address) {
  const stepOf = ({ search }) => new URLSearchParams(search).get("step") ?? "0";
  const isNew = "history" in document.getElementById("live").dataset && stepOf(address) !== stepOf(location);
  history[isNew ? "pushState" : "replaceState"](null, "", address);
}

async function submit(form, button, asQuery) {
  const fields = new FormData(form, button);
  const address = new URL(button?.getAttribute("formaction") ?? form.getAttribute("action") ?? "", location);
  if (asQuery || form.getAttribute("method") !== "post") {
    address.search = new URLSearchParams([...fields].filter(([, value]) => typeof value === "string"));
    await swap(address);
  } else {
    const body = form.enctype === "multipart/form-data" ? fields : new URLSearchParams(fields);
    if ((await swap(address, { method: "post", body })) && !form.hasAttribute("data-live")) form.reset();
  }
}

async function openDrawer(link) {
  const drawer = document.getElementById("drawer");
  if (!drawer.querySelector(".rulebook")) {
    const html = await (await fetch(link.pathname)).text();
    const book = new DOMParser().parseFromString(html, "text/html").querySelector(".rulebook");
    drawer.lastElementChild.append(book);
  }
  if (!drawer.open) drawer.showModal();
  drawer.querySelector(".found")?.classList.remove("found");
  const rule = link.hash && drawer.querySelector(`[id="${CSS.escape(link.hash.slice(1))}"]`);
  if (!rule) return;
  filter(Object.assign(drawer.querySelector("[data-filter]"), { value: "" }));
  rule.classList.add("found");
  rule.scrollIntoView({ block: rule.matches("h2") ? "start" : "center" });
}

const plain = (text) => text.normalize("NFKC").toLowerCase();

// A plural finds its singular.
const wordsOf = (input) => plain(input.value).split(/\s+/).map((word) => word.replace(/(?<=[a-z]{3})(ies|es|s)$/, ""));

function filter(input) {
  const words = wordsOf(input);
  for (const entry of document.querySelectorAll(input.dataset.filter)) {
    entry.hidden = !words.every((word) => plain(entry.textContent).includes(word));
  }
  if (input.dataset.cards) findCards(input).catch(() => notify());
}

// Over a table, they are that table's cards.
async function findCards(input) {
  const [asked, holder] = [input.value, document.getElementById("found-cards")];
  const pack = document.querySelector("[data-pack]")?.dataset.pack ?? input.dataset.cards;
  const query = new URLSearchParams({ lang: document.documentElement.lang, named: wordsOf(input).join(" ") });
  holder.ariaBusy = true;
  const response = asked.trim() ? await fetch(`/faces/${pack}?${query}`) : null;
  const faces = response?.ok ? await response.text() : "";
  if (asked === input.value) [holder.innerHTML, holder.ariaBusy] = [faces, false];
}

async function drawFaces() {
  for (const holder of document.querySelectorAll(":popover-open [data-faces]")) {
    if (holder.drawn === holder.dataset.faces) continue;
    const response = await fetch(holder.dataset.faces);
    if (response.ok) [holder.innerHTML, holder.drawn] = [await response.text(), holder.dataset.faces];
  }
}

addEventListener("click", (event) => {
  const question = event.target.closest("[data-confirm]")?.dataset.confirm;
  if (question && !confirm(question)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  const link = event.target.closest("a[href]");
  if (!link || event.ctrlKey || event.metaKey) return;
  if (link.hasAttribute("data-language")) {
    const here = new URL(location);
    here.searchParams.set("lang", link.lang);
    link.href = here;
  } else if (link.hasAttribute("data-swap")) {
    event.preventDefault();
    swap(link.href);
  } else if (link.hasAttribute("data-drawer") && link.pathname !== location.pathname) {
    event.preventDefault();
    openDrawer(link).catch(() => notify());
  }
});

addEventListener("submit", (event) => {
  if (event.defaultPrevented || !event.target.hasAttribute("data-swap")) return;
  event.preventDefault();
  submit(event.target, event.submitter);
});

// A double tap is one press. Its second half would hit whatever took the button's place, which is
// often the button that takes it back.
const ONCE = "#notices button, #starting button, #seats button, #tool .btn";
let wasOnce = true; // The first half may have been on the page before.
addEventListener(
  "click",
  (event) => {
    if (event.detail < 2) wasOnce = Boolean(event.target.closest(ONCE));
    else if (wasOnce && event.target.closest(ONCE)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  },
  true,
);

// A form that leaves the page is not sent again while its answer is on the way. A download
// leaves the page as it is, so the wait has an end.
const ANSWER_WAIT = 5000;
let sent;
addEventListener("submit", (event) => {
  const { target: form, submitter, timeStamp } = event;
  if (form.getAttribute("method") !== "post" || form.matches("[data-swap], [data-stay]")) return;
  if (sent?.form === form && sent.submitter === submitter && timeStamp - sent.timeStamp < ANSWER_WAIT) event.preventDefault();
  else sent = { form, submitter, timeStamp };
});
for (const anew of ["pageshow", "input"]) addEventListener(anew, () => (sent = undefined));

let typing;
addEventListener("input", ({ target }) => {
  const about = target.selectedOptions?.[0]?.dataset.about;
  if (about !== undefined) document.getElementById(`${target.id}.about`).textContent = about;
  if (target.dataset.filter) filter(target);
  else if (target.hasAttribute("data-refresh")) submit(target.form, null, true);
  else if (target.form?.hasAttribute("data-live")) {
    clearTimeout(typing);
    typing = setTimeout(() => submit(target.form), 180);
  }
});

// Enter that confirms Japanese input must not submit. Safari has ended the composition by
// then, and tells only by key code 229.
addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.isComposing || event.keyCode === 229)) event.preventDefault();
});

setInterval(() => "poll" in document.getElementById("live").dataset && swap(location), 700);

addEventListener("toggle", drawFaces, true);
document.addEventListener("bodoge:update", drawFaces);
