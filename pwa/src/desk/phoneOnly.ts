/** The nights that are run with no server, and so live only on this phone. */
import type { Schemas } from "../api/types";
import { randomId } from "../storage/store";
import { sessions, store } from "../sync/session";
import { keepBegun } from "./beginning";
import { ask } from "./local";
import { deskStore, engine } from "./sessions";

export type PhoneNight = Schemas["EventPart"] & { inClub?: string };

/** For a question that is about no event. */
export const askAfresh = (asking: Partial<Parameters<typeof ask>[1]>) =>
  ask(engine, { by: "", now: Date.now(), ...asking });

/** The latest first. */
export async function phoneNights(): Promise<PhoneNight[]> {
  const nights = (await store.records()).flatMap(({ phoneOnly, inClub, local, snapshot }) =>
    phoneOnly && snapshot ? [{ ...(local ?? snapshot).event, inClub }] : [],
  );
  return nights.sort((a, b) => b.starts.localeCompare(a.starts));
}

/** Gives its id. */
export async function beginPhoneNight(body: Schemas["NewEvent"]): Promise<string> {
  const id = randomId();
  await keepBegun(id, await askAfresh({ new: { id, body } }), {}, { phoneOnly: true });
  return id;
}

/** Cut short, it leaves the night listed, to be deleted again. */
export async function deletePhoneNight(id: string): Promise<void> {
  await deskStore.forget(id);
  await store.forget(id);
  sessions.delete(id);
}
