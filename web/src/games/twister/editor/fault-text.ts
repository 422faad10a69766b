import { captionsOf, figuresOf } from "../../../kit/i18n/i18n";
import { t as entry } from "../messages/entry";
import { t } from "../messages/fault";

export function faultText(code: string, args: Record<string, unknown>): string | undefined {
  const key = `fault.${code}`;
  const colour = captionsOf(entry)(`colour.${args.seat}`).title;
  return t.has(key) ? t(key, { ...figuresOf(args), colour, slot: String(args.slot).toUpperCase() }) : undefined;
}
