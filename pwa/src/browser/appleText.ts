/** An iPhone's Text Size setting reaches a page only as the size of `font: -apple-system-body`. */
const USUAL_PX = 17;
/** The screens are laid out for text up to this many times the usual. */
const MOST = 2;

const asWritten = new WeakMap<CSSMediaRule, string>();
let times = 1;

/** A media query's em ignores the page's own text size, so each is rewritten to follow it. */
function scaleQueries(): void {
  for (const rule of [...document.styleSheets].flatMap((sheet) =>
    sheet.href ? [...sheet.cssRules] : [],
  )) {
    if (!(rule instanceof CSSMediaRule)) continue;
    const query = asWritten.get(rule) ?? rule.media.mediaText;
    asWritten.set(rule, query);
    rule.media.mediaText = query.replace(/[\d.]+(?=r?em)/g, (ems) => `${+ems * times}`);
  }
}

// A screen that is loaded later brings its own styles.
document.addEventListener("load", scaleQueries, true);

/** Never makes the text smaller than usual. */
export function followSystemText(pixels: number): void {
  times = Math.min(MOST, Math.max(1, pixels / USUAL_PX));
  const root = document.documentElement;
  root.style.fontSize = "";
  root.style.fontSize = `${parseFloat(getComputedStyle(root).fontSize) * times}px`;
  scaleQueries();
}
