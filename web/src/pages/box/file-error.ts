import { Refusal } from "../../api/refusal";
import { findGame } from "../../games";
import type { FileError } from "../../kit/box";
import { captionsOf } from "../../kit/i18n/i18n";
import { t as app } from "../../shell/messages";
import { causeOf } from "../../shell/own-files";
import { t } from "./messages";

/** What the server found wrong in a box or in one of its files, if that is why it refused. */
export function fileErrorOf(error: unknown, file: string): FileError | undefined {
  if (!(error instanceof Refusal)) return undefined;
  const { code, args = {}, detail, status } = error.problem;
  if (status === 413) return { code, text: t("fault.too-large"), file, line: 0, args };
  if (code !== "bad-content") return undefined;
  const content = findGame(String(args.game))?.ownContent;
  const text = captionsOf(t)(`fault.${args.fault}`).title || (content && causeOf(args, content)) || detail;
  return { code: String(args.fault), text, file: String(args.file), line: Number(args.line), args };
}

export const withPlace = ({ file, line, text }: FileError): string => app("content.fault", { file, line, cause: text });
