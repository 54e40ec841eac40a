/** The screens that belong to the club rather than to one event. */
import { useEffect, useState } from "preact/hooks";
import { call } from "../../../api/client";
import type { Schemas } from "../../../api/types";
import { useLoad } from "../../../browser/requests";
import { go } from "../../../browser/router";
import { Waiting } from "../../../components/Feedback";
import { Frame } from "../../../components/Frame";
import type { WithStats } from "../../../components/stats";
import { PATIENCE_SECONDS } from "../../../desk/desk";
import { wallClock } from "../../../event/dates";
import { closeEveryDesk, store } from "../../../sync/session";
import { SignIn } from "../account/SignIn";
import { CLUB_SECTIONS } from "../sections";

async function whoIsSignedIn(): Promise<Schemas["Me"]> {
  const me = await call("GET", "me");
  if (!me.organizer) await closeEveryDesk();
  return me;
}

export function ClubDesk({ area, path, ...stats }: WithStats & { area: string; path: string[] }) {
  const me = useLoad(whoIsSignedIn);
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), PATIENCE_SECONDS * 1000);
    return () => clearTimeout(timer);
  }, []);
  const organizer = me.data?.organizer;
  if (me.data && !organizer)
    return (
      <SignIn
        me={me.data}
        done={area === "sign-in" ? () => go("/desk", { replace: true }) : me.retry}
      />
    );
  if (!organizer) {
    return (
      <Frame title="Organizer's desk">
        <Waiting on={me}>{() => null}</Waiting>
        {(me.error || slow) && <HeldEvents />}
      </Frame>
    );
  }
  const section = CLUB_SECTIONS.find(({ name }) => name === area) ?? CLUB_SECTIONS[0]!;
  const tabs = CLUB_SECTIONS.filter(({ under }) => under === undefined).map(
    ({ name, label, Icon }) => ({
      label,
      icon: Icon && <Icon />,
      href: `/desk/${name}`,
      current: name === (section.under ?? section.name),
    }),
  );
  return (
    <Frame title={organizer.club.name} screen={section.label} tabs={tabs} wide>
      <div class="column">
        <section.Screen organizer={organizer} path={path} refresh={me.retry} {...stats} />
      </div>
    </Frame>
  );
}

/** An event that has been opened on this phone can be run with no signal. */
function HeldEvents() {
  const records = useLoad(() => store.records()).data ?? [];
  return records.map(
    ({ id, snapshot, phoneOnly }) =>
      snapshot?.desk &&
      !phoneOnly && (
        <a key={id} class="button option" href={`/desk/e/${id}`}>
          {snapshot.event.name} <small>{wallClock(snapshot.event.starts)}</small>
        </a>
      ),
  );
}
