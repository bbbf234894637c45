// Fill adds Atk dice and then Def dice, one move at a time, until no more are on offer.

const decision = () => document.getElementById("live").dataset.decision;
let answered = null; // The decision at which Fill last added a die.

function addOne() {
  const die = document.querySelector('#tray [data-option^="die:"]');
  if (!die) return;
  answered = decision();
  die.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
}

addEventListener("click", (event) => event.target.closest("#fill") && addOne());
document.addEventListener("bodoge:update", () => {
  if (answered === null || answered === decision()) return;
  answered = null;
  // An empty tray is another turn's.
  if (document.querySelector("#tray .bowl .die")) addOne();
});
