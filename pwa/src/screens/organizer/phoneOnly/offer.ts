import { recall } from "../../../browser/preferences";
import { phoneNights } from "../../../desk/phoneOnly";

/** Under this, the phone notes the nights that it has offered to move. */
export const OFFERED = "offered-nights";

/** Each night is offered once, when an organizer who is signed in opens the desk. */
export async function hasNightToOffer(): Promise<boolean> {
  const nights = await phoneNights().catch(() => []);
  return nights.some(({ id, inClub }) => !inClub && !recall(OFFERED)?.includes(id));
}
