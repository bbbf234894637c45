// A phone's board scrolls, so what is asked for may be out of sight.

const MARGIN = 16;

function isInView(piece) {
  const box = piece.getBoundingClientRect();
  const frame = piece.closest(".board, .dock").getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  return x > frame.left && x < frame.right && y > frame.top + MARGIN && y < frame.bottom - MARGIN;
}

// Shows the pieces, and as much of the top of the board as fits with them.
export function scrollToShow(...pieces) {
  document.querySelector(".board")?.scrollTo({ top: 0 });
  for (const piece of pieces) piece?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

export function keepOneInView(selector) {
  const pieces = [...document.querySelectorAll(`:is(.board, .dock) ${selector}`)];
  const drawn = pieces.filter((piece) => piece.getClientRects().length);
  if (drawn.length && !drawn.some(isInView)) scrollToShow(drawn[0]);
}
