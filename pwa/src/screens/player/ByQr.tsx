/** The ways to the screens that pass a night by QR, whose code stays out of a first load. */
import { lazy } from "../../components/lazy";
import type { EventView } from "../../event/view";

const screens = () => import("./qr/screens");

export const ScanSeating = lazy(() => screens().then((module) => module.ScanSeating));
export const HandIn = lazy(() => screens().then((module) => module.HandIn));

type Props = { view: EventView };

export function HandInLink({ view }: Props) {
  return view.items.length && !view.snapshot.desk ? (
    <a class="button" href={`/e/${view.id}/hand-in`}>
      Show my scores to the desk
    </a>
  ) : null;
}

export function ByQr({ view }: Props) {
  return (
    <>
      <HandInLink view={view} />
      {!view.weekly && !view.snapshot.desk && (
        <a class="button plain" href="/scan">
          Scan the desk's seating
        </a>
      )}
    </>
  );
}
