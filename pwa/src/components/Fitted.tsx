/** Whole names in a box of a known size, for paper and the TV, where nothing can scroll. */
import type { Names } from "../api/types";
import { sideName } from "../scoring/words";
import "./fitted.css";

/** Text is set this much smaller to stay on one line, and past that it wraps. */
const SMALLER = 0.8;
/** A word that would have to be smaller than this is nobody's name, and may break. */
const SMALLEST_WORD = 0.5;
const STEP = 0.04;

const ruler = document.createElement("canvas").getContext("2d")!;
ruler.font = "600 100px system-ui, sans-serif";
const widths = new Map<string, number>();

/** In ems, with a little to spare. */
export function widthOf(text: string): number {
  if (!widths.has(text)) widths.set(text, ruler.measureText(text).width / 97);
  return widths.get(text)!;
}

/** Each with the space or hyphen after which a line may end. */
const wordsOf = (text: string) => text.match(/[^ -]*[ -]?/g)!.filter(Boolean);

function linesIn(text: string, room: number): number {
  let [lines, used] = [1, 0];
  for (const word of wordsOf(text)) {
    const width = widthOf(word.trimEnd());
    if (used && used + width > room) [lines, used] = [lines + 1, 0];
    // The lines of a broken word each end up to one letter short.
    if (width > room) lines += Math.ceil(width / Math.max(1, room - 1)) - 1;
    used += widthOf(word);
  }
  return lines;
}

/** The scale at which text fits a box, and the height that it then has. All are in ems. */
export function fit(text: string, room: number, tall = Infinity) {
  const oneLine = Math.min(1, room / widthOf(text));
  if (oneLine >= SMALLER) return { scale: oneLine, height: oneLine };
  const byWord = room / Math.max(...wordsOf(text).map((word) => widthOf(word.trimEnd()) + 0.01));
  let scale = Math.min(tall < Infinity ? 1 : SMALLER, byWord < SMALLEST_WORD ? 1 : byWord);
  const height = () => linesIn(text, room / scale) * scale;
  while (height() > tall && scale > 2 * STEP) scale -= STEP;
  return { scale, height: height() };
}

interface Box {
  /** The width to be had, in ems. */
  room: number;
  /** The height to be had, in ems, where the box cannot grow. */
  tall?: number;
}

export function FittedText({ text, room, tall }: Box & { text: string }) {
  const { scale } = fit(text, room, tall);
  return (
    <span class="fitted" style={scale < 1 ? { fontSize: `${scale}em` } : undefined}>
      {text}
    </span>
  );
}

/** `who` is one entrant, or a side. */
export function Fitted({ names, who, ...box }: Box & { names: Names; who: string | string[] }) {
  return <FittedText text={sideName(names, [who].flat())} {...box} />;
}
