// Where the town or the hand scrolls, brings something to click into sight if nothing is.

function follow(pane) {
  const frame = pane.getBoundingClientRect();
  const controls = [...pane.querySelectorAll("[data-option]")];
  const inSight = (control) => {
    const box = control.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    return x > frame.left && x < frame.right && y > frame.top && y < frame.bottom;
  };
  if (!controls.some(inSight)) controls[0]?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

let inConflict = false;

function followAll() {
  const conflict = document.getElementById("conflict");
  if (conflict && !inConflict) conflict.scrollIntoView({ block: "nearest" });
  inConflict = Boolean(conflict);
  document.querySelectorAll(".game .board, .game .hand").forEach(follow);
}

document.addEventListener("bodoge:update", followAll);
followAll();
