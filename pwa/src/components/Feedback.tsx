/** The waiting, empty and error states that every screen needs. */
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Loaded } from "../browser/requests";

export function Problem({ children }: { children?: ComponentChildren }) {
  const box = useRef<HTMLParagraphElement>(null);
  const text = typeof children === "string" ? children : !!children;
  useEffect(() => box.current?.scrollIntoView({ block: "nearest" }), [text]);
  return children ? (
    <p class="notice bad" role="alert" ref={box}>
      {children}
    </p>
  ) : null;
}

export function Empty({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <section class="card center stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Waiting<T>(props: { on: Loaded<T>; children: (data: T) => ComponentChildren }) {
  const { data, error, retry } = props.on;
  return (
    <>
      <Problem>{error}</Problem>
      {error && <button onClick={retry}>Try again</button>}
      {data !== undefined ? props.children(data) : !error && <p role="status">Loading…</p>}
    </>
  );
}
