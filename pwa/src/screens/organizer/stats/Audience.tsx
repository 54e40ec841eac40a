import { call } from "../../../api/client";
import { useLoad } from "../../../browser/requests";
import { Waiting } from "../../../components/Feedback";
import { ActionButton } from "../../../components/Form";

/** Who may read the club's statistics. With an event's public id, it gives that event's link. */
export function Audience({ publicId }: { publicId?: string }) {
  const setting = useLoad(() => call("GET", "stats/setting"));
  const set = (open: boolean) =>
    call("PUT", "stats/setting", { body: { public: open } }).then(setting.retry);
  return (
    <section class="card stack">
      <Waiting on={setting}>
        {({ public: open }) => (
          <>
            <h2>Statistics are {open ? "public" : "private"}</h2>
            <p class="quiet">
              {open
                ? "Anyone with an event's public link can read all the club's statistics, with names. They never show money."
                : "Organizers see everything. A player sees their own page and the event that they are in."}
            </p>
            {open && publicId && (
              <a class="button" href={`/p/${publicId}/stats`}>
                Open the public statistics
              </a>
            )}
            <ActionButton class="plain" onClick={() => set(!open)}>
              Make them {open ? "private" : "public"}
            </ActionButton>
          </>
        )}
      </Waiting>
    </section>
  );
}
