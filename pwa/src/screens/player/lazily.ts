/** What a player may never be shown stays out of the first load. */
import { lazy } from "../../components/lazy";

const afterNews = () => import("./afterNews");

export const CheckScore = lazy(() => afterNews().then((module) => module.CheckScore));
export const SyncProblems = lazy(() => afterNews().then((module) => module.SyncProblems));
