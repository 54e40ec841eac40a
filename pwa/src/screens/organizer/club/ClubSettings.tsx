import { ChevronRight, HandCoins, KeyRound, Landmark, LogOut, Terminal } from "lucide-preact";
import { useState } from "preact/hooks";
import { call } from "../../../api/client";
import type { Schemas } from "../../../api/types";
import { useLoad } from "../../../browser/requests";
import { ActionButton, Field, Labelled } from "../../../components/Form";
import { plural } from "../../../scoring/words";
import { NewPassword } from "../account/NewPassword";
import { signOut } from "../account/signOut";
import { Copyable } from "../door/Copyable";
import { SavingForm } from "../door/SavingForm";
import type { InClub } from "../props";
import { DownloadClub, OpenClub } from "./ClubFile";
import { Fold } from "./Fold";
import { type Access, Organizers } from "./Organizers";

export function ClubSettings({ organizer, refresh }: InClub) {
  const access = useLoad(() => call("GET", "organizers"));
  const { club } = organizer;
  return (
    <>
      <h2 class="club-group">The club</h2>
      <section class="card club-rows">
        <Details club={club} saved={refresh} />
        <a class="club-row" href="/desk/raised">
          <HandCoins /> <span>Raised for {club.host}</span> <ChevronRight />
        </a>
      </section>
      <h2 class="club-group">Organizers</h2>
      <Organizers access={access} me={organizer.id} />
      <h2 class="club-group">Keep a copy, or move</h2>
      <section class="card club-rows">
        <DownloadClub />
        <OpenClub opened={refresh} />
      </section>
      <h2 class="club-group">Signed in as {organizer.name}</h2>
      <section class="card club-rows">
        <Password email={organizer.email} />
        <Tokens access={access} />
      </section>
      <ActionButton class="plain" onClick={signOut}>
        <LogOut /> Sign out
      </ActionButton>
      <p class="quiet center">Signing out also clears the desk from this phone.</p>
    </>
  );
}

const spaced = (zone: string) => zone.replace(/_/g, " ");

function Details({ club, saved }: { club: Schemas["Club"]; saved(): unknown }) {
  const known = (Intl as { supportedValuesOf?(key: string): string[] }).supportedValuesOf;
  const zones = [...new Set([club.time_zone, "UTC", ...(known?.("timeZone") ?? [])])].sort();
  return (
    <Fold
      Icon={Landmark}
      label="Name, host and time zone"
      note={[club.name, club.host_name, spaced(club.time_zone)].filter(Boolean).join(" · ")}
    >
      <SavingForm
        submit="Save"
        onSubmit={({ name = "", host_name = "", time_zone = "" }) =>
          call("PUT", "club", { body: { name, host_name, time_zone } }).then(saved)
        }
      >
        <Field label="Club name" name="name" defaultValue={club.name} maxLength={60} required />
        <Field
          label="What you call your host"
          hint="Whoever gets a share of the buy-ins, as in “Half goes to the Post.”"
          name="host_name"
          placeholder="the host"
          defaultValue={club.host_name}
          autocapitalize="none"
          maxLength={40}
        />
        <Labelled label="Time zone" hint="For calendars and reminders.">
          {(attributes) => (
            <select {...attributes} name="time_zone">
              {zones.map((zone) => (
                <option key={zone} value={zone} selected={zone === club.time_zone}>
                  {spaced(zone)}
                </option>
              ))}
            </select>
          )}
        </Labelled>
      </SavingForm>
    </Fold>
  );
}

function Password({ email }: { email: string }) {
  return (
    <Fold Icon={KeyRound} label="Change my password">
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
        <NewPassword label="New password" hint="Your other phones are signed out." />
      </SavingForm>
    </Fold>
  );
}

function Tokens({ access }: { access: Access }) {
  const [token, setToken] = useState("");
  const { tokens = 0, invitations = 0, reset_links = 0 } = access.data ?? {};
  function show(made: string) {
    setToken(made);
    access.retry();
  }
  return (
    <Fold Icon={Terminal} label="Script tokens and unused links">
      <p>
        A token lets a program act as you. You have {plural(tokens, "token")},{" "}
        {plural(invitations, "unused invitation")} and {plural(reset_links, "unused reset link")}.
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
      {tokens + invitations + reset_links > 0 && (
        <ActionButton class="danger" onClick={() => call("DELETE", "tokens").then(() => show(""))}>
          Revoke them all
        </ActionButton>
      )}
    </Fold>
  );
}
