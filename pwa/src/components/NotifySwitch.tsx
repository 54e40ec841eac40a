/** Turning this phone's notifications on and off, for players and organizers alike. */
import { useState } from "preact/hooks";
import { call } from "../api/client";
import { notifications, turnOff, turnOn, useSubscription } from "../browser/notifications";
import { useAction } from "../browser/requests";
import type { InEvent } from "../sync/session";
import { Problem } from "./Feedback";
import { lazy } from "./lazy";

export const InstallSteps = lazy(() => import("./InstallSteps").then((m) => m.InstallSteps));

export function NotifySwitch({ view, about }: InEvent & { about: string }) {
  const action = useAction();
  const [tested, setTested] = useState(false);
  useSubscription(view.id, view.held.link === "online", !!view.snapshot.desk);
  const state = notifications.value;
  const on = state === "on";
  if (state === "install") return <InstallSteps view={view} />;
  if (state === "unable") {
    return <p class="quiet">This phone cannot be notified here. Everything shows in the app.</p>;
  }
  if (state === "blocked") {
    return (
      <p class="quiet">
        Notifications are blocked. Allow them for Upcard in the phone's or the browser's settings,
        then come back.
      </p>
    );
  }
  const flip = () =>
    action.run(() => (on ? turnOff : turnOn)(view.id)).then(() => setTested(false));
  const test = () =>
    action
      .run(() => call("POST", "events/{event_id}/push/test", { params: { event_id: view.id } }))
      .then(setTested);
  return (
    <>
      <p class="quiet">{about}</p>
      <button class="toggle" aria-pressed={on} aria-disabled={action.busy} onClick={flip}>
        Notifications are {on ? "on" : "off"}
      </button>
      {on && (
        <button class="plain" aria-disabled={action.busy} onClick={test}>
          Send me a test
        </button>
      )}
      {tested && <p role="status">It is on its way. If nothing comes, check Do Not Disturb.</p>}
      <Problem>{action.error}</Problem>
    </>
  );
}
