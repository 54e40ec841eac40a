import { useState } from "preact/hooks";
import { call } from "../../../api/client";
import type { Schemas } from "../../../api/types";
import { type Loaded, useLoad } from "../../../browser/requests";
import { Waiting } from "../../../components/Feedback";
import { ActionButton, Field, Labelled } from "../../../components/Form";
import { plural } from "../../../scoring/words";
import { signOut } from "../account/signOut";
import { Copyable } from "../door/Copyable";
import { SavingForm } from "../door/SavingForm";
import type { InClub } from "../props";

type Access = Loaded<Schemas["ClubAccess"]>;

export function ClubSettings({ organizer, refresh }: InClub) {
  const access = useLoad(() => call("GET", "organizers"));
  const { club } = organizer;
  const known = (Intl as { supportedValuesOf?(key: string): string[] }).supportedValuesOf;
  const zones = [...new Set([club.time_zone, "UTC", ...(known?.("timeZone") ?? [])])].sort();
  return (
    <>
      <a class="button option" href="/desk/raised">
        <b>Raised for the host</b> <small>The club's total over time</small>
      </a>
      <section class="card stack">
        <h2>The club</h2>
        <SavingForm
          submit="Save"
          onSubmit={({ name = "", time_zone = "" }) =>
            call("PUT", "club", { body: { name, time_zone } }).then(refresh)
          }
        >
          <Field label="Club name" name="name" defaultValue={club.name} maxLength={60} required />
          <Labelled label="Time zone" hint="For calendars and reminders.">
            {(attributes) => (
              <select {...attributes} name="time_zone">
                {zones.map((zone) => (
                  <option key={zone} value={zone} selected={zone === club.time_zone}>
                    {zone.replace(/_/g, " ")}
                  </option>
                ))}
              </select>
            )}
          </Labelled>
        </SavingForm>
      </section>
      <Organizers access={access} me={organizer.id} />
      <Password email={organizer.email} />
      <Tokens access={access} />
      <p class="quiet">
        Signed in as {organizer.name}. Signing out also clears the desk from this phone.
      </p>
      <ActionButton onClick={signOut}>Sign out</ActionButton>
    </>
  );
}

function Organizers({ access, me }: { access: Access; me: string }) {
  const [link, setLink] = useState("");
  const [leaving, setLeaving] = useState("");
  async function invite() {
    setLink((await call("POST", "invitations")).url);
    access.retry();
  }
  const row = ({ id, name, email, founder }: Schemas["Colleague"]) => (
    <li key={id} class="door-row">
      <p class="door-name">
        <b>{name}</b> {id === me && "(you)"}{" "}
        <small>
          {founder && "Founder · "}
          {email}
        </small>
      </p>
      {id === leaving ? (
        <>
          <button class="plain" onClick={() => setLeaving("")}>
            Keep
          </button>
          <ActionButton
            class="danger"
            onClick={() =>
              call("DELETE", "organizers/{organizer_id}", { params: { organizer_id: id } }).then(
                access.retry,
              )
            }
          >
            Yes, remove {name}
          </ActionButton>
        </>
      ) : (
        id !== me &&
        !founder && (
          <button class="plain" onClick={() => setLeaving(id)}>
            Remove <span class="unseen">{name}</span>
          </button>
        )
      )}
    </li>
  );
  return (
    <section class="card stack">
      <h2>Organizers</h2>
      <Waiting on={access}>
        {({ organizers }) => <ul class="list door-list">{organizers.map(row)}</ul>}
      </Waiting>
      <Founder access={access} me={me} />
      <ActionButton onClick={invite}>Invite a co-organizer</ActionButton>
      {link && (
        <>
          <p>
            Send them this link. It works once, for 14 days, and lets them run the club with you.
          </p>
          <Copyable key={link} what="link" text={link} />
        </>
      )}
    </section>
  );
}

function Founder({ access, me }: { access: Access; me: string }) {
  const all = access.data?.organizers ?? [];
  const others = all.filter(({ id }) => id !== me);
  if (!others.length || others.some(({ founder }) => founder)) return null;
  return (
    <details class="door-fold">
      <summary>Hand the club over</summary>
      <div class="stack">
        <p>
          You are the founder, so nobody can remove you. To leave, make another organizer the
          founder and ask them to remove you. Only they can hand the club back.
        </p>
        {others.map(({ id, name }) => (
          <ActionButton
            key={id}
            onClick={() =>
              call("PUT", "organizers/{organizer_id}/founder", {
                params: { organizer_id: id },
              }).then(access.retry)
            }
          >
            Make {name} the founder
          </ActionButton>
        ))}
      </div>
    </details>
  );
}

function Password({ email }: { email: string }) {
  return (
    <details class="card door-fold">
      <summary>Change my password</summary>
      <SavingForm
        submit="Change it"
        onSubmit={({ current = "", password = "" }, form) =>
          call("PUT", "password", { body: { current, password } }).then(() => form.reset())
        }
      >
        <input hidden readOnly autoComplete="username" value={email} />
        <Field
          label="Current password"
          name="current"
          type="password"
          autoComplete="current-password"
          required
        />
        <Field
          label="New password"
          hint="At least 8 characters. Your other phones are signed out."
          name="password"
          type="password"
          autoComplete="new-password"
          minLength={8}
          required
        />
      </SavingForm>
    </details>
  );
}

function Tokens({ access }: { access: Access }) {
  const [token, setToken] = useState("");
  const { tokens = 0, invitations = 0 } = access.data ?? {};
  function show(made: string) {
    setToken(made);
    access.retry();
  }
  return (
    <details class="card door-fold">
      <summary>Script tokens and invitations</summary>
      <div class="stack">
        <p>
          A token lets a program act as you. You have {plural(tokens, "token")} and{" "}
          {plural(invitations, "unused invitation")}.
        </p>
        <ActionButton onClick={() => call("POST", "tokens").then((made) => show(made.token))}>
          Make a token
        </ActionButton>
        {token && (
          <>
            <p>
              It is shown this once. Send it as <code>Authorization: Bearer</code>.
            </p>
            <Copyable key={token} what="token" text={token} />
          </>
        )}
        {tokens + invitations > 0 && (
          <ActionButton
            class="danger"
            onClick={() => call("DELETE", "tokens").then(() => show(""))}
          >
            Revoke them all
          </ActionButton>
        )}
      </div>
    </details>
  );
}
