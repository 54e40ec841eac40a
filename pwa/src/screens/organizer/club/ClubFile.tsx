/** All of the club's data as one file: saving it here, and opening it on another server. */
import { Download, FolderOpen } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { hrefOf } from "../../../api/client";
import { network, refusalIn } from "../../../api/network";
import type { Schemas } from "../../../api/types";
import { ActionButton, Field, Form } from "../../../components/Form";
import { listed, plural } from "../../../scoring/words";
import { download } from "../files/download";
import { Fold } from "./Fold";

type MovedIn = Schemas["MovedIn"];

const MAX_BYTES = 5_000_000;
/** The server checks a file for up to four minutes, after an upload that may be slow. */
const SECONDS_TO_OPEN = 420;

export function DownloadClub() {
  const [saved, setSaved] = useState<File>();
  return (
    <Fold Icon={Download} label="Download the club's data">
      <p>
        One file has your people, rules, weekly nights, races, scores, money and history. A new club
        on another Upcard server can open it.
      </p>
      <p>
        It leaves out organizers' accounts, passwords, tokens, players' phones and notifications. It
        does have names, debts and join codes, so keep it private.
      </p>
      <p>After a move, you invite the organizers again, and players join again.</p>
      <ActionButton onClick={() => download(hrefOf("club/file", {})).then(setSaved)}>
        Download the file
      </ActionButton>
      <p role="status" class={saved ? "" : "unseen"}>
        {saved && "The file is in your downloads. "}
        {saved && saved.size > MAX_BYTES
          ? "It is over the 5 MB that a server opens. To move, ask whoever runs this one for a backup."
          : ""}
      </p>
    </Fold>
  );
}

export function OpenClub({ opened }: { opened(): void }) {
  const [moved, setMoved] = useState<MovedIn>();
  const [waiting, setWaiting] = useState(false);
  async function open(_: unknown, form: HTMLFormElement) {
    setWaiting(true);
    setMoved(await sent(new FormData(form).get("file") as File).finally(() => setWaiting(false)));
    opened();
  }
  return (
    <Fold Icon={FolderOpen} label="Open a club's file">
      {moved ? (
        <Arrived {...moved} />
      ) : (
        <>
          <p>
            This brings in a club from another server, with its name. It works only while this club
            has no events, people or rule sets.
          </p>
          <Form submit="Open the file" onSubmit={open} minor>
            <Field label="The club's file" name="file" type="file" required />
          </Form>
          <p role="status" class={waiting ? "" : "unseen"}>
            {waiting && "Checking every event. Years of nights take a minute or two."}
          </p>
        </>
      )}
    </Fold>
  );
}

async function sent(file: File): Promise<MovedIn> {
  if (file.size > MAX_BYTES)
    throw new Error("The file is larger than 5 MB, which is the most that a server opens.");
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error("The file has changed or moved. Choose it again.");
  });
  const body = new FormData();
  body.set("file", new Blob([bytes]));
  const options = { body, seconds: SECONDS_TO_OPEN };
  const reply = await network("POST", "club/file", options).catch(() => undefined);
  if (reply?.status === 201 && reply.json) return reply.json as MovedIn;
  throw (
    (reply && refusalIn(reply)) ??
    new Error(
      "No answer came, but the server may still be working. " +
        "Look under Events in five minutes, and try again if it is empty.",
    )
  );
}

function Arrived({ club, people, events, new_codes, new_links }: MovedIn) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const replaced = [
    ...(new_codes ? [plural(new_codes, "join code")] : []),
    ...(new_links ? [plural(new_links, "public link")] : []),
  ];
  return (
    <>
      <h3 tabIndex={-1} ref={heading}>
        {club} is here, with {plural(people, "name")} and {plural(events, "event")}
      </h3>
      {replaced.length > 0 && (
        <p class="notice">Upcard replaced {listed(replaced)} that this server already used.</p>
      )}
      <p>What is left to do:</p>
      <ul class="lines">
        <li>Invite the other organizers, and make new script tokens.</li>
        <li>
          Share this server's address. Old QR codes, links and TV addresses lead to the old one.
        </li>
        <li>Have players join, pick their names and turn on notifications again.</li>
      </ul>
      <a class="button" href="/desk/events">
        See the events
      </a>
    </>
  );
}
