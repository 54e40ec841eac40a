const FEW_WORDS_WIDE = "screen and (max-width: 17.5em)";
/** Only Apple's browsers know this font. It is 17px until an iPhone's text is turned up. */
const APPLE_BODY = "-apple-system-body";

/** Watches for large text, and only then loads the code for it. */
export function followTextSize(): void {
  // This box is as high as the text and as wide as the screen, so it changes when either does. A
  // media query's listener would not do: Chromium does not call it when the text size changes.
  const gauge = document.body.appendChild(document.createElement("div"));
  gauge.style.cssText = `position:absolute;top:0;width:100%;height:1em;visibility:hidden;font:${APPLE_BODY}`;
  new ResizeObserver(async () => {
    const applePixels = () => (CSS.supports("font", APPLE_BODY) ? gauge.offsetHeight : 0);
    if (!gauge.dataset.fitted && applePixels() <= 17 && !matchMedia(FEW_WORDS_WIDE).matches) return;
    // Without a signal on a first visit, a long word breaks and can still be read.
    const loaded = await import("./largeText").catch(() => undefined);
    loaded?.fitLargeText(applePixels());
    gauge.dataset.fitted = "yes";
  }).observe(gauge);
}
