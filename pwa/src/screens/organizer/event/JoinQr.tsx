import encodeQR from "qr";
import { useLoad } from "../../../browser/requests";
import { JoinSquares } from "../../../components/qr/Squares";
import { plural, spaced } from "../../../scoring/words";
import type { Session } from "../../../sync/session";
import type { AtDesk } from "../props";

/** Where other phones reach Upcard. With no signal, that is where this phone did. */
export function useSite(session: Session): string | undefined {
  const { data, error } = useLoad(() => session.call("GET", "links"));
  return data?.site ?? (error && location.origin);
}

export function JoinCode({ site, code }: { site: string; code: string }) {
  return <JoinSquares rows={encodeQR(`${site}/j/${code}`, "raw", { border: 1 })} />;
}

export function JoinQr({ session, view, desk }: AtDesk) {
  const site = useSite(session);
  return (
    <section class="card center stack">
      <h2>Scan to join</h2>
      <div class="qr">{site && <JoinCode site={site} code={desk.code} />}</div>
      <p>
        or go to <b>{site?.replace("https://", "")}</b> and type
      </p>
      <p class="huge" data-testid="code">
        {spaced(desk.code)}
      </p>
      <p class="quiet" role="status">
        {plural(new Set(desk.phones.map(({ person }) => person)).size, "player")} joined
      </p>
      <a class="button plain" href={`/desk/e/${view.id}/phones`}>
        Phones, and changing the code
      </a>
    </section>
  );
}
