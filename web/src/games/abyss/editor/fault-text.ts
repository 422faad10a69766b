import { figuresOf } from "../../../kit/i18n/i18n";
import { t } from "../messages/fault";

export function faultText(code: string, args: Record<string, unknown>): string | undefined {
  const key = args.repeated ? "fault.header.repeated" : `fault.${code}`;
  const count = Array.isArray(args.missing) ? args.missing.length : 0;
  return t.has(key) ? t(key, { ...figuresOf(args), count }) : undefined;
}
