// Boards are laid out for a laptop and for a phone. A larger window shows the same table larger.

const LAPTOP = [1366, 768];
const UPRIGHT = [390, 664];
const SIDEWAYS = [844, 390];

export const zoomOf = (element) => element.currentCSSZoom ?? 1;

function fit() {
  const [width, height] = innerWidth > 1150 && innerHeight > 500 ? LAPTOP : innerWidth > innerHeight ? SIDEWAYS : UPRIGHT;
  const zoom = Math.max(1, Math.min(innerWidth / width, innerHeight / height));
  document.documentElement.style.setProperty("--zoom", Math.floor(zoom * 8) / 8);
}

export function growWithTheWindow() {
  // Browsers without this property measure zoomed pieces another way, which would misplace tips.
  if (!("currentCSSZoom" in Element.prototype)) return;
  addEventListener("resize", fit);
  fit();
}
