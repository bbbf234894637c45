// Pieces with a data-key glide to their new places; new ones arrive as their data-enter says.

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

export function noteWherePiecesAre() {
  if (!slowness()) return () => {};
  const pieces = () => [...document.querySelectorAll("#live [data-key]")];
  const centre = (piece) => {
    const box = piece.getBoundingClientRect();
    return box.width ? [box.x + box.width / 2, box.y + box.height / 2] : null;
  };
  const before = new Map(pieces().map((piece) => [piece.dataset.key, centre(piece)]));
  return () => {
    const duration = 380 * slowness();
    for (const [piece, now] of pieces().map((each) => [each, centre(each)])) {
      const was = before.get(piece.dataset.key);
      if (!before.has(piece.dataset.key)) enter(piece, duration);
      else if (was && now) glide(piece, was[0] - now[0], was[1] - now[1], duration);
    }
  };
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
