/** This phone's push subscription. It lasts from one event to the next. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { call } from "../api/client";
import { isApplePhone, isInstalled, isIosBefore } from "./install";
import { note, recall } from "./preferences";
import { opensOffline } from "./updates";

type State = "on" | "off" | "blocked" | "install" | "unable";

const able = opensOffline && "PushManager" in self && "Notification" in self;

/** "on" or "off" once the player has answered. */
export const choice = signal(recall("notify"));
export const notifications = signal<State>(look());

function look(): State {
  if (!able) {
    const onceInstalled = opensOffline && isApplePhone() && !isInstalled() && !isIosBefore(16, 4);
    return onceInstalled ? "install" : "unable";
  }
  if (Notification.permission === "denied") return "blocked";
  return Notification.permission === "granted" && choice.value === "on" ? "on" : "off";
}

export function choose(answer: "on" | "off"): void {
  note("notify", (choice.value = answer));
  notifications.value = look();
}

const manager = async () => (await navigator.serviceWorker.ready).pushManager;

async function subscribe(eventId: string): Promise<void> {
  const loaded = await import("./subscribe").catch(() => {
    throw new Error("Check your signal, and reload the page.");
  });
  await loaded.subscribe(await manager(), eventId);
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
