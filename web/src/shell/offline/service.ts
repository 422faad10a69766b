export { StatusLine } from "./status";
export { keepUpToDate } from "./versions";
