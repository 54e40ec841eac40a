/** What a volunteer reaches for between hands, on the screen that the desk opens at. */
import type { AtDesk } from "../props";
import "./seating.css";

export function Shortcuts({ view, desk }: AtDesk) {
  const { closing } = view.snapshot;
  if (!view.has("rotation") || closing) return null;
  const base = `/desk/e/${view.id}`;
  const begun = view.begun.length > 0;
  const link = (href: string, words: string) => (
    <a class="button plain" href={href}>
      {words}
    </a>
  );
  return (
    <>
      {!begun && (
        <section class="card stack">
          <h2>Tell people where to sit</h2>
          <div class="seating-shortcuts">
            {link(`${base}/qr`, "On phones")}
            {link(`${base}/print`, "On paper")}
            {link(`${base}/tv`, "On a TV")}
            {!view.person && link(`/j/${desk.code}`, "Find my seat")}
          </div>
        </section>
      )}
      <div class="seating-shortcuts">
        {link(`${base}/seating`, "Late or leaving")}
        {link(`${base}/paper`, "Type in scores")}
      </div>
    </>
  );
}
