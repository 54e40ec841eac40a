/** Keeps a keyboard's and a screen reader's place as the screen changes. */

function focusOn(heading: HTMLElement): void {
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}

/**
 * A control that is removed or disabled drops the focus to the top of the page. This gives it to
 * the heading of the smallest part of the screen that held the control and is still there.
 */
export function keepFocus(): void {
  let around: EventTarget[] = [];
  addEventListener("focusin", (event) => (around = event.composedPath()));
  new MutationObserver(() => {
    const [last, ...parents] = around as HTMLElement[];
    const gone = last && (!last.isConnected || last.matches(":disabled"));
    if (!gone || ![last, document.body].includes(document.activeElement as HTMLElement)) return;
    for (const parent of parents) {
      const heading = parent.isConnected && parent.querySelector<HTMLElement>("h1, h2, h3");
      if (heading) return focusOn(heading);
    }
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled"] });
}
