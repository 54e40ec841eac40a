/** A player's screens within one event. */
import { Armchair, BookOpen, LayoutGrid, Pencil, Trophy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { note } from "../../browser/preferences";
import { go, path as address } from "../../browser/router";
import { Empty } from "../../components/Feedback";
import { Frame } from "../../components/Frame";
import { lazy } from "../../components/lazy";
import type { WithStats } from "../../components/stats";
import { SyncChip } from "../../components/SyncStatus";
import { wallClock } from "../../event/dates";
import { placeIn } from "../../event/stats";
import { type Session, sessionFor, useSession } from "../../sync/session";
import { REFUSALS } from "../../sync/syncer";
import { HandIn } from "./ByQr";
import { SyncProblems } from "./lazily";
import { MySeat } from "./MySeat";
import { Notices } from "./Notices";
import { ScoreTab } from "./ScoreTab";

export const StandingsTab = lazy(() => import("./StandingsTab").then((m) => m.StandingsTab));
export const RulesTab = lazy(() => import("./RulesTab").then((m) => m.RulesTab));

const TABS = {
  "": { label: "My seat", icon: <Armchair /> },
  score: { label: "Score", icon: <Pencil /> },
  standings: { label: "Standings", icon: <Trophy /> },
  rules: { label: "Rules", icon: <BookOpen /> },
};

type Props = WithStats & { id: string; path: string[] };

export function Player({ id, path: [tab = "", ...rest], StatsPages }: Props) {
  const session = useSession(id);
  const view = session.view.value;
  useEffect(() => note("event", id), [id]);
  const { movedTo } = session.held.value.record;
  useEffect(() => {
    if (!movedTo) return;
    const follow = () => go(address.value.replace(id, movedTo), { replace: true });
    void sessionFor(movedTo).reload().then(follow);
  }, [movedTo]);
  if (!view?.person) return <NotIn session={session} />;

  const current = tab === "stats" ? "standings" : tab in TABS ? tab : "";
  const tabs = Object.entries(TABS).map(([name, look]) => ({
    ...look,
    href: `/e/${id}${name && "/"}${name}`,
    current: name === current,
  }));
  if (view.snapshot.desk)
    tabs.push({ label: "Desk", icon: <LayoutGrid />, href: `/desk/e/${id}`, current: false });
  const props = { session, view };
  const { event, series } = view.snapshot;
  const { storage, link, items } = view.held;
  const troubled = !storage || REFUSALS.includes(link) || items.some((item) => item.problem);
  const frame = (title: string, children: ComponentChildren, banner?: ComponentChildren) => (
    <Frame
      title={title}
      subtitle={series && !current ? wallClock(event.starts.slice(0, 10)) : undefined}
      screen={current ? undefined : TABS[""].label}
      status={<SyncChip session={session} />}
      banner={banner}
      tabs={tabs}
    >
      {troubled && <SyncProblems {...props} />}
      <Notices {...props} except={tab === "score" ? rest[0] : undefined} inFull={!current} />
      {children}
    </Frame>
  );
  if (tab === "score") return <ScoreTab {...props} gameKey={rest[0]} frame={frame} />;
  if (tab === "standings") return frame("Standings", <StandingsTab {...props} />);
  if (tab === "stats")
    return frame("Statistics", <StatsPages place={placeIn(view, `/e/${id}/stats`)} path={rest} />);
  if (tab === "hand-in") return frame("My scores", <HandIn {...props} />);
  if (tab === "rules") return frame("Rules", <RulesTab {...props} />);
  return frame(event.name, <MySeat {...props} />);
}

function NotIn({ session }: { session: Session }) {
  const { link, record } = session.held.value;
  const code = record.snapshot?.desk?.code;
  return (
    <Frame title="Upcard">
      {link === "unknown" || record.movedTo ? (
        <p role="status">Loading…</p>
      ) : link === "offline" && !record.snapshot ? (
        <Empty title="No signal">
          <p>This phone needs a signal once to get the seating. It keeps trying.</p>
          <a class="button" href="/scan">
            Scan the desk's seating
          </a>
          <a class="button" href="/quick">
            Keep score in a quick game
          </a>
        </Empty>
      ) : (
        <Empty title={link === "revoked" ? "This phone was removed" : "Join first"}>
          <p>
            {link === "revoked"
              ? "Ask the organizer to let it back in."
              : "This phone has not picked a name in this event."}
          </p>
          <a class="button main" href={code ? `/j/${code}` : "/home"}>
            {code ? "Pick my name" : "Join with the code"}
          </a>
        </Empty>
      )}
    </Frame>
  );
}
