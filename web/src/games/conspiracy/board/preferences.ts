import { preference } from "../../../kit/stored";

/** CON-7: whether totals are shown before the end. */
export const runningScore = preference("conspiracy.running-score", [true, false], true);

/** Whether to stop at the end of every turn in which the Replay token could be spent. Hints count on that question. */
export const alwaysOfferReplay = preference("conspiracy.always-offer-replay", [true, false], true);
