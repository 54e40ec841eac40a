/** Who runs the club: inviting, a forgotten password, handing over and removing. */
import { Crown, KeyRound, User, UserMinus, UserPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { call } from "../../../api/client";
import type { Schemas } from "../../../api/types";
import type { Loaded } from "../../../browser/requests";
import { Waiting } from "../../../components/Feedback";
import { ActionButton } from "../../../components/Form";
import { Copyable } from "../door/Copyable";
import { Fold } from "./Fold";

export type Access = Loaded<Schemas["ClubAccess"]>;

export function Organizers({ access, me }: { access: Access; me: string }) {
  const [link, setLink] = useState("");
  async function invite() {
    setLink((await call("POST", "invitations")).url);
    access.retry();
  }
  return (
    <>
      <Waiting on={access}>
        {({ organizers }) => (
          <section class="card club-rows">
            {organizers.map((each) => (
              <Fold
                key={each.id}
                Icon={each.founder ? Crown : User}
                label={each.name + (each.id === me ? " (you)" : "")}
                note={each.founder ? "Founder" : undefined}
              >
                <p class="quiet">{each.email}</p>
                {each.founder ? (
                  <p>
                    Nobody can remove the founder, or make a reset link for them. To leave, the
                    founder first makes another organizer the founder.
                  </p>
                ) : each.id === me ? (
                  <p>Another organizer can remove you, or make a reset link for you.</p>
                ) : (
                  <Colleague
                    {...each}
                    mayHandOver={!organizers.some(({ id, founder }) => founder && id !== me)}
                    changed={access.retry}
                  />
                )}
              </Fold>
            ))}
          </section>
        )}
      </Waiting>
      <ActionButton onClick={invite}>
        <UserPlus /> Invite a co-organizer
      </ActionButton>
      {link && (
        <>
          <p>
            Send them this link. It works once, for 14 days, and lets them run the club with you.
          </p>
          <Copyable key={link} what="link" text={link} />
        </>
      )}
    </>
  );
}

function Colleague(props: Schemas["Colleague"] & { mayHandOver: boolean; changed(): void }) {
  const { id, name, mayHandOver, changed } = props;
  const [link, setLink] = useState("");
  const [asking, setAsking] = useState<"founder" | "remove">();
  const params = { organizer_id: id };
  async function makeLink() {
    setLink((await call("POST", "organizers/{organizer_id}/reset-link", { params })).url);
    changed();
  }
  const handOver = () => call("PUT", "organizers/{organizer_id}/founder", { params }).then(changed);
  const remove = () => call("DELETE", "organizers/{organizer_id}", { params }).then(changed);
  if (asking) {
    const removing = asking === "remove";
    return (
      <>
        <p>
          {removing
            ? `${name} is signed out for good. The scores that they entered stay.`
            : `${name} can then remove you, and only they can hand the club back.`}
        </p>
        <button class="plain" onClick={() => setAsking(undefined)}>
          Cancel
        </button>
        <ActionButton class="danger" onClick={removing ? remove : handOver}>
          {removing ? `Yes, remove ${name}` : `Yes, make ${name} the founder`}
        </ActionButton>
      </>
    );
  }
  return (
    <>
      <ActionButton onClick={makeLink}>
        <KeyRound /> Make a password reset link
      </ActionButton>
      {link && (
        <>
          <p>
            Send this to {name} and nobody else: it opens their account. It works once, for 24
            hours.
          </p>
          <Copyable key={link} what="reset link" text={link} />
        </>
      )}
      {mayHandOver && (
        <button class="plain" onClick={() => setAsking("founder")}>
          <Crown /> Hand the club over
        </button>
      )}
      <button class="plain" onClick={() => setAsking("remove")}>
        <UserMinus /> Remove <span class="unseen">{name}</span>
      </button>
    </>
  );
}
