const FEW_WORDS_WIDE = "screen and (max-width: 17.5em)";

/** Keeps words whole on a screen that is a few words wide. No other phone loads the code for it. */
export function followTextSize(): void {
  // This box is one rem high and as wide as the screen, so it changes when either does. A media
  // query's listener would not do: Chromium does not call it when the text size changes.
  const gauge = document.body.appendChild(document.createElement("div"));
  gauge.style.cssText = "position:absolute;top:0;width:100%;height:1rem;visibility:hidden";
  new ResizeObserver(async () => {
    if (!gauge.dataset.fitted && !matchMedia(FEW_WORDS_WIDE).matches) return;
    // Without a signal on a first visit, a long word breaks and can still be read.
    const loaded = await import("./wholeWords").catch(() => undefined);
    loaded?.keepWordsWhole();
    gauge.dataset.fitted = "yes";
  }).observe(gauge);
}
