/** This phone's push subscription. It lasts from one event to the next. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { call } from "../api/client";
import { isApplePhone, isInstalled } from "./install";
import { note, recall } from "./preferences";
import { opensOffline } from "./updates";

type State = "on" | "off" | "blocked" | "install" | "unable";

const able = opensOffline && "PushManager" in self && "Notification" in self;

/** "on" or "off" once the player has answered. */
export const choice = signal(recall("notify"));
export const notifications = signal<State>(look());

function look(): State {
  if (!able) return opensOffline && isApplePhone() && !isInstalled() ? "install" : "unable";
  if (Notification.permission === "denied") return "blocked";
  return Notification.permission === "granted" && choice.value === "on" ? "on" : "off";
}

export function choose(answer: "on" | "off"): void {
  note("notify", (choice.value = answer));
  notifications.value = look();
}

const manager = async () => (await navigator.serviceWorker.ready).pushManager;

async function subscribe(eventId: string): Promise<void> {
  const params = { event_id: eventId };
  const { key } = await call("GET", "events/{event_id}/push", { params });
  const text = atob(key.replace(/-/g, "+").replace(/_/g, "/"));
  const bytes = Uint8Array.from(text, (each) => each.charCodeAt(0));
  const push = await manager();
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

/** Call it straight from a tap: browsers ask for permission at no other time. */
export async function turnOn(eventId: string): Promise<void> {
  const allowed = (await Notification.requestPermission()) === "granted";
  notifications.value = look();
  if (!allowed) throw new Error("Notifications stay off until you choose Allow.");
  await subscribe(eventId);
  choose("on");
}

/** It needs no signal: the push service tells the server that the subscription is gone. */
export async function turnOff(eventId: string): Promise<void> {
  await (await (await manager()).getSubscription())?.unsubscribe();
  choose("off");
  await call("DELETE", "events/{event_id}/push", { params: { event_id: eventId } }).catch(() => {});
}

let renewedFor: string | undefined;

/** Sends the subscription again at each launch, since a browser may change it without a word. */
export function useSubscription(eventId: string, online: boolean, organizer: boolean): void {
  useEffect(() => {
    const who = `${eventId} ${organizer}`;
    if (!able || !online || renewedFor === who || Notification.permission !== "granted") return;
    renewedFor = who;
    const renew = async () => {
      // Storage can be wiped while the subscription lives on.
      if (!choice.value && (await (await manager()).getSubscription())) choose("on");
      if (choice.value === "on") await subscribe(eventId);
    };
    renew().catch(() => (renewedFor = undefined));
  }, [eventId, online, organizer]);
}

document.addEventListener("visibilitychange", () => (notifications.value = look()));
