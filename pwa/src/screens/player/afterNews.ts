export { SyncProblems } from "../../components/SyncProblems";
export { CheckScore } from "./CheckScore";
