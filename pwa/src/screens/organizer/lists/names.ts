/** A list of names as it was given, and how the server or this phone's engine reads it. */
import type { Schemas } from "../../../api/types";
import type { InEvent } from "../../../sync/session";

export type Source = { pasted: string } | { file: File };

export interface Listed {
  source: Source;
  preview: Schemas["RosterPreview"];
}

export async function readList(
  session: InEvent["session"],
  source: Source,
  reading?: string,
): Promise<Listed> {
  const preview = await ("file" in source
    ? session.call("POST", "roster/preview-file", { form: { file: source.file, reading } })
    : session.call("POST", "roster/preview", { body: { pasted: source.pasted, reading } }));
  return { source, preview };
}

/** Nothing in it needs a second look. */
export const isPlain = ({ preview: { players, notes } }: Listed) =>
  !notes.length && players.every(({ kind }) => kind === "new" || kind === "regular");

/** The first word goes last, so a surname of two words takes two turns. */
export function swapped(name: string) {
  const [first = "", ...rest] = name.trim().split(/[\s,]+/);
  return [...rest, first].join(" ");
}
