import { messageOf, useAction } from "../../../browser/requests";
import { Problem } from "../../../components/Feedback";
import { isolated } from "../../../scoring/words";

/** It has no `accept`, since a phone grays out any ending that it does not know. */
export function ChooseFile({ take }: { take(file: File): Promise<unknown> }) {
  const action = useAction();
  async function chosen(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    await action.run(() =>
      take(file).catch((error) => {
        throw new Error(`${isolated(file.name)}: ${messageOf(error)}`);
      }),
    );
    input.value = "";
  }
  return (
    <>
      <label class="button door-file">
        {action.busy ? "Reading…" : "Choose a night's file"}
        <input class="unseen" type="file" onChange={(event) => chosen(event.currentTarget)} />
      </label>
      <Problem>{action.error}</Problem>
    </>
  );
}
