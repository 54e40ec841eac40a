/** The desk of one event. It runs from the snapshot, so it opens and rules with no signal. */
import { Ellipsis } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { isSite } from "../../../api/site";
import { useSubscription } from "../../../browser/notifications";
import { note } from "../../../browser/preferences";
import { go } from "../../../browser/router";
import { Empty } from "../../../components/Feedback";
import { Frame } from "../../../components/Frame";
import type { WithStats } from "../../../components/stats";
import { SyncProblems } from "../../../components/SyncProblems";
import { SyncChip } from "../../../components/SyncStatus";
import { wallClock } from "../../../event/dates";
import { useSession } from "../../../sync/session";
import { SignIn } from "../account/SignIn";
import { countNeeds } from "../games/Needs";
import { Readiness, WhyNotReady } from "../offline/Readiness";
import { StartTonight } from "../offline/StartTonight";
import { StuckCommands } from "../offline/StuckCommands";
import { MovedNotice } from "../phoneOnly/Keeping";
import type { AtDesk } from "../props";
import { WaitingScans } from "../qr/WaitingScans";
import { EVENT_SECTIONS } from "../sections";
import { OtherNights } from "../series/OtherNights";
import { More } from "./More";
import { WaitingRulings } from "./WaitingRulings";

type Props = WithStats & { id: string; path: string[] };

export function EventDesk({ id, path: [name = "", ...rest], ...stats }: Props) {
  const session = useSession(id, true);
  const view = session.view.value;
  const { link, trouble } = session.held.value;
  const { desk, review } = view?.snapshot ?? {};
  useSubscription(id, link === "online" && !!desk, true);
  useEffect(() => {
    if (!desk) return;
    note("event", view?.phoneOnly ? "phone" : "desk");
    note(view?.phoneOnly ? "phone-night" : "desk", id);
  }, [!desk]);
  // The desk's own address ends up here. Until there are tables, the door is what is wanted.
  const opening = name === "now" && !!desk;
  useEffect(() => {
    const atTheDoor =
      view && !view.weekly && !view.snapshot.plan.rounds.length && !view.snapshot.event.closed_at;
    if (opening) go(`/desk/e/${id}${atTheDoor ? "/players" : ""}`, { replace: true });
  }, [opening]);
  const gone = isSite && link === "offline" && !desk;
  useEffect(() => void (gone && go("/desk/phone", { replace: true })), [gone]);
  const unnamed = link === "online" && !!desk && !view?.person;
  useEffect(() => {
    if (unnamed) session.call("POST", "own-name").catch(() => {});
  }, [unnamed, view?.snapshot.roster.entrants.length]);
  if (link === "not_joined" || link === "revoked" || (link === "online" && view && !desk)) {
    return <SignIn done={() => session.sync({ checkAll: true })} />;
  }
  if (!view || !desk || !review || opening) {
    const unreachable = trouble ? "The server has a problem" : "No signal";
    return (
      <Frame title="Organizer's desk">
        {!opening && (link === "offline" || link === "no_event") ? (
          <Empty title={link === "offline" ? unreachable : "Your club has no such event"}>
            {link === "offline" && (
              <p>
                {trouble ?? "The desk needs a signal and a sign-in once to get this event."} It
                keeps trying.
              </p>
            )}
            <a class="button" href="/desk/events">
              All events
            </a>
          </Empty>
        ) : (
          <p role="status">Loading…</p>
        )}
      </Frame>
    );
  }

  const props: AtDesk = { session, view, desk, review, path: rest };
  const { event } = view.snapshot;
  const sections = EVENT_SECTIONS.filter(
    ({ only, needsServer }) => (!only || only(view)) && !(needsServer && view.phoneOnly),
  );
  const section =
    name === "more" ? undefined : (sections.find((s) => s.name === name) ?? sections[0]);
  const tabs = [
    ...sections.filter(({ under }) => under === undefined),
    { name: "more", label: "More", Icon: Ellipsis },
  ].map((tab) => ({
    label: tab.label,
    icon: tab.Icon && <tab.Icon />,
    href: `/desk/e/${id}${tab.name && "/"}${tab.name}`,
    current: tab.name === (section ? (section.under ?? section.name) : "more"),
    count: tab.name ? 0 : countNeeds(props),
  }));
  // The desk opens on one of these two.
  const first = !name || (name === "players" && !rest.length);
  const date = wallClock(event.starts.slice(0, 10));
  const subtitle = [date && view.weekly ? `From ${date}` : date, event.closed_at && "Final"];
  return (
    <Frame
      title={event.name}
      subtitle={subtitle.filter(Boolean).join(" · ")}
      screen={section?.label ?? "More"}
      status={<SyncChip session={session} />}
      tabs={tabs}
      wide
    >
      <SyncProblems session={session} view={view} />
      {trouble && (
        <p class="notice bad" role="alert">
          {trouble} Scores are safe on the phones until then.
        </p>
      )}
      <WaitingRulings session={session} view={view} />
      <WaitingScans view={view} />
      <StuckCommands {...props} />
      <MovedNotice {...props} />
      {first && <StartTonight {...props} />}
      {first && <Readiness {...props} />}
      {view.snapshot.series && <OtherNights {...props} onBoard={!name} />}
      <div class={!section || section.wide ? "stack" : "column"}>
        {section ? (
          <section.Screen {...props} {...stats} />
        ) : (
          <More {...props} sections={sections} />
        )}
      </div>
      {first && <WhyNotReady phoneOnly={view.phoneOnly} />}
    </Frame>
  );
}
