import type { AtDesk } from "../props";

export function Weekly(_at: AtDesk) {
  return null;
}
