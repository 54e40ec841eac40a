import type { AtDesk } from "../props";

export function Numbers(_at: AtDesk) {
  return null;
}
