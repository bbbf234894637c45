// Boards are laid out for a laptop, so a larger window shows the same table larger.

const WIDTH = 1366;
const HEIGHT = 768;

export const zoomOf = (element) => element.currentCSSZoom ?? 1;

function fit() {
  const zoom = Math.max(1, Math.min(innerWidth / WIDTH, innerHeight / HEIGHT));
  document.documentElement.style.setProperty("--zoom", Math.floor(zoom * 8) / 8);
}

export function growWithTheWindow() {
  // Browsers without this property measure zoomed pieces another way, which would misplace tips.
  if (!("currentCSSZoom" in Element.prototype)) return;
  addEventListener("resize", fit);
  fit();
}
