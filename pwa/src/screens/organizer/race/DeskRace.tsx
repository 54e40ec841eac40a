import type { AtDesk } from "../props";

export function DeskRace(_at: AtDesk) {
  return null;
}
