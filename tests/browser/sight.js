// What keeps a table from being taken in at a glance. Returns a line for each fault.
() => {
  const SLACK = 1.5;
  const PARTS = ".when, .board, .dock, .extra, #prompt, .lift[data-open], #ending";
  const faults = new Set();
  const all = (selector) => [...document.querySelectorAll(selector)];
  const called = (e) => e.dataset.key ?? e.dataset.option ?? e.dataset.lift ?? `${e.localName}.${e.classList[0] ?? ""}`;
  const lineage = (e) => (e ? [e, ...lineage(e.parentElement)] : []);
  const isShown = (e) =>
    e.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    e.getBoundingClientRect().width > 0 &&
    !lineage(e).some((each) => getComputedStyle(each).clipPath === "inset(50%)");
  const grid = (box, steps) => steps.flatMap((x) => steps.map((y) => [box.left + x * box.width, box.top + y * box.height]));
  const sticksOut = (box, of) =>
    box.left < of.left - SLACK || box.right > of.right + SLACK || box.top < of.top - SLACK || box.bottom > of.bottom + SLACK;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);

  function isClipped(element, box) {
    const part = element.closest(".board, .dock");
    const fixed = lineage(element).findIndex((each) => getComputedStyle(each).position === "fixed");
    const clips = lineage(element).slice(0, fixed + 1 || undefined).filter((each) => each === part || getComputedStyle(each).overflow !== "visible");
    return sticksOut(box, screen) || clips.some((each) => each.getClientRects().length && sticksOut(box, each.getBoundingClientRect()));
  }

  function isOpaque(element) {
    const style = getComputedStyle(element);
    const colour = element instanceof SVGElement ? style.fill : style.backgroundColor;
    const alpha = colour === "none" ? 0 : Number(colour.match(/^rgba\(.*, (.*)\)|\/ (.*)\)/)?.slice(1).join("") ?? 1);
    if (element instanceof SVGGeometryElement) return alpha * style.fillOpacity * style.opacity > 0.6;
    return !(element instanceof SVGElement) && (alpha * style.opacity > 0.6 || style.backgroundImage !== "none");
  }

  // A hit test is slow, so one is made only where something opaque and unrelated lies.
  const hasTrimmings = (e) => ["::before", "::after"].some((part) => getComputedStyle(e, part).position === "absolute");
  const opaque = all("body *:not(symbol *)").filter((e) => e.checkVisibility() && isOpaque(e))
    .map((e) => ({ e, box: e.getBoundingClientRect(), reach: hasTrimmings(e) ? 40 : 4 }));
  const isNear = ({ box, reach }, x, y) => x > box.left - reach && x < box.right + reach && y > box.top - reach && y < box.bottom + reach;

  function coverOf(element, [x, y]) {
    if (!opaque.some((each) => isNear(each, x, y) && !each.e.contains(element) && !element.contains(each.e))) return undefined;
    const stack = document.elementsFromPoint(x, y);
    const depth = stack.findIndex((each) => element.contains(each));
    return stack.slice(0, Math.max(0, depth)).find((each) => !each.contains(element) && isOpaque(each));
  }

  // Every option is under a finger, or in a sheet that something under a finger opens.
  // The middle of a bent shape's box may lie on its edge or outside it, so such a shape is tried all over.
  function isReached(control) {
    if (!isShown(control)) return false;
    const box = control.getBoundingClientRect();
    const isHit = ([x, y]) => control.contains(document.elementFromPoint(x, y));
    if (grid(box, [0.5]).every(isHit)) return true;
    const shape = control instanceof SVGElement && control.querySelector("path");
    if (!shape) return false;
    const holds = ([x, y]) => shape.isPointInFill(new DOMPoint(x, y).matrixTransform(shape.getScreenCTM().inverse()));
    const [middle] = grid(box, [0.5]);
    const around = grid(new DOMRect(middle[0] - 2, middle[1] - 2, 4, 4), [0, 1]);
    const inside = grid(box, [0.1, 0.3, 0.7, 0.9]).filter(holds);
    return !around.every(holds) && inside.filter(isHit).length > 0.75 * inside.length;
  }
  const open = document.querySelector(".lift[data-open]");
  const controls = all(open ? ".lift[data-open] [data-option]" : "#live [data-option]");
  for (const [option, each] of Map.groupBy(controls, (control) => control.dataset.option)) {
    const sheets = open ? [] : each.map((control) => control.closest(".lift, [popover]")).filter(Boolean);
    const openers = sheets.flatMap(({ id, popover }) => all(popover ? `[popovertarget="${id}"]` : `[data-lift="${CSS.escape(id.slice("lift-".length))}"]`));
    if (![...each, ...openers].some(isReached)) faults.add(`out of reach: ${option}`);
  }

  const page = document.documentElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.add("scrolls: the page");
  const board = document.querySelector(".board").getBoundingClientRect();
  if (board.height < (open ? 0.3 : 0.4) * innerHeight) faults.add("small: the board");

  // What lets a press through may still hide what is under it.
  const seeThrough = new CSSStyleSheet();
  seeThrough.replaceSync("#live * { pointer-events: auto !important } #effects { display: none }");
  document.adoptedStyleSheets = [seeThrough];
  // On a laptop every lifted sheet floats over the table.
  const floats = open && isShown(open) && getComputedStyle(open).position === "fixed";
  const over = floats ? open : all(".lift.over[data-open], #ending").find(isShown);
  const parts = over && isShown(over) ? [over] : all(PARTS).filter(isShown);

  for (const piece of parts.flatMap((part) => [...part.querySelectorAll("[data-key], [data-lift], [data-pick]")]).filter(isShown)) {
    const box = piece.getBoundingClientRect();
    if (isClipped(piece, box)) faults.add(`cut off: ${called(piece)}`);
    const covers = grid(box, [0.25, 0.5, 0.75]).map((point) => coverOf(piece, point)).filter(Boolean);
    // Pieces stand on a space, and a hand of cards shows their edges.
    if (covers.length > 4 && !piece.matches("[data-space], .dock *")) faults.add(`covered: ${called(piece)} by ${called(covers[0])}`);
  }

  const lines = [];
  for (const part of parts) {
    const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const [words, element] = [walker.currentNode.data.trim().slice(0, 30), walker.currentNode.parentElement];
      if (!words || !isShown(element)) continue;
      const style = getComputedStyle(element);
      const matrix = element.getScreenCTM?.();
      const size = Number.parseFloat(style.fontSize) * (matrix ? Math.hypot(matrix.a, matrix.b) : element.currentCSSZoom);
      if (size < 10.9) faults.add(`tiny: "${words}" at ${size.toFixed(1)} px`);
      const range = new Range();
      range.selectNodeContents(walker.currentNode);
      for (const line of range.getClientRects()) {
        // A line's box is deeper than its letters.
        const [dx, dy] = style.writingMode.startsWith("vertical") ? [(line.width - 0.7 * size) / 2, 0] : [0, (line.height - 0.7 * size) / 2];
        const box = new DOMRect(line.x + dx, line.y + dy, line.width - 2 * dx, line.height - 2 * dy);
        if (isClipped(element, box)) faults.add(`clipped: "${words}"`);
        const cover = grid(box, [0.15, 0.85]).map((point) => coverOf(element, point)).find(Boolean);
        if (cover) faults.add(`covered: "${words}" by ${called(cover)}`);
        lines.push({ words, box });
      }
    }
  }
  const overlap = (a, b) => Math.min(Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
  lines.forEach((line, at) => {
    const other = lines.slice(0, at).find(({ box }) => overlap(box, line.box) > SLACK);
    if (other) faults.add(`overlap: "${other.words}" and "${line.words}"`);
  });
  document.adoptedStyleSheets = [];
  return [...faults];
};
