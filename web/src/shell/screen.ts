import { matching } from "../kit/board/screen";

/** The log and the chat have a column beside the board. */
export const isWide = matching("(min-width: 1280px)");

/** The board needs all the height, and the bar has space to spare. */
export const isTablet = matching("(min-width: 900px) and (max-width: 1279px) and (min-height: 500px)");
