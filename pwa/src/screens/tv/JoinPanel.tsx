import { useEffect, useState } from "preact/hooks";
import { call } from "../../api/client";
import type { Refusal } from "../../api/network";
import type { Schemas } from "../../api/types";
import { JoinSquares } from "../../components/qr/Squares";
import type { EventView } from "../../event/view";
import { spaced } from "../../scoring/words";

type Join = Schemas["TvJoin"];

export const isCode = (text: string) => /^[a-z\d]{6}$/i.test(text);

/** The join code, while the organizer has it on and the address ends in it or in the TV's key. */
export function useJoin(view: EventView, turn: number): Join | undefined {
  const { event, tv } = view.snapshot;
  const key = location.hash.slice(1);
  const wanted = key && tv?.join_qr ? `${tv.join_tag}.${key}` : "";
  const [got, setGot] = useState<{ answers: string; join?: Join }>({ answers: "" });
  // With no signal the last code stays up, and each turn of the page asks again.
  useEffect(() => {
    if (!wanted || got.answers === wanted) return;
    let current = true;
    const asked = isCode(key)
      ? call("GET", "join/{code}/tv", { params: { code: key } })
      : call("POST", "public/{public_id}/tv/join", {
          params: { public_id: event.public_id },
          body: { key },
        });
    asked.then(
      (join) => current && setGot({ answers: wanted, join }),
      (error: Refusal) => {
        if (current && error.status >= 400 && error.status < 429) setGot({ answers: wanted });
      },
    );
    return () => void (current = false);
  }, [wanted, turn]);
  return wanted ? got.join : undefined;
}

export function JoinPanel({ join: { site, code, qr } }: { join: Join }) {
  return (
    <section class="tv-join" data-testid="join">
      <h2>Scan to join</h2>
      <JoinSquares rows={qr.map((row) => [...row].map((dark) => dark === "1"))} />
      <p>
        or go to <b>{site.replace("https://", "")}</b> and type
      </p>
      <p class="tv-code">{spaced(code)}</p>
    </section>
  );
}
