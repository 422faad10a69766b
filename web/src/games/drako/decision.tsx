import type { VNode } from "preact";
import { Ranks, useAdvice } from "../../kit/advice";
import { signed } from "../../kit/cards";
import { listOf } from "../../kit/i18n";
import { Answer, Prompt } from "../../kit/prompt";
import { withVerb } from "../../kit/scene";
import { isMixed } from "./catalog";
import { t } from "./messages";
import { cellVerb, drafted, heldCard, type Scene, useScene } from "./scene";
import type { Detail } from "./types";

function sentence(scene: Scene): string {
  const { view, names, seat, half, draft, chosen, moves } = scene;
  const { decision } = view;
  if (decision === "over" || !view.to_act.includes(seat)) {
    return t(`wait.${decision}`, { name: listOf(view.to_act.map((other) => names[other] ?? "")) });
  }
  const held = heldCard(scene);
  if (held) return t(isMixed(held) ? "ask.place.mixed" : decision === "drawn" ? "ask.drawn" : "ask.place");
  switch (decision) {
    case "arrange":
      if (chosen === undefined) return t("ask.arrange");
      return t(draft?.[chosen]?.corner ? "ask.arrange.mixed" : "ask.arrange.swap");
    case "turn":
      return t(moves.length === 0 || moves.some(({ detail }) => detail.verb.startsWith("take")) ? "ask.turn" : "ask.turn.draw");
    case "drawn":
      return t(half.mode || moves.length === 0 ? "ask.explore" : "ask.explore.forced");
    case "spider":
      if (withVerb(scene, "claim").length > 0) return t("ask.spider.claim");
      if (withVerb(scene, "discard-spider").length > 0) return t("ask.spider.nothing");
      return t(view.offers.length > 0 ? "ask.spider.offers" : "ask.spider");
    default:
      return t(`ask.${decision}`, { name: names[view.turn] ?? "" });
  }
}

function notice(scene: Scene): string | undefined {
  const { idle_turns: idle, idle_limit: limit, closing, decision } = scene.view;
  if (!closing && idle >= limit / 2) return t("idle", { n: idle, limit });
  return decision !== "claim" && withVerb(scene, "claim").length > 0 ? t("claimable") : undefined;
}

/** The prompt, with the answers that are not a thing on the board. */
export function Decision(): VNode {
  const scene = useScene();
  const { view, seat, half, setHalf, play } = scene;
  const draft = drafted(scene);
  const [offer] = withVerb(scene, "offer");
  const toExplore = useAdvice<Detail>().filter(({ parts }) => parts[0]?.detail.verb === "explore");
  const undecided = half.mode !== undefined || scene.chosen !== undefined;
  return (
    <Prompt board={scene} sentence={sentence(scene)} yours={view.to_act.includes(seat)} notice={notice(scene)}>
      {undecided && (
        <button type="button" class="button" onClick={() => (scene.draft ? scene.setDraft(scene.draft) : setHalf())}>
          {t("do.back")}
        </button>
      )}
      {cellVerb(scene) === "place" && (
        <button type="button" class="button primary" data-lit onClick={() => setHalf({ mode: "explore" })}>
          {t("do.explore")}
          <Ranks ranks={toExplore.map(({ rank }) => rank)} />
        </button>
      )}
      <Answer play={play} offer={draft} label={t("do.confirm", { points: signed(draft?.points ?? 0) })} />
      <Answer play={play} offer={offer} label={t("do.offer", { points: signed(offer?.points ?? 0) })} />
      {(["no-offer", "no-claim", "discard-spider"] as const).map((verb) => (
        <Answer
          key={verb}
          quiet={verb !== "discard-spider"}
          play={play}
          offer={withVerb(scene, verb)[0]}
          label={t(`do.${verb}`)}
        />
      ))}
    </Prompt>
  );
}
