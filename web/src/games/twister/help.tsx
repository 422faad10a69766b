import type { VNode } from "preact";
import { HelpSections } from "../../kit/help";
import { t } from "./help-messages";

const sections = [
  ["goal", ["win", "turn"]],
  ["actions", ["move", "load", "reveal", "rotate", "jump", "ability"]],
  ["combat", ["attack", "cards", "wounds"]],
  ["board", ["tap", "edit", "zoom"]],
  ["house", ["rooms", "quick", "memory", "stalemate", "waste", "colours", "more"]],
] as const;

export function Help(): VNode {
  return <HelpSections sections={sections.map(([title, points]) => [t(title), points.map((point) => t(`point.${point}`))])} />;
}
