import { figuresOf } from "../../../kit/i18n/i18n";
import { t } from "../messages/fault";

export function faultText(code: string, args: Record<string, unknown>): string | undefined {
  const key = `fault.${code}`;
  return t.has(key) ? t(key, figuresOf(args)) : undefined;
}
