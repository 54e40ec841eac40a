/**
 * A list in as few columns and as large a type as its panel allows, a page at a time if need be.
 * Lengths are in the TV's own units, of which the screen is 1920 by 1080.
 */
import type { ComponentChildren } from "preact";
import { fit } from "../../components/Fitted";
import { evenChunks } from "../../event/hall";

export const SMALLEST = 32;
const LARGEST = 60;
const LEADING = 1.36;
/** In ems: a line may be this close where another has wrapped. */
const TIGHTEST = 1.2;
const PADDING = 16;
const GUTTER = 16;
const TITLE = 60;

/** The place that a panel has, and which of its pages is due. */
export interface Space {
  width: number;
  height: number;
  turn: number;
}

export const units = (length: number) => `calc(${length} * var(--u))`;

interface PanelProps {
  name: string;
  title: string;
  note?: ComponentChildren;
  page?: [at: number, of: number];
  width: number;
  children: ComponentChildren;
}

export function Panel({ name, title, note, page, width, children }: PanelProps) {
  return (
    <section class={`tv-panel tv-${name}`} style={{ width: units(width) }} data-testid={name}>
      <div class="tv-title">
        <h2>{title}</h2>
        <p>{page && page[1] > 1 ? `Page ${page[0] + 1} of ${page[1]}` : note}</p>
      </div>
      {children}
    </section>
  );
}

export const inside = ({ width, height }: Space) => ({
  width: width - 2 * PADDING,
  height: height - TITLE - PADDING / 2,
});

interface Props<T> extends Pick<PanelProps, "name" | "title" | "note"> {
  space: Space;
  items: T[];
  /** The least width of a line, in ems. */
  ems: number;
  /** The width that a line should have before its type grows past the smallest. */
  wants?: number;
  /** The names on a line, which makes way for any that wraps. */
  namesOn(item: T): string[];
  /** The width that each has on a line of this width, in ems. */
  room(ems: number): number;
  /** Draws one line, whose names have the room given. */
  children(item: T, room: number): ComponentChildren;
  /** Goes above the list, and takes this much of its height. */
  lead?: [ComponentChildren, number];
}

function laidOut<T>({ space, items, ems, wants = ems, namesOn, room, lead }: Props<T>) {
  const { width, height: whole } = inside(space);
  const height = whole - (lead?.[1] ?? 0);
  const most = Math.max(1, Math.floor((width + GUTTER) / (ems * SMALLEST + GUTTER)));

  /** The largest type in which every page fits so many columns, if any is large enough. */
  function inColumns(pages: T[][], columns: number) {
    const rows = Math.ceil((pages[0]?.length || 1) / columns);
    const across = (width + GUTTER) / columns - GUTTER;
    const least = Math.min(SMALLEST, across / ems);
    const largest = Math.min(LARGEST, height / rows / LEADING, Math.max(least, across / wants));
    for (let size = largest; size >= least; size = size > least ? Math.max(least, size - 2) : 0) {
      const each = room(across / size - 0.6);
      const fits = (page: T[]) => {
        const tall = Array<number>(rows).fill(TIGHTEST);
        page.forEach((item, at) => {
          const heights = namesOn(item).map((name) => fit(name, each).height);
          tall[at % rows] = Math.max(tall[at % rows]!, ...heights);
        });
        return size * tall.reduce((a, b) => a + b) <= height;
      };
      if (pages.every(fits) || rows === 1)
        return [{ pages, columns, rows, size, room: each, height }];
    }
    return [];
  }

  for (let rows = Math.floor(height / (SMALLEST * LEADING)); ; rows--) {
    const pages = evenChunks(items, most * rows);
    const layouts = Array.from({ length: most }, (_, less) => inColumns(pages, less + 1)).flat();
    if (layouts.length) return layouts.reduce((a, b) => (b.size > a.size * 1.02 ? b : a));
  }
}

export function Roll<T>(props: Props<T>) {
  const { name, title, note, space, children: line, lead } = props;
  const { pages, columns, rows, size, room, height } = laidOut(props);
  const at = space.turn % pages.length;
  const style = {
    "--size": units(size),
    minHeight: units(Math.min(height, rows * size * 2)),
    gridTemplate: `repeat(${rows}, auto) / repeat(${columns}, 1fr)`,
  };
  return (
    <Panel {...{ name, title, note }} width={space.width} page={[at, pages.length]}>
      {lead?.[0]}
      <ul class="tv-roll" style={style}>
        {pages[at]?.map((item, place) => (
          <li key={place} class={(place % rows) % 2 ? "" : "shaded"}>
            {line(item, room)}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
