/** Makes a double tap one tap, on every screen. */

/** An unsteady hand can leave 600 ms between the halves of what it meant as one tap. */
const COVERED_MS = 700;
const ACTIONS = "button, a[href], summary, label.check, [type=checkbox], [type=radio]";

/**
 * A tap often brings another button under the same finger. For a moment a small cover lies where
 * the tap fell, so that a second one there does nothing. The keyboard is never held up.
 */
export function ignoreSecondTaps(): void {
  addEventListener(
    "click",
    ({ detail, target, clientX, clientY }) => {
      if (!detail || !(target as Element).closest?.(ACTIONS)) return;
      const cover = document.createElement("div");
      cover.className = "shield";
      cover.style.left = `${clientX}px`;
      cover.style.top = `${clientY}px`;
      // A field that the first tap opened keeps the cursor.
      cover.addEventListener("mousedown", (event) => event.preventDefault());
      document.body.append(cover);
      setTimeout(() => cover.remove(), COVERED_MS);
    },
    { capture: true },
  );
}
