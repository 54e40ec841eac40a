import { ActionButton } from "../../../components/Form";
import { moment } from "../../../event/dates";
import { listed, nameOf, spaced, withFullStop } from "../../../scoring/words";
import type { AtDesk } from "../props";
import { doorList } from "./list";

interface Phone {
  id: string;
  person: string;
  joined_at: number;
  accepted?: boolean;
  name?: string;
  banned?: boolean;
}

export function Phones({ session, view, desk }: AtDesk) {
  const { door, playing } = doorList(view);
  const name = (id: string) => nameOf(view.names, id);
  const without = playing
    .flatMap((id) => view.members(id))
    .filter((id) => !desk.phones.some(({ person }) => person === id));

  const rows = (phones: Phone[], revoked: boolean) => (
    <ul class="card list door-list">
      {[...phones]
        .sort((a, b) => name(a.person).localeCompare(name(b.person)))
        .map(({ id, person, joined_at, accepted, name: owner = name(person), banned }) => (
          <li key={id} class="door-row">
            <p class="door-name">
              <b>{owner}</b>{" "}
              <small>
                {accepted === false ? "A second phone, joined" : "Joined"} {moment(joined_at)}
              </small>
            </p>
            {banned ? (
              <p class="quiet">Banned</p>
            ) : (
              <ActionButton
                class={revoked ? "" : "danger"}
                onClick={() =>
                  session.call("PATCH", "phones/{device_id}", {
                    params: { device_id: id },
                    body: { revoked: !revoked, accepted: true },
                  })
                }
              >
                {revoked ? "Let back in" : "Revoke"} <span class="unseen">{owner}</span>
              </ActionButton>
            )}
          </li>
        ))}
    </ul>
  );
  return (
    <>
      <h2>Phones ({desk.phones.length})</h2>
      {desk.phones.length ? rows(desk.phones, false) : <p>No phone has joined yet.</p>}
      {without.length > 0 && (
        <p class="quiet">With no phone: {withFullStop(listed(without.map(name)))}</p>
      )}
      {door.revoked.length > 0 && (
        <>
          <h2>Revoked</h2>
          <p class="quiet">These cannot see or score the event. The cards they sent still count.</p>
          {rows(door.revoked, true)}
        </>
      )}
      <section class="card stack">
        <h2>
          The join code is{" "}
          <span class="nowrap" data-testid="code" aria-live="polite">
            {spaced(desk.code)}
          </span>
        </h2>
        <a class="button" href={`/desk/e/${view.id}/qr`}>
          Show the QR
        </a>
        <details>
          <summary>Has the wrong person got it?</summary>
          <div class="stack">
            <p>A new code stops the old one and any printed QR. Phones that have joined stay in.</p>
            <ActionButton class="danger" onClick={() => session.call("POST", "code")}>
              Change the code
            </ActionButton>
          </div>
        </details>
      </section>
    </>
  );
}
