import type { VNode } from "preact";
import { listOf } from "../../kit/i18n";
import { Answer, Prompt } from "../../kit/prompt";
import { withVerb } from "../../kit/scene";
import { tokenName } from "./catalog";
import { actorOf, type Choices, verbOf } from "./choices";
import { verbCaption } from "./explain";
import { t } from "./messages";
import { type Scene, useScene } from "./scene";
import type { Offer } from "./types";

function question(scene: Scene, { offers, variants }: Choices): string {
  const { view, seat, names, moves, half } = scene;
  const [actor, verb] = [actorOf(scene), verbOf(scene)];
  if (half.ending) return t("ask.ending", { n: view.ap });
  if (half.pending) return t("ask.turn", { room: half.pending.detail.slot?.toUpperCase() ?? "" });
  if (half.among) return t("ask.among");
  if (view.decision === "step") return t(variants.length > 1 ? "ask.step.load" : "ask.step", { n: view.action?.steps_left ?? 0 });
  if (view.decision === "aim" && view.action?.slot) return t("ask.orient");
  if (view.decision === "place" && view.turn.seat !== seat) return t("ask.place.theirs", { name: names[view.turn.seat] ?? "" });
  if (actor)
    return t("ask.actor", {
      actor: tokenName(actor),
      question: verb ? verbCaption(verb).ask : t(offers.length > 0 ? "ask.where" : "ask.what"),
    });
  if (view.decision === "action" && moves.length === 1) return t("ask.end");
  return view.decision === "aim" || view.decision === "over" ? "" : t(`ask.${view.decision}`, { n: view.picks });
}

/** The starting characters as drafted, once every dot has one. */
function lineup({ view, seat, moves, starters }: Scene): Offer | undefined {
  const offers = starters.flatMap((token) => moves.filter(({ detail }) => detail.verb === "start" && detail.token === token));
  const [first] = offers;
  if (!first || offers.length !== view.players[seat]?.dots.filter(({ face_down }) => !face_down).length) return undefined;
  return { ...first, move: offers.map(({ move }) => move).join("; ") };
}

export function Decision({ choices }: { choices: Choices }): VNode {
  const scene = useScene();
  const { view, seat, names, moves, half, draft } = scene;
  const yours = view.to_act.includes(seat);
  const waiting = t("waiting", {
    names: listOf(view.to_act.map((side) => names[side] ?? "")),
    decision: view.decision,
    n: view.to_act.length,
  });
  const [decline] = withVerb(scene, "decline");
  const stop = moves.find(({ detail }) => view.decision === "step" && !detail.path);
  const end = (offer: Offer) =>
    view.ap > 0 && moves.length > 1 && !half.ending ? scene.setHalf({ ending: true }) : draft.choose(offer);
  const left = view.idle_limit - view.idle;
  const notice =
    view.last_turn && !view.ending
      ? t("notice.last")
      : !view.ending && left <= 2 * view.players.length
        ? t("notice.idle", { n: left })
        : undefined;
  return (
    <Prompt board={scene} sentence={yours ? question(scene, choices) : waiting} yours={yours} notice={notice}>
      <Answer offer={lineup(scene)} label={t("confirm")} play={draft.choose} />
      <Answer offer={half.pending} label={t("turn")} play={draft.choose} />
      <Answer offer={stop} label={t("stop")} play={draft.choose} />
      <Answer offer={withVerb(scene, "join")[0]} label={t("join")} play={draft.choose} />
      <Answer offer={decline} label={t(view.decision === "join" ? "stay-out" : "keep-scroll")} quiet play={draft.choose} />
      {!half.pending && (
        <Answer
          offer={withVerb(scene, "end")[0]}
          label={t(half.ending ? "end.anyway" : "end")}
          quiet={moves.length > 1 && !half.ending}
          play={end}
        />
      )}
    </Prompt>
  );
}
