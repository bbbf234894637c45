// Marks a whole move on the board, with a numbered pin for each of its answers.

import { zoomOf } from "../zoom.js";
import { all, onUpdate } from "./controls.js";
import { previewMove } from "./lift.js";

const layer = document.getElementById("marks");
const isShown = (each) => each.getClientRects().length && getComputedStyle(each).visibility === "visible";
const having = (name, value, within) => all(`[${name}="${CSS.escape(value)}"]`, within);
const watcher = new ResizeObserver(place);
let pins = [];

// A control that lies in a sheet is marked by what opens the sheet.
function piecesOf(option, within) {
  const picks = all("[data-pick]", within).filter((each) => JSON.parse(each.dataset.pick)[0] === option);
  return [...picks, ...having("data-option", option, within)].flatMap((control) => {
    const sheet = control.closest(".lift, [popover]");
    if (!sheet) return [control];
    return sheet.matches(".lift") ? having("data-lift", sheet.id.slice("lift-".length), within) : having("popovertarget", sheet.id, within);
  });
}

function sameAs(piece) {
  const found = ["data-key", "id", "data-lift"].flatMap((name) => (piece.hasAttribute(name) ? having(name, piece.getAttribute(name)) : []));
  return found.find(isShown);
}

function inert(copy) {
  for (const name of copy.getAttributeNames()) if (/^(data-|aria-|id$|role$|tabindex$)/.test(name)) copy.removeAttribute(name);
  copy.classList.remove("legal");
  return copy;
}

// A shape that only a later board has is traced onto this one.
function traced(piece) {
  const drawing = piece.ownerSVGElement && having("class", piece.ownerSVGElement.getAttribute("class") ?? "").find(isShown);
  if (!drawing) return undefined;
  const copy = inert(document.importNode(piece, true));
  let whole = copy;
  // Its groups come too, for their styles and transforms.
  for (let group = piece.parentElement; group !== piece.ownerSVGElement; group = group.parentElement) {
    const inner = whole;
    (whole = inert(document.importNode(group))).append(inner);
  }
  drawing.appendChild(whole).dataset.traced = "";
  return copy;
}

function onThisBoard(option, later) {
  if (!later) return piecesOf(option, document).filter(isShown);
  for (const piece of piecesOf(option, later.content)) {
    const holder = piece.parentElement?.closest("[data-key]");
    const found = sameAs(piece) ?? traced(piece) ?? (holder && sameAs(holder));
    if (found) return [found];
  }
  return [];
}

// Each of `moves` is a [data-marks] element.
export function mark(...moves) {
  for (const each of all("[data-traced]")) each.remove();
  for (const each of all("[data-hinted]")) delete each.dataset.hinted;
  pins = moves.flatMap((move) =>
    all("[data-step]", move).flatMap(({ dataset: { step, board }, textContent }) => {
      const [piece] = onThisBoard(step, all("template", move)[board - 1]);
      if (!piece) return [];
      piece.dataset.hinted = move.dataset.marks;
      return [{ piece, pin: Object.assign(document.createElement("i"), { className: `pin ${move.dataset.marks}`, textContent }) }];
    }),
  );
  layer.replaceChildren(...pins.map(({ pin }) => pin));
  previewMove(moves[0]?.dataset.marks === "hinted" ? all("[data-step]", moves[0]).map((each) => each.dataset.step) : []);
  watcher.disconnect();
  if (pins.length) for (const part of all(".board, .dock, .prompt")) watcher.observe(part);
  place();
}

// At a piece's corner, but in the middle of a shape, whose corner may be another's.
function place() {
  const used = new Map();
  for (const { piece, pin } of pins) {
    const [box, size, zoom] = [piece.getBoundingClientRect(), pin.getBoundingClientRect(), zoomOf(pin)];
    const [x, y] = piece.ownerSVGElement ? [box.x + (box.width - size.width) / 2, box.y + box.height / 2] : [box.x - 3, box.y - size.height / 2];
    const before = used.get(piece) ?? 0;
    used.set(piece, before + size.width);
    pin.style.left = `${Math.max(0, Math.min(x + before, innerWidth - size.width)) / zoom}px`;
    pin.style.top = `${Math.max(0, y) / zoom}px`;
  }
}

addEventListener("resize", place);
onUpdate(() => mark(...all(".table [data-marks], #hint [aria-current] [data-marks]")));
