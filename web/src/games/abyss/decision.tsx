import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { signed } from "../../kit/cards";
import { Icon, icons } from "../../kit/icon";
import { leadFocus } from "../../kit/keyboard";
import { Answer, Prompt } from "../../kit/prompt";
import { withVerb } from "../../kit/scene";
import { t as asks } from "./ask-messages";
import { allyName, midSentence } from "./card-text";
import { cardFace, nameOf } from "./catalog";
import { t } from "./messages";
import { foeOf, inNebulis, type Scene, useScene } from "./scene";

const CORRUPTION = 5;

function sentence(scene: Scene): string {
  const { view, names, seat, half } = scene;
  const { question } = view;
  if (!question) return asks("over");
  const revealed = view.track.at(-1);
  const subject = half.paying?.card ?? question.card;
  const figures = {
    name: names[question.seat] ?? "",
    card: subject ? nameOf(cardFace(view, subject)) : "",
    ally: revealed ? allyName(revealed) : "",
    n: question.step === "offer" ? view.price : question.step === "boost" ? (view.border?.fight.power ?? 0) : question.count,
  };
  const say = (key: string, fallback: "wait" | "choose") => asks(asks.has(key) ? key : fallback, figures);
  if (question.seat !== seat) return say(`wait.${question.step}`, "wait");
  if (half.paying) return asks("pay", { card: midSentence(figures.card) });
  const price = { offer: view.price, corruptor: CORRUPTION }[String(question.step)] ?? 0;
  if (inNebulis(scene, price) > 0)
    return `${say(question.step, "choose")} ${asks("with-nebulis", { n: inNebulis(scene, price) })}`;
  if (half.posting) return asks("place-sentinel");
  const blow = scene.events.findLast(({ type }) => type === "attacked" || type === "leviathan-hurt");
  if (question.step === "fight-on" && blow?.type === "attacked") {
    return asks("missed", { dice: blow.dice.filter(Boolean).join(", "), n: blow.power });
  }
  return foeOf(scene) ? asks("attack") : say(question.step, "choose");
}

const ANSWERS = [
  "buy",
  "take",
  "fight",
  "search",
  "done",
  "end-turn",
  "continue",
  "flee",
  "ignore",
  "pay-pearl",
  "pass",
  "decline",
  "stop",
] as const;
const FIRST_QUIET = ANSWERS.indexOf("continue");
const FEW_TURNS = 10;

/** The prompt, with the answers that are not a thing on the board. */
export function Decision(): VNode {
  const scene = useScene();
  const { view, seat, half, setHalf, play, quote, standing, setStanding } = scene;
  const [pass] = view.question?.step === "offer" ? withVerb(scene, "pass") : [];
  // The court is many tabs away from the button that accepts the proposed payment, and as many on the way back.
  useEffect(() => {
    const card = half.paying?.card;
    if (!card) return;
    leadFocus(document.querySelector<HTMLElement>(".prompt .primary"));
    return () => leadFocus(document.querySelector<HTMLElement>(`[data-move="recruit ${CSS.escape(card)}"]`));
  }, [half.paying?.card]);
  const stalling = view.turns_left <= FEW_TURNS ? t("stalling", { n: view.turns_left }) : undefined;
  return (
    <Prompt
      board={scene}
      sentence={sentence(scene)}
      yours={view.question?.seat === seat}
      notice={view.question && (view.ending ? t("last-turns") : stalling)}
    >
      {(half.paying || half.posting || half.foe) && (
        <button type="button" class="button" onClick={() => setHalf()}>
          {t("do.back")}
        </button>
      )}
      {half.paying && (
        <Answer play={play} offer={quote?.done} label={t("do.recruit", { points: signed(quote?.done?.points ?? 0) })} />
      )}
      {ANSWERS.map((verb, i) => (
        <Answer key={verb} quiet={i >= FIRST_QUIET} play={play} offer={withVerb(scene, verb)[0]} label={t(`do.${verb}`)} />
      ))}
      {pass && standing && (
        <button
          type="button"
          class="button"
          title={t("orders.exploration")}
          onClick={() => setStanding({ ...standing, exploration: view.turn_number })}
        >
          {t("do.pass-all")} <Icon path={icons.final} class="final-mark" />
        </button>
      )}
    </Prompt>
  );
}
