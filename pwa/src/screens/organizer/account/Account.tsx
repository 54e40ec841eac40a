import { call } from "../../../api/client";
import { go } from "../../../browser/router";
import { Field, Form } from "../../../components/Form";
import { Frame } from "../../../components/Frame";
import { closeEveryDesk } from "../../../sync/session";

/** Makes an organizer. A link's token is after the #, which keeps it out of every server's log. */
export function Account({ kind }: { kind: "setup" | "invite" | "sign-up" }) {
  async function create({ club, name = "", email = "", password = "" }: Record<string, string>) {
    const time_zone = Intl.DateTimeFormat().resolvedOptions().timeZone || "UTC";
    await call("POST", "organizers", {
      body: {
        name,
        email,
        password,
        token: location.hash.slice(1) || undefined,
        club: club ? { name: club, time_zone } : undefined,
      },
    });
    // Any desk on this phone was the last organizer's.
    await closeEveryDesk();
    go("/desk", { replace: true });
  }
  return (
    <Frame title={kind === "invite" ? "Join as an organizer" : "Set up your club"}>
      <Form submit="Create my account" onSubmit={create}>
        {kind !== "invite" && <Field label="Club name" name="club" maxLength={60} required />}
        <Field label="Your name" name="name" autoComplete="name" maxLength={60} required />
        <Field label="Email" name="email" type="email" autoComplete="username" required />
        <Field
          label="Password"
          hint="At least 8 characters."
          name="password"
          type="password"
          autoComplete="new-password"
          minLength={8}
          required
        />
      </Form>
      <a class="button plain" href="/desk">
        I already have an account
      </a>
    </Frame>
  );
}
