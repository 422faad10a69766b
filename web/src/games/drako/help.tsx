import type { VNode } from "preact";
import { HelpSections } from "../../kit/help";
import { t } from "./help-messages";

const sections = [
  ["turn", ["action", "legend", "end"]],
  ["score", ["tribes", "wars", "dragons", "lines"]],
  ["extension", ["spiders", "offers", "mixed"]],
  ["house", ["base", "optional", "stall", "split", "values", "offering", "nothing"]],
] as const;

export function Help(): VNode {
  return <HelpSections sections={sections.map(([title, points]) => [t(title), points.map((point) => t(`point.${point}`))])} />;
}
