/**
 * Calls `giveUp` after so many seconds, unless the function that it returns is called first.
 * It counts ticks, so the time that a phone spends asleep is not held against anything.
 */
export function afterSilence(seconds: number, giveUp: () => void): () => void {
  const ticking = setInterval(() => {
    if (--seconds > 0) return;
    clearInterval(ticking);
    giveUp();
  }, 1000);
  return () => clearInterval(ticking);
}
