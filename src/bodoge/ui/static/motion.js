// Pieces with a data-key glide to their new places; new ones arrive as their data-enter says,
// and those with a data-leave fall away when they are gone.

import { zoomOf } from "./zoom.js";

const still = matchMedia("(prefers-reduced-motion: reduce)");

const ENTRANCES = {
  fade: { opacity: [0, 1] },
  drop: { opacity: [0, 1], scale: [1.6, 1] },
  flip: { scale: ["0 1", "1 1"] },
  roll: { opacity: [0, 1, 1], rotate: ["-540deg", "0deg"], translate: ["-40px -30px", "0 0"] },
};

// How many times longer than normal things should take: 0 for no motion at all.
export function slowness() {
  return still.matches ? 0 : Number(document.getElementById("live").dataset.slowness ?? 1);
}

const pieces = () => [...document.querySelectorAll("#live [data-key]")];
let before = new Map();

function centre(piece) {
  const box = piece?.getBoundingClientRect();
  return box?.width ? [box.x + box.width / 2, box.y + box.height / 2] : null;
}

// Where a piece is on the screen or, if it has just gone, where it was.
export function placeOf(key) {
  const found = key ? [...document.querySelectorAll(`#live [data-key="${CSS.escape(key)}"]`)] : [];
  return found.map(centre).find(Boolean) ?? before.get(key) ?? null;
}

export function noteWherePiecesAre() {
  if (!slowness()) return () => {};
  before = new Map(pieces().map((piece) => [piece.dataset.key, centre(piece)]));
  const mortal = pieces()
    .filter((piece) => "leave" in piece.dataset && centre(piece))
    .map((piece) => [piece.cloneNode(true), piece.parentNode, piece.getBoundingClientRect()]);
  return () => {
    const duration = 380 * slowness();
    const present = pieces().map((each) => [each, centre(each)]);
    for (const [piece, now] of present) {
      const was = before.get(piece.dataset.key);
      if (!before.has(piece.dataset.key)) enter(piece, duration);
      else if (was && now) glide(piece, was[0] - now[0], was[1] - now[1], duration);
    }
    const keys = new Set(present.map(([piece]) => piece.dataset.key));
    for (const gone of mortal) if (!keys.has(gone[0].dataset.key)) leave(...gone, duration);
  };
}

// A copy stays where the piece stood, for as long as it takes to fall.
function leave(ghost, parent, box, duration) {
  if (!parent.isConnected) return;
  for (const part of [ghost, ...ghost.querySelectorAll("*")]) {
    for (const name of ["id", "data-key", "data-option", "data-lift", "tabindex"]) part.removeAttribute(name);
  }
  ghost.setAttribute("aria-hidden", "true");
  ghost.style.pointerEvents = "none";
  parent.append(ghost);
  if (!(ghost instanceof SVGElement)) {
    const px = (length) => `${length / zoomOf(ghost)}px`;
    Object.assign(ghost.style, { position: "absolute", inset: "0 auto auto 0", margin: 0, width: px(box.width), height: px(box.height) });
    const now = ghost.getBoundingClientRect();
    Object.assign(ghost.style, { left: px(box.x - now.x), top: px(box.y - now.y) });
  }
  const frames = { opacity: [1, 1, 0], filter: ["none", "grayscale(1) brightness(1.4)", "grayscale(1) blur(3px)"] };
  ghost.animate(frames, { duration: 2.4 * duration, easing: "ease-in" }).onfinish = () => ghost.remove();
}

function enter(piece, duration) {
  const frames = ENTRANCES[piece.dataset.enter];
  if (!frames) return;
  if (piece instanceof SVGElement) {
    piece.animate(ENTRANCES.fade, { duration });
    return;
  }
  const delay = Number(piece.dataset.order ?? 0) * duration * 0.6;
  piece.animate(frames, { duration, delay, easing: "ease-out", fill: "backwards" });
}

function glide(piece, x, y, duration) {
  if (Math.hypot(x, y) < 6) return;
  const scale = (piece.ownerSVGElement && piece.parentNode.getScreenCTM?.()?.a) || zoomOf(piece);
  const translate = [`${x / scale}px ${y / scale}px`, "0 0"];
  piece.animate({ translate }, { duration, easing: "ease-in-out", composite: "add" });
}
