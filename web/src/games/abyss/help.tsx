import type { VNode } from "preact";
import { HelpSections } from "../../kit/help";
import { t } from "./help-messages";

const sections = [
  ["turn", ["plot", "explore", "council", "recruit", "keys", "end"]],
  ["profundis", ["outcasts", "reconquest", "cards"]],
  ["kraken", ["krakens", "nebulis", "sentinels", "loot"]],
  ["leviathan", ["border", "fight", "tokens", "martial"]],
  ["house", ["dry", "order", "expansions"]],
] as const;

export function Help(): VNode {
  return <HelpSections sections={sections.map(([title, points]) => [t(title), points.map((point) => t(`point.${point}`))])} />;
}
