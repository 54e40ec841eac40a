/** The QR libraries stay out of the desk's start. */
import { lazy } from "../../../components/lazy";

const screens = () => import("./screens");

export const ScanScores = lazy(() => screens().then((module) => module.ScanScores));
export const SeatingCode = lazy(() => screens().then((module) => module.SeatingCode));
