import { IntlMessageFormat } from "intl-messageformat";
import type { ComponentChildren } from "preact";
import { isRecord, preference } from "../stored";

export const languages = ["en", "fr"] as const;
export type Language = (typeof languages)[number];

function browserLanguage(): Language {
  const wanted = (globalThis.navigator?.languages ?? []).map((tag) => tag.slice(0, 2).toLowerCase());
  return wanted.find((code) => code === "en" || code === "fr") ?? "en";
}

export const language = preference("language", languages, browserLanguage());

/** Each message in English, then in French, in ICU syntax. Write l’{x}: a straight apostrophe is an escape. */
export type Messages = Record<string, readonly [en: string, fr: string]>;

type MessageValues = Record<string, string | number | boolean>;

export interface Dictionary<Key extends string> {
  (key: Key, values?: MessageValues): string;
  /** Like the plain call, with pictures or markup among the values. */
  rich(key: Key, values: Record<string, ComponentChildren>): ComponentChildren;
  /** The message in a language that need not be the player’s. */
  in(code: Language, key: Key, values?: MessageValues): string;
  /** Narrows a key that was built from data. */
  has(key: string): key is Key;
  messages: Messages;
}

/** French keeps a space before some marks, which must not end up alone on a line. */
function withNoBreakSpaces(french: string): string {
  return french.replace(/ ([:;?!»%])/g, "\u00a0$1").replaceAll("« ", "«\u00a0");
}

/** French drops the e of "de" and "que" before a name that begins with a vowel: "un coup d’Ana". */
function elide(french: string, values: Record<string, unknown> = {}): string {
  return french.replace(/(^|[ {])(d|qu)e \{(\w+)\}/gi, (whole, before: string, stem: string, name: string) => {
    const value = values[name];
    return typeof value === "string" && /^[aeiouàâéèêîôœ]\p{L}/iu.test(value) ? `${before}${stem}’{${name}}` : whole;
  });
}

export function dictionary<M extends Messages>(messages: M): Dictionary<keyof M & string> {
  const formats = new Map<string, IntlMessageFormat>();
  const formatOf = (key: string, values?: Record<string, unknown>, code = language.value): IntlMessageFormat => {
    const [en = "", fr = ""] = messages[key] ?? [];
    const text = code === "fr" ? elide(fr, values) : en;
    const id = `${code} ${text}`;
    const format = formats.get(id) ?? new IntlMessageFormat(code === "fr" ? withNoBreakSpaces(text) : text, code);
    formats.set(id, format);
    return format;
  };
  return Object.assign((key: string, values?: MessageValues) => String(formatOf(key, values).format(values)), {
    rich: (key: string, values: Record<string, ComponentChildren>) => formatOf(key, values).format<ComponentChildren>(values),
    in: (code: Language, key: string, values?: MessageValues) => String(formatOf(key, values, code).format(values)),
    has: (key: string): key is keyof M & string => Object.hasOwn(messages, key),
    messages,
  });
}

/** A message in each language, as the catalogs give names. */
export function inBoth<Key extends string>(
  t: Dictionary<Key>,
  key: NoInfer<Key>,
  values?: MessageValues,
): Record<Language, string> {
  return { en: t.in("en", key, values), fr: t.in("fr", key, values) };
}

/** Reads captions from a dictionary: a title under a key, and any note under that key with ".note". */
export function captionsOf<Key extends string>(t: Dictionary<Key>): (key: string) => { title: string; note?: string } {
  const find = (key: string) => (t.has(key) ? t(key) : undefined);
  return (key) => ({ title: find(key) ?? "", note: find(`${key}.note`) });
}

export function listOf(items: string[], type: Intl.ListFormatType = "conjunction"): string {
  return new Intl.ListFormat(language.value === "en" ? "en-GB" : "fr", { type }).format(items);
}

function figureOf(value: unknown): string | number {
  if (Array.isArray(value)) return value.join(", ");
  if (isRecord(value)) return String(value[language.value]);
  return typeof value === "number" ? value : String(value);
}

/** The args of a refusal, as a message quotes them: lists joined, and names in the player’s language. */
export function figuresOf(args: Record<string, unknown> = {}): Record<string, string | number> {
  return Object.fromEntries(Object.entries(args).map(([name, value]) => [name, figureOf(value)]));
}

/** A number of bytes in megabytes, rounded up to a tenth. */
export const megabytes = (bytes: number): string =>
  (Math.ceil(bytes / 100_000) / 10).toLocaleString(language.value, { minimumFractionDigits: 1 });
