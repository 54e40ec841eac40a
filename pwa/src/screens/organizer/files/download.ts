import { Refusal, refusalIn } from "../../../api/network";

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
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = decodeURIComponent(named.replace(/^.*(filename="?|UTF-8'')|"$/g, ""));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return new File([file], link.download);
}
