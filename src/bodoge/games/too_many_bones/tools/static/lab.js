// Typing in a number field replaces its value: 3 after a preset 1 must not make 13.
addEventListener("focusin", ({ target }) => target.type === "number" && target.select());
