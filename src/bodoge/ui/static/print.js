// Fits every text into its piece. Faces are scaled, not set in smaller type, which a browser's
// least font size would undo.

const LEGIBLE = 0.61; // Rules text of 12 px is then 5.5 pt.
const SMALLEST = 0.05;
const pages = document.getElementById("print-pages");
const faceOf = (piece) => piece.querySelector(".print-face");
const scale = (piece, to) => faceOf(piece).style.setProperty("--scale", to);

function overflows(piece) {
  const face = faceOf(piece);
  return face.scrollHeight > face.clientHeight || face.scrollWidth > face.clientWidth;
}

// All are searched in step, so that the page is laid out a few times and not for each piece.
function fit(pieces) {
  for (const piece of pieces) scale(piece, piece.dataset.scale);
  const tight = pieces.filter(overflows).map((piece) => ({ piece, fits: SMALLEST, fails: Number(piece.dataset.scale) }));
  const between = ({ fits, fails }) => (fits + fails) / 2;
  for (let round = 0; round < 7; round++) {
    for (const each of tight) scale(each.piece, between(each));
    for (const each of tight) each[overflows(each.piece) ? "fails" : "fits"] = between(each);
  }
  for (const { piece, fits } of tight) scale(piece, fits);
  return tight.filter(({ fits }) => fits < LEGIBLE).map(({ piece }) => piece);
}

function enlarged(piece) {
  const leaf = document.getElementById("print-spare").content.firstElementChild.cloneNode(true);
  const copy = piece.cloneNode(true);
  copy.classList.remove("print-round");
  copy.classList.add("print-enlarged");
  copy.dataset.scale = 1.5;
  leaf.querySelector(".print-grid > div").replaceChildren(copy);
  pages.append(leaf);
  return copy;
}

function explain(small) {
  const distinct = [...new Map(small.map((piece) => [piece.dataset.row || piece.dataset.name, piece])).values()];
  const shareAPage = distinct.filter((piece) => piece.closest(".print-grid").querySelectorAll(":scope > * > *").length > 1);
  // On two sides, the first must not land on the back of a board.
  if (shareAPage.length && pages.querySelector(".print-backs") && pages.children.length % 2) {
    pages.append(Object.assign(document.createElement("section"), { className: "print-leaf" }));
  }
  fit(shareAPage.map(enlarged));
  const notice = document.getElementById("print-small");
  notice.lastElementChild.textContent = distinct.map((piece) => piece.dataset.name).join(" · ");
  notice.hidden = !distinct.length;
}

function preview() {
  const paper = pages.querySelector(".print-paper");
  pages.style.setProperty("--preview", Math.min(1, pages.clientWidth / paper.offsetWidth));
}

if (pages) {
  const pictures = new Map([...pages.querySelectorAll("[data-picture][src]")].map((img) => [img.dataset.picture, img.src]));
  for (const img of pages.querySelectorAll("[data-picture]:not([src])")) img.src = pictures.get(img.dataset.picture);
  preview();
  explain(fit([...pages.querySelectorAll(".print-piece")]).filter((piece) => "name" in piece.dataset));
  addEventListener("resize", preview);
  document.getElementById("print").addEventListener("click", () => print());
}

// Another choice replaces the page, so that Back leads to where the person came from.
const choices = document.getElementById("print-choices");
choices?.addEventListener("change", () => location.replace(`?${new URLSearchParams(new FormData(choices))}`));

document.getElementById("to-simulator")?.addEventListener("click", ({ currentTarget: button }) => {
  const form = document.getElementById("simulator");
  button.ariaExpanded = !form.toggleAttribute("hidden");
  form.elements.folder.focus();
});
