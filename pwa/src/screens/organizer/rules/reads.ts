/** What the rules editor asks. At an event's desk, the phone answers when no server does. */
import { answerTo, type call, type Checked } from "../../../api/client";
import type { Method } from "../../../api/routes";
import { readAt } from "../../../desk/sessions";
import type { Session } from "../../../sync/session";

export function readsAt(session?: Session): typeof call {
  const read = (method: Method, path: string, request: Checked = {}) => {
    const online = () => answerTo(method, path, request);
    const body = request.body as Record<string, unknown>;
    return session ? readAt(session, { method, path, body }, online) : online();
  };
  return (method, path, ...[request]) => read(method, path, request as Checked) as never;
}
