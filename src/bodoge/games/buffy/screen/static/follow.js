// A conflict opens at the top of a panel that may have been scrolled: bring it into sight.

let inConflict = false;

document.addEventListener("bodoge:update", () => {
  const conflict = document.getElementById("conflict");
  if (conflict && !inConflict) conflict.scrollIntoView({ block: "nearest" });
  inConflict = Boolean(conflict);
});
