import type { Reason } from "../../api/types";
import { amountSentence, fateOf } from "../../kit/board/reason";
import { language } from "../../kit/i18n/i18n";
import { kindOf, ownerOf, tokenName } from "./catalog";
import { t } from "./messages/reason";
import type { Kind, Token, View } from "./types";

const FEMININE: Kind[] = ["courtesan", "wall-walker", "thief", "key", "rope", "speed-potion", "dragonslayer", "weapon-master"];

/** The counts of "harm" and "exit". */
const WOUNDED = 1;
const NEAR = 1;

function withArticle(token: Token): string {
  const name = tokenName(token);
  if (language.value === "en") return `the ${name}`;
  if (kindOf(token) === "seven-league-boots") return `les ${name}`;
  if (/^[AEÉIOU]/.test(name)) return `l’${name}`;
  return `${FEMININE.includes(kindOf(token)) ? "la" : "le"} ${name}`;
}

/** Both armies may have a Thief, so a rival's is named with its owner. */
function named(token: string | undefined, rival: boolean, names: string[]): string {
  if (!token) return "";
  const owner = rival && names[ownerOf(token as Token)];
  return owner ? `${withArticle(token as Token)} (${owner})` : withArticle(token as Token);
}

function keyOf({ kind, count, before, higher, good }: Reason): string {
  if (kind === "combat-card") return higher ? "combat-card.kept" : count < before ? "combat-card.spent" : "";
  if (kind.endsWith("harm")) {
    if (count !== WOUNDED) return count > WOUNDED ? `${kind}.dead` : `${kind}.${before > 0 ? "rescued" : "unharmed"}`;
    return `${kind}.${higher ? (before === WOUNDED ? "still-wounded" : "wounded") : "alive"}`;
  }
  if (kind.endsWith("exit")) return `${kind}.${count > NEAR ? "out" : count < NEAR ? "far" : higher ? "near" : "inside"}`;
  return kind === "danger" && good ? "safe" : kind;
}

export function explain(reason: Reason, _view: View, names: string[]): string | undefined {
  const { kind, subject, object, count: n, before } = reason;
  const amount = `amount.${kind}`;
  if (t.has(amount)) return amountSentence(reason, t(amount, { n }));
  const key = keyOf(reason);
  if (!t.has(key)) return undefined;
  const who = named(subject, kind.startsWith("rival") || kind === "target", names);
  const other = named(object, kind === "danger", names);
  return t(key, { who, other, n, before, fate: fateOf(reason) }).replace(/\bde le /g, "du ");
}
