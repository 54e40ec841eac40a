export { HandIn } from "./HandIn";
export { ScanSeating } from "./ScanSeating";
