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

let due = false;
const changes = new MutationObserver(() => {
  if (due) return;
  due = true;
  requestAnimationFrame(() => {
    due = false;
    refit(false);
  });
});

/** Fits every word afresh, and from then on each word that is drawn. */
export function keepWordsWhole(): void {
  refit(true);
  const drawn = { subtree: true, childList: true, characterData: true, attributeFilter: ["open"] };
  changes.observe(document.body, drawn);
}
