import { Refusal, refusalIn } from "../../../api/network";
import { save } from "./save";

/** Fetched first, since a plain link would save an error or a Wi-Fi login page as the file. */
export async function download(address: string): Promise<File> {
  const reply = await fetch(address).catch(() => undefined);
  const named = reply?.headers.get("Content-Disposition");
  const file = named && (await reply?.blob().catch(() => undefined));
  if (!file) {
    const json = await reply?.json().catch(() => undefined);
    throw (
      refusalIn({ status: reply?.status ?? 0, json, header: () => null }) ??
      new Refusal("offline", "Upcard cannot be reached. Check your signal, then try again.")
    );
  }
  const name = decodeURIComponent(named.replace(/^.*(filename="?|UTF-8'')|"$/g, ""));
  const saved = new File([file], name, { type: file.type });
  save(saved);
  return saved;
}
