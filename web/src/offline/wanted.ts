import { preference } from "../kit/stored";

/** False once the player has removed the offline copy. Nothing is then downloaded until they ask for it. */
export const copyWanted = preference("offline", [true, false], true);
