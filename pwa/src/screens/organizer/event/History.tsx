import { useLoad } from "../../../browser/requests";
import { Waiting } from "../../../components/Feedback";
import { moment } from "../../../event/dates";
import type { AtDesk } from "../props";

export function History({ session, view, review, desk }: AtDesk) {
  const history = useLoad(() => session.call("GET", "history"), [review, desk, view.snapshot.plan]);
  return (
    <>
      <h2>History</h2>
      <Waiting on={history}>
        {(lines) => (
          <ol class="card list">
            {lines.map(({ at, who, text }, index) => (
              <li key={lines.length - index}>
                <p class="quiet">
                  <b>{who}</b> · {moment(at)}
                </p>
                <p>{text}</p>
              </li>
            ))}
          </ol>
        )}
      </Waiting>
    </>
  );
}
