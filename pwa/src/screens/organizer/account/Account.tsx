/** Makes an organizer, or gives one a new password. */
import { useEffect, useState } from "preact/hooks";
import { call } from "../../../api/client";
import { Refusal } from "../../../api/network";
import type { Schemas } from "../../../api/types";
import { useLoad } from "../../../browser/requests";
import { go } from "../../../browser/router";
import { Empty, Waiting } from "../../../components/Feedback";
import { Field, Form } from "../../../components/Form";
import { Frame } from "../../../components/Frame";
import { closeEveryDesk } from "../../../sync/session";
import { NewPassword } from "./NewPassword";

const TITLES = {
  setup: "Set up your club",
  "sign-up": "Set up your club",
  invite: "Join as an organizer",
  reset: "Choose a new password",
};

type Link = Schemas["OpenedLink"];

export function Account({ kind }: { kind: keyof typeof TITLES }) {
  const token = useToken();
  return (
    <Frame title={TITLES[kind]}>
      {kind === "sign-up" && !token ? <NewAccount /> : <FromLink key={token} token={token} />}
      <a class="button plain" href="/desk">
        {kind === "reset" ? "Go to sign in" : "I already have an account"}
      </a>
    </Frame>
  );
}

/** It is after the #, which keeps it out of every server's log. A second link loads no page. */
function useToken(): string {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = () => setHash(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return hash.slice(1);
}

/** The link, or why it cannot be used. Trying again would not change that. */
async function check(token: string): Promise<Link | string> {
  if (!token) return "Part of the link is missing. Open it again from the message that you got.";
  try {
    return await call("POST", "link-check", { body: { token } });
  } catch (error) {
    if (error instanceof Refusal && error.code === "link_used") return error.message;
    throw error;
  }
}

function FromLink({ token }: { token: string }) {
  const opened = useLoad(() => check(token));
  return (
    <Waiting on={opened}>
      {(link) =>
        typeof link === "string" ? (
          <Empty title="This link does not work">
            <p role="alert">{link}</p>
          </Empty>
        ) : link.kind === "reset" ? (
          <Reset token={token} link={link} />
        ) : (
          <NewAccount token={token} link={link} />
        )
      }
    </Waiting>
  );
}

async function openDesk() {
  // Any desk on this phone was the last organizer's.
  await closeEveryDesk();
  go("/desk", { replace: true });
}

function NewAccount({ token, link }: { token?: string; link?: Link }) {
  async function create({ club, name = "", email = "", password = "" }: Record<string, string>) {
    const time_zone = Intl.DateTimeFormat().resolvedOptions().timeZone || "UTC";
    await call("POST", "organizers", {
      body: { name, email, password, token, club: club ? { name: club, time_zone } : undefined },
    });
    await openDesk();
  }
  return (
    <Form submit="Create my account" onSubmit={create}>
      {link?.club ? (
        <Empty title={link.club}>
          <p>{link.made_by} invites you to help run this club.</p>
        </Empty>
      ) : (
        <Field label="Club name" name="club" maxLength={60} required />
      )}
      <Field label="Your name" name="name" autoComplete="name" maxLength={60} required />
      <Field label="Email" name="email" type="email" autoComplete="username" required />
      <NewPassword label="Password" />
    </Form>
  );
}

function Reset({ token, link }: { token: string; link: Link }) {
  const reset = ({ password = "" }: Record<string, string>) =>
    call("POST", "password-reset", { body: { token, password } }).then(openDesk);
  return (
    <Form submit="Save it and sign in" onSubmit={reset}>
      <Empty title={link.club ?? ""}>
        <p>{link.made_by} made this link for you.</p>
      </Empty>
      <Field label="Email" autoComplete="username" value={link.email} readOnly />
      <NewPassword label="New password" hint="Your other phones are signed out." />
    </Form>
  );
}
