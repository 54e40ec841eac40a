/** Tonight's seating, for players' phones to read with no signal. */
import { useMemo } from "preact/hooks";
import { Empty } from "../../../components/Feedback";
import { Code } from "../../../components/qr/Code";
import { framesOf } from "../../../qr/frames";
import { seatingCodeOf } from "../../../qr/seatingCode";
import type { AtDesk } from "../props";

export function SeatingCode({ view }: AtDesk) {
  const frames = useMemo(() => {
    const code = seatingCodeOf(view);
    return code && framesOf("seating", code);
  }, [view.snapshot]);
  const instead = (title: string, section: string, action: string) => (
    <Empty title={title}>
      <a class="button main" href={`/desk/e/${view.id}/${section}`}>
        {action}
      </a>
    </Empty>
  );
  if (view.snapshot.event.closed_at)
    return instead("The night is over", "standings", "Final standings");
  if (!view.games.length) return instead("No tables yet", "players", "Check people in");
  if (!frames) return instead("This night is too large for a code", "who", "Who sits where");
  return (
    <>
      <Code frames={frames} label="Tonight's seating, as a code for a player's camera" />
      <h2 class="center">Scan for your tables</h2>
      <p class="center">
        Open Upcard and tap <b>Scan the desk's seating</b>. It needs no signal.
      </p>
      <p class="quiet center">After a change of seating, those who keep score scan it again.</p>
    </>
  );
}
