export { ScanScores } from "./ScanScores";
export { SeatingCode } from "./SeatingCode";
