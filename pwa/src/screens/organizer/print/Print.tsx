/** Choosing what to print, with a preview. The race needs a signal. */
import { Printer } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { go } from "../../../browser/router";
import { Empty } from "../../../components/Feedback";
import { Labelled } from "../../../components/Form";
import { Menu } from "../Menu";
import type { AtDesk } from "../props";
import { GROUPS, type Paper, PAPERS } from "./papers";
import "./print.css";
import "./sheets.css";
import "./signs.css";
import "./lists.css";
import "./cards.css";
import "./scores.css";

export function Print(at: AtDesk) {
  const { view, path } = at;
  const base = `/desk/e/${view.id}/print`;
  const papers = PAPERS.filter(
    ({ only, needsServer }) => (!only || only(view)) && !(needsServer && view.phoneOnly),
  );
  const paper = papers.find(({ name }) => name === path[0]);
  if (paper && "Pages" in paper) return <Chosen {...at} paper={paper} base={base} />;
  const items = papers.map((each) => ({
    ...each,
    href: "at" in each ? `/desk/e/${view.id}/${each.at}` : `${base}/${each.name}`,
  }));
  return (
    <div class="column">
      <div>
        <h2>Print</h2>
        <p class="quiet">Every page fits both Letter and A4.</p>
      </div>
      {GROUPS.map((group) => (
        <Menu key={group} title={group} items={items.filter((each) => each.group === group)} />
      ))}
    </div>
  );
}

function Chosen({ paper, base, ...at }: AtDesk & { paper: Paper; base: string }) {
  const lacking = paper.lacks?.(at.view);
  const choice = lacking ? undefined : paper.choice?.(at.view);
  const picked = choice?.options.find(([value]) => value === at.path[1])?.[0] ?? choice?.usual;
  return (
    <>
      <div class="print-controls column">
        <div class="row">
          <h2>{paper.label}</h2>
          <a class="button plain" href={base}>
            Other pages
          </a>
        </div>
        {choice && (
          <Labelled label={choice.label}>
            {(attributes) => (
              <select
                {...attributes}
                value={picked}
                onChange={(event) =>
                  go(`${base}/${paper.name}/${event.currentTarget.value}`, { replace: true })
                }
              >
                {choice.options.map(([value, words]) => (
                  <option key={value} value={value}>
                    {words}
                  </option>
                ))}
              </select>
            )}
          </Labelled>
        )}
        {lacking ? (
          <Empty title="Nothing to print yet">
            <p>{lacking}</p>
          </Empty>
        ) : (
          <button class="main" onClick={() => print()}>
            <Printer /> Print
          </button>
        )}
        {at.view.held.link === "offline" && !at.view.phoneOnly && (
          <p class="notice">No signal. These pages show the event as this phone has it.</p>
        )}
      </div>
      {!lacking && (
        <Preview>
          <paper.Pages {...at} picked={picked ?? ""} />
        </Preview>
      )}
    </>
  );
}

/** Shrinks the pages to a phone's width without laying them out differently. */
export function Preview({ children }: { children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const pages = box.current!;
    const fit = () => pages.style.setProperty("--scale", `${Math.min(1, pages.clientWidth / 800)}`);
    fit();
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  }, []);
  return (
    <div class="print-pages" ref={box}>
      {children}
    </div>
  );
}
