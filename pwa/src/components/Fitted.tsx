/** Names on one line of a known width, for paper and the TV, where nothing can scroll. */
import type { Names } from "../api/types";
import { isolated, plainName } from "../scoring/words";
import "./fitted.css";

const SMALLEST = 0.8;
const ruler = document.createElement("canvas").getContext("2d")!;
ruler.font = "600 100px system-ui, sans-serif";
const widths = new Map<string, number>();

/** In ems. */
function widthOf(text: string): number {
  if (!widths.has(text)) widths.set(text, ruler.measureText(text).width / 97);
  return widths.get(text)!;
}

/** `Tess V.` for Tess Vandenberg, unless that could be someone else. */
function initialed(name: string, all: string[]): string {
  const start = /^\S+ \p{L}(?=\S{2,}$)/u.exec(name)?.[0];
  return start && !all.some((other) => other !== name && other.startsWith(start))
    ? `${start}.`
    : name;
}

/** Cuts the end off a name, or its middle where the end is what tells it from another. */
function shortened(name: string, all: string[], room: number): string {
  if (widthOf(name) <= room) return name;
  const brief = initialed(name, all);
  if (widthOf(brief) <= room) return brief;
  const others = all.filter((other) => other !== name);
  const letters = [...name];
  let plain: string | undefined;
  const lastWord = letters.length - 1 - letters.lastIndexOf(" ");
  for (const kept of [0, lastWord, ...letters.keys()]) {
    const tail = letters.slice(letters.length - kept).join("");
    let length = letters.length - kept;
    const head = () => letters.slice(0, length).join("").trimEnd();
    while (length > 0 && widthOf(`${head()}…${tail}`) > room) length--;
    if (kept && length < (kept === lastWord ? 6 : 3)) continue;
    plain ??= `${head()}…`;
    const alike = (other: string) => other.startsWith(head()) && other.endsWith(tail);
    if (!others.some(alike)) return `${head()}…${tail}`;
  }
  return plain ?? name;
}

/** Every name, cut to a width in ems, for what draws its own text. */
export function cutTo(names: Names, room: number): Names {
  const cut = (name: string) => shortened(name, Object.values(names), room);
  return Object.fromEntries(Object.entries(names).map(([id, name]) => [id, cut(name)]));
}

interface Props {
  names: Names;
  /** One entrant, or a side. */
  who: string | string[];
  /** The width to be had, in ems. */
  room: number;
}

/** A long name is set a little smaller, and only then cut. */
export function Fitted({ names, who, room }: Props) {
  const whole = [who].flat().map((id) => plainName(names, id));
  // Two surnames in type too small to read are worth less than two initials.
  const crowded = whole.length > 1 && widthOf(whole.join(" & ")) > room;
  const full = crowded ? whole.map((name) => initialed(name, Object.values(names))) : whole;
  const most = room / SMALLEST - widthOf(" & ") * (full.length - 1);
  const total = full.reduce((sum, name) => sum + widthOf(name), 0);
  const text = full
    .map((name) => {
      const share = Math.max(most / full.length, most - (total - widthOf(name)));
      return widthOf(name) <= share ? name : shortened(name, Object.values(names), share);
    })
    .map(isolated)
    .join(" & ");
  const scale = Math.max(SMALLEST, room / widthOf(text));
  return (
    <span class="fitted" style={scale < 1 ? { fontSize: `${scale}em` } : undefined}>
      {text}
    </span>
  );
}
