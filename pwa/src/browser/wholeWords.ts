/**
 * With large text on a small phone, one long surname can be wider than the screen. CSS can only
 * break such a word, so this sets its text just small enough to keep it whole.
 */
const SMALLEST_PX = 15;
const STEP = 0.94;
/** Shorter words always fit. */
const LONG_WORD = /\p{L}[\p{L}\p{M}'’]{6,}[-.,]?/gu;

/** Each element that has been set smaller, with the text that it had then. */
const shrunk = new Map<HTMLElement, string | null>();
const range = new Range();

function breaksAWord(text: Text): boolean {
  return [...text.data.matchAll(LONG_WORD)].some(({ 0: word, index }) => {
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    const parts = [...range.getClientRects()].filter(({ width }) => width > 0);
    return parts.some(({ top }) => top > parts[0]!.top + 2);
  });
}

function shrink(holder: HTMLElement, text: Text): void {
  const before = holder.style.fontSize;
  let size = parseFloat(getComputedStyle(holder).fontSize);
  while (breaksAWord(text) && (size *= STEP) >= SMALLEST_PX) holder.style.fontSize = `${size}px`;
  if (size < SMALLEST_PX) holder.style.fontSize = before;
  else shrunk.set(holder, holder.textContent);
}

function refit(afresh: boolean): void {
  for (const [holder, words] of shrunk) {
    if (!afresh && holder.isConnected && holder.textContent === words) continue;
    holder.style.fontSize = "";
    shrunk.delete(holder);
  }
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode as Text;
    const holder = text.parentElement!;
    // Paper and the TV size their own names.
    if (!holder.closest(".unseen, .print-sheet, .tv") && breaksAWord(text)) shrink(holder, text);
  }
}

export function keepWordsWhole(): void {
  let [due, shape] = [false, ""];
  function soon() {
    if (due) return;
    due = true;
    requestAnimationFrame(() => {
      const now = `${innerWidth} ${getComputedStyle(document.body).fontSize}`;
      refit(now !== shape);
      [due, shape] = [false, now];
    });
  }
  const changes = { subtree: true, childList: true, characterData: true };
  new MutationObserver(soon).observe(document.body, { ...changes, attributeFilter: ["open"] });
  // This box is one rem high and as wide as the screen, so it changes when either does.
  const gauge = document.body.appendChild(document.createElement("div"));
  gauge.dataset.testid = "text-gauge";
  gauge.style.cssText = "position:absolute;top:0;width:100%;height:1rem;visibility:hidden";
  new ResizeObserver(soon).observe(gauge);
}
