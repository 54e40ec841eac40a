/** What a phone with its text turned up needs. No other phone loads it. */
import { followSystemText } from "./appleText";
import { keepWordsWhole } from "./wholeWords";

/** `applePixels` is 0 in other browsers, which enlarge the text by themselves. */
export function fitLargeText(applePixels: number): void {
  if (applePixels) followSystemText(applePixels);
  keepWordsWhole();
}
