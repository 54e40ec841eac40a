import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { path } from "../browser/router";

export interface Tab {
  label: string;
  href: string;
  current: boolean;
  icon?: ComponentChildren;
  /** How many things wait there. */
  count?: number;
}

interface Props {
  title: string;
  /** A second line, such as the date. */
  subtitle?: string;
  /** Which screen this is, where several share one title. */
  screen?: string;
  /** Beside the title. */
  status?: ComponentChildren;
  /** Under the title, on the felt. */
  banner?: ComponentChildren;
  tabs?: Tab[];
  wide?: boolean;
  children: ComponentChildren;
}

/** Every screen: the felt header, the page, and the tabs. */
export function Frame({ title, subtitle, screen, status, banner, tabs, wide, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = [...new Set([screen, title, "Upcard"])].filter(Boolean).join(" · ");
  }, [screen, title]);
  useEffect(() => {
    // A screen reader is told of a new screen only when the focus moves into it.
    // A question that has taken it already, or a field in use, keeps it.
    if (!document.activeElement?.matches("h2, h3, input, select"))
      heading.current?.focus({ preventScroll: true });
  }, [path.value]);
  return (
    <div class={wide ? "frame wide" : "frame"}>
      <header>
        <div class="bar">
          <h1 ref={heading} tabIndex={-1}>
            {screen && <span class="unseen">{screen}, </span>}
            {title} {subtitle && <small>{subtitle}</small>}
          </h1>
          {status}
        </div>
        {banner}
      </header>
      <main class="page">{children}</main>
      {tabs && (
        <nav class="tabs" aria-label="Screens">
          {tabs.map(({ label, href, current, count, icon }) => (
            <a key={href} href={href} aria-current={current ? "page" : undefined}>
              {icon}
              {label}
              {!!count && <span class="count"> {count}</span>}
            </a>
          ))}
        </nav>
      )}
    </div>
  );
}
