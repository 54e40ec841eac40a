/**
 * A list in as few columns and as large a type as its panel allows, a page at a time if need be.
 * Lengths are in the TV's own units, of which the screen is 1920 by 1080.
 */
import type { ComponentChildren } from "preact";
import { evenChunks } from "../../event/hall";

const SMALLEST = 32;
const LARGEST = 60;
const LEADING = 1.36;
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
  /** Draws one line, which has the width given, in ems. */
  children(item: T, ems: number): ComponentChildren;
  /** Goes above the list, and takes this much of its height. */
  lead?: [ComponentChildren, number];
}

export function Roll<T>(props: Props<T>) {
  const { space, items, ems, wants = ems, children: line, lead, ...panel } = props;
  const { width, height: whole } = inside(space);
  const height = whole - (lead?.[1] ?? 0);
  const columnWidth = (columns: number) => (width + GUTTER) / columns - GUTTER;
  const most = Math.max(1, Math.floor((width + GUTTER) / (ems * SMALLEST + GUTTER)));
  const pages = evenChunks(items, most * Math.floor(height / (SMALLEST * LEADING)));
  const at = space.turn % pages.length;
  const layouts = Array.from({ length: most }, (_, less) => {
    const columns = less + 1;
    const rows = Math.ceil((pages[0]?.length || 1) / columns);
    const room = columnWidth(columns);
    const byWidth = Math.max(Math.min(SMALLEST, room / ems), room / wants);
    const size = Math.min(LARGEST, height / rows / LEADING, byWidth);
    return { columns, rows, size };
  });
  const { columns, rows, size } = layouts.reduce((a, b) => (b.size > a.size * 1.02 ? b : a));
  const style = {
    fontSize: units(size),
    gridTemplate: `repeat(${rows}, ${units(Math.min(height / rows, size * 2))}) / repeat(${columns}, 1fr)`,
  };
  return (
    <Panel {...panel} width={space.width} page={[at, pages.length]}>
      {lead?.[0]}
      <ul class="tv-roll" style={style}>
        {pages[at]?.map((item, place) => (
          <li key={place} class={(place % rows) % 2 ? "" : "shaded"}>
            {line(item, columnWidth(columns) / size - 0.6)}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
