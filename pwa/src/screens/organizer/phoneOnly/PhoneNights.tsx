/** Running nights with no account and no server: the list of them, and beginning one. */
import { useEffect } from "preact/hooks";
import { isSite } from "../../../api/site";
import { isApplePhone, isInstalled } from "../../../browser/install";
import { recall } from "../../../browser/preferences";
import { useLoad } from "../../../browser/requests";
import { go } from "../../../browser/router";
import { Waiting } from "../../../components/Feedback";
import { Frame } from "../../../components/Frame";
import { openFile } from "../../../desk/nightFile";
import { type PhoneNight, phoneNights } from "../../../desk/phoneOnly";
import { today, wallClock } from "../../../event/dates";
import { NeedsEngine } from "../offline/Readiness";
import { FirstNight, NextNight } from "./Begin";
import { ChooseFile } from "./ChooseFile";

export function PhoneNights({ screen }: { screen?: string }) {
  const loaded = useLoad(phoneNights, [screen]);
  return (
    <Frame title="On this phone" status={<span class="chip">Phone only</span>}>
      <Waiting on={loaded}>
        {(nights) =>
          screen === "now" ? (
            <Resume nights={nights} />
          ) : screen === "file" ? (
            <Open />
          ) : screen === "new" || !nights.length ? (
            <New />
          ) : (
            <Listed nights={nights} />
          )
        }
      </Waiting>
      <a class="button plain" href="/home">
        Home
      </a>
    </Frame>
  );
}

/** Opening the app goes back to the last night, until it is closed and its day is over. */
function Resume({ nights }: { nights: PhoneNight[] }) {
  useEffect(() => {
    const last = nights.find(({ id }) => id === recall("phone-night"));
    const on = last && (!last.closed_at || last.starts >= today());
    go(on ? `/desk/e/${last.id}/now` : "/desk/phone", { replace: true });
  }, []);
  return <p role="status">Loading…</p>;
}

function New() {
  return (
    <>
      <h2>Run a night on this phone</h2>
      <p>
        It needs no account. The night lives only on this phone, so save it as a file when you
        close.
      </p>
      {isApplePhone() && !isInstalled() && (
        <p class="notice">
          Safari clears a site after seven days unused. To keep your nights, first tap Share, then
          Add to Home Screen, and begin from there.
        </p>
      )}
      <NeedsEngine>
        <FirstNight />
      </NeedsEngine>
    </>
  );
}

function Open() {
  const open = async (file: File) => go(`/desk/e/${await openFile(file)}/now`);
  return (
    <>
      <h2>Open a night's file</h2>
      <p>Choose a night that Upcard saved, on this phone or another. Nothing here is replaced.</p>
      <NeedsEngine>
        <ChooseFile take={open} />
      </NeedsEngine>
    </>
  );
}

/** While the latest night is still to be played, it comes before the offer of another. */
function Listed({ nights }: { nights: PhoneNight[] }) {
  const last = nights[0]!;
  const over = !!last.closed_at || last.starts < today();
  const next = (
    <NeedsEngine>
      <NextNight last={last} minor={!over} />
    </NeedsEngine>
  );
  return (
    <>
      {over && next}
      <h2>Nights on this phone</h2>
      {nights.map(({ id, name, starts, closed_at, inClub }) => (
        <a key={id} class="button option" href={`/desk/e/${id}/now`}>
          <b>{name}</b>{" "}
          <small>
            {[wallClock(starts), closed_at && "Final", inClub && "Moved into a club"]
              .filter(Boolean)
              .join(" · ")}
          </small>
        </a>
      ))}
      {!over && next}
      <a class="button plain" href="/desk/phone/new">
        A new night, with other players
      </a>
      <a class="button plain" href="/desk/phone/file">
        Open a night's file
      </a>
      {!isSite && (
        <a class="button plain" href="/desk/move">
          Move nights into a club
        </a>
      )}
    </>
  );
}
