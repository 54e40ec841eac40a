import type { RuleSet } from "../api/types";

export function Lines({ lines }: { lines: string[] }) {
  return (
    <ul class="lines">
      {lines.map((line, at) => (
        <li key={at}>{line}</li>
      ))}
    </ul>
  );
}

export function Rulebook({ book }: { book: RuleSet["book"] }) {
  return book.map(({ title, lines, basics }) =>
    basics ? (
      <details key={title} class="card">
        <summary>{title}</summary>
        <Lines lines={lines} />
      </details>
    ) : (
      <section key={title} class="card stack">
        <h2>{title}</h2>
        <Lines lines={lines} />
      </section>
    ),
  );
}
