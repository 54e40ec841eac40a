// Each place where a word of one of the names is not whole, as a sentence, and how many were read.
(names) => {
  // A double-barreled name may wrap after its hyphen.
  const wordsIn = (text) => [...text.matchAll(/[\p{L}\p{M}']{3,}/gu)];
  const known = new Set(names.flatMap(wordsIn).map(([word]) => word));
  const label = (each) => [each.localName, ...each.classList].join(".");
  const range = new Range();

  function escape(holder, word) {
    const middle = (word.top + word.bottom) / 2;
    for (let each = holder; each; each = each.parentElement) {
      const { display, position, overflowX, overflowY, textOverflow } = getComputedStyle(each);
      if (display === "inline" || display === "contents") continue;
      const box = each.getBoundingClientRect();
      const across = word.left < box.left - 1 || word.right > box.right + 1;
      // A line's box may be shorter than its letters, so only a box that clips is held to their height.
      const reach = overflowY === "visible" ? 0 : word.height / 3;
      const down = middle - reach < box.top || middle + reach > box.bottom;
      if (/auto|scroll/.test(overflowX)) return undefined;
      if (across && textOverflow === "ellipsis") return "ends in an ellipsis";
      if (across || down)
        return `${overflowX === "visible" ? "spills out of" : "is clipped by"} ${label(each)}`;
      if (position === "fixed" || each.matches(".tv")) return undefined;
    }
  }

  const faults = new Set();
  let read = 0;
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const holder = text.parentElement;
    if (holder.closest(".unseen, textarea, select")) continue;
    if (!holder.checkVisibility({ visibilityProperty: true })) continue;
    const note = (word, how) =>
      faults.add(`${label(holder.parentElement)} > ${label(holder)} ${how}: ${word}`);
    for (const { 0: word, index } of wordsIn(text.data)) {
      const dots = /^(…|\.\.\.)/.test(text.data.slice(index + word.length));
      if (dots && [...known].some((whole) => whole.startsWith(word))) note(word, "is cut short");
      if (!known.has(word)) continue;
      read++;
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const parts = [...range.getClientRects()].filter(({ width }) => width > 0);
      const broken = parts.some(({ top }) => Math.abs(top - parts[0].top) > 2);
      // No layout has room for a word that is longer than anybody's name.
      if (broken && word.length < 25) note(word, "breaks in mid-word");
      const how = parts.map((part) => escape(holder, part)).find(Boolean);
      if (how) note(word, how);
    }
  }
  return { faults: [...faults], read };
};
