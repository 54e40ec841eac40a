/** What two desks each did while neither could hear the other. */
import { call } from "../../../api/client";
import type { Schemas } from "../../../api/types";
import { ActionButton } from "../../../components/Form";
import { isolated, listed, withFullStop } from "../../../scoring/words";
import type { AtDesk } from "../props";

type Rival = Schemas["Rival"];

function inWords({ about, by, names, other_names }: Rival): string {
  const ours = listed(names.map(isolated));
  const theirs = listed(other_names.map(isolated));
  const who = isolated(by);
  if (about === "name")
    return `${theirs} was added at two desks, the second time as ${withFullStop(ours)}`;
  if (about === "seating")
    return `Two desks each set the tables. ${who}'s came in last and is in use. Games played under either count.`;
  if (about === "draw")
    return `Two desks each drew names. ${who} drew ${ours}, which stands. The other draw was ${withFullStop(theirs)}`;
  return `Two desks each closed. ${who}'s closing came in last and stands. Check the envelopes.`;
}

export function RivalNeed({ session, rival }: Pick<AtDesk, "session"> & { rival: Rival }) {
  const { id, other, about, can_switch } = rival;
  const settle = (use_other: boolean) =>
    session.call("PUT", "rivals/{rival_id}", { params: { rival_id: id }, body: { use_other } });
  async function merge() {
    await call("POST", "people/{person_id}/merge", {
      params: { person_id: id },
      body: { into: other },
    });
    await session.sync();
  }
  return (
    <li class="stack">
      <p>{inWords(rival)}</p>
      <div class="choices">
        {about === "name" && <ActionButton onClick={merge}>Same person</ActionButton>}
        <ActionButton onClick={() => settle(false)}>
          {about === "name" ? "Two people" : "Keep it"}
        </ActionButton>
        {can_switch && (
          <ActionButton onClick={() => settle(true)}>Use the other {about}</ActionButton>
        )}
      </div>
    </li>
  );
}
