// One value in "localStorage" or "sessionStorage". A browser that keeps nothing still works.

export const kept = (storage, name) => ({
  get() {
    try {
      return JSON.parse(globalThis[storage].getItem(`bodoge.${name}`));
    } catch {
      return null;
    }
  },
  set(value) {
    try {
      globalThis[storage].setItem(`bodoge.${name}`, JSON.stringify(value));
    } catch {
      // It then lasts for this page alone.
    }
  },
});
