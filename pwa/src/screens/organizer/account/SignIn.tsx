import { call } from "../../../api/client";
import type { Schemas } from "../../../api/types";
import { Field, Form } from "../../../components/Form";
import { Frame } from "../../../components/Frame";
import { closeEveryDesk } from "../../../sync/session";

export function SignIn({ me, done }: { me?: Schemas["Me"]; done(): unknown }) {
  async function signIn({ email = "", password = "" }: Record<string, string>) {
    // Whatever is on this phone was the last organizer's, and must be marked so first.
    await closeEveryDesk();
    await call("POST", "session", { body: { email, password } });
    await done();
  }
  return (
    <Frame title="Organizer's desk">
      {me && !me.set_up && !me.open_sign_up && (
        <p class="notice">
          Nobody has set up this server yet. Open the set-up link that it printed when it started.
        </p>
      )}
      <Form submit="Sign in" onSubmit={signIn}>
        <Field label="Email" name="email" type="email" autoComplete="username" required />
        <Field
          label="Password"
          name="password"
          type="password"
          autoComplete="current-password"
          required
        />
      </Form>
      <p class="quiet">
        Forgot it? Ask another of your club's organizers for a reset link. They find it under Club,
        by tapping your name.
      </p>
      <p class="quiet">
        If you are the club's founder, ask whoever runs the server to use{" "}
        <code>upcard reset-password</code>.
      </p>
      {me?.open_sign_up && (
        <a class="button" href="/desk/sign-up">
          Start a new club
        </a>
      )}
      <a class="button plain" href="/home">
        I'm a player
      </a>
    </Frame>
  );
}
