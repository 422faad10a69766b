import { Refusal } from "../../api/refusal";
import { findGame } from "../../games";
import type { FileError } from "../../kit/box";
import { captionsOf } from "../../kit/i18n/i18n";
import { t as app } from "../../shell/messages";
import { t } from "./messages";

/** What the server found wrong in a box or in one of its files, if that is why it refused. */
export async function fileErrorOf(error: unknown, file: string): Promise<FileError | undefined> {
  if (!(error instanceof Refusal)) return undefined;
  const { code, args = {}, status } = error.problem;
  if (status === 413) return { code, text: t("fault.too-large"), file, line: 0, args };
  if (code !== "bad-content") return undefined;
  const gameFaults = await findGame(String(args.game))?.ownContent?.faults();
  const cause = captionsOf(t)(`fault.${args.fault}`).title || gameFaults?.(String(args.fault), args) || app("error.bad-content");
  const text = args.suggestion ? t("content.suggestion", { cause, word: String(args.suggestion) }) : cause;
  return { code: String(args.fault), text, file: String(args.file), line: Number(args.line), args };
}

export const withPlace = ({ file, line, text }: FileError): string => t("content.fault", { file, line, cause: text });
