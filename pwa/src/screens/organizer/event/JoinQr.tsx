import { hrefOf } from "../../../api/client";
import { useLoad } from "../../../browser/requests";
import type { EventView } from "../../../event/view";
import { plural, spaced } from "../../../scoring/words";
import type { AtDesk } from "../props";

/** The code is in the address so that a new code is never shown by the old picture. */
export const qrOf = ({ id }: EventView, code: string) =>
  `${hrefOf("events/{event_id}/qr.svg", { params: { event_id: id } })}?${code}`;

export function JoinQr({ session, view, desk }: AtDesk) {
  const links = useLoad(() => session.call("GET", "links"), [desk.code]);
  const site = links.data?.site ?? location.origin;
  return (
    <section class="card center stack">
      <h2>Scan to join</h2>
      {links.error ? (
        <p class="notice">The QR needs a signal to be drawn. The code below does the same.</p>
      ) : (
        <img class="qr" src={qrOf(view, desk.code)} alt="The QR for joining" />
      )}
      <p>
        or go to <b>{site.replace("https://", "")}</b> and type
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
