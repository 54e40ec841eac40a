import type { AtDesk } from "../props";

export function PlayerCards(_at: AtDesk) {
  return null;
}
