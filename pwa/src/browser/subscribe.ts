/** Subscribing to push, and telling the server. It is left out of a player's first load. */
import { call } from "../api/client";

export async function subscribe(push: PushManager, eventId: string): Promise<void> {
  const params = { event_id: eventId };
  const { key } = await call("GET", "events/{event_id}/push", { params });
  const text = atob(key.replace(/-/g, "+").replace(/_/g, "/"));
  const bytes = Uint8Array.from(text, (each) => each.charCodeAt(0));
  const old = await push.getSubscription();
  const oldKey = old?.options.applicationServerKey;
  // A push service refuses all that is signed with another key than the one subscribed with.
  if (oldKey && new Uint8Array(oldKey).join() !== bytes.join()) await old.unsubscribe();
  const made = await push
    .subscribe({ userVisibleOnly: true, applicationServerKey: bytes })
    .catch(() => {
      throw new Error("This browser could not turn notifications on. Check your signal.");
    });
  const { endpoint = "", keys: { p256dh = "", auth = "" } = {} } = made.toJSON();
  const body = { endpoint, keys: { p256dh, auth } };
  await call("PUT", "events/{event_id}/push", { params, body });
}
