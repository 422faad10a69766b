import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ClubResult, Correction } from "../../api/clubs";
import type { Schemas } from "../../api/types";
import { captionsOf } from "../../kit/i18n/i18n";
import { Choice, Switch } from "../../kit/ui/choice";
import { Dialog } from "../../kit/ui/dialog";
import { nameOf, ScoreInput, scoreRequestOf, TieBreak } from "../../table/club/scores";
import { t } from "./messages";
import { Button, Form, MAX_REASON, TextField } from "./parts";

interface CorrectionProps {
  players: Partial<Schemas["Placing"]>[];
  /** Absent for a pairing that has none yet. */
  result?: ClubResult;
  /** The pairing's game is going on. */
  playing?: boolean;
  /** Its league could give it a new table. */
  canPlayAgain?: boolean;
  onSubmit(ruling: Correction): Promise<unknown>;
}

/** Lets an organiser set, confirm or void a result, for a reason that every member can read. */
export function CorrectionButton(props: CorrectionProps): VNode {
  const [open, setOpen] = useState(false);
  const title = t(props.result ? "correct" : "correct.set");
  const close = () => setOpen(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{title}</Button>
      {open && (
        <Dialog title={title} onClose={close}>
          <CorrectionForm {...props} onSubmit={(ruling) => props.onSubmit(ruling).then(close)} />
        </Dialog>
      )}
    </>
  );
}

type Ruling = "scores" | "confirm" | "void" | "again";

function CorrectionForm({ players, result, playing, canPlayAgain, onSubmit }: CorrectionProps): VNode {
  const [ruling, setRuling] = useState<Ruling>("scores");
  const [typed, setTyped] = useState(
    players.map(({ score = 0, place, forfeit = false }) => ({ score: String(score), place, forfeit })),
  );
  const [reason, setReason] = useState("");
  const offered = { scores: true, confirm: Boolean(result?.disputes), void: true, again: canPlayAgain };
  const rulings = (["scores", "confirm", "void", "again"] as const).filter((kind) => offered[kind]);
  const names = players.map(nameOf);
  const scores = typed.map((one) => ({ ...scoreRequestOf(one), forfeit: one.forfeit }));
  const requests = { scores: { scores }, confirm: {}, void: { void: true }, again: { again: true } };
  return (
    <Form action={t("save")} onSubmit={() => onSubmit({ reason, ...requests[ruling] })}>
      <Choice<Ruling>
        caption={{ title: t("ruling") }}
        values={rulings}
        value={ruling}
        text={(kind) => captionsOf(t)(`ruling.${kind}`)}
        onChange={setRuling}
      />
      {ruling === "scores" && (
        <>
          {typed.map((one, i) => (
            <fieldset key={i} class="correction-row" aria-label={names[i]}>
              <bdi>{names[i]}</bdi>
              <ScoreInput
                name={names[i] ?? ""}
                value={one.score}
                onInput={(score) => setTyped(typed.with(i, { ...one, score }).map((each) => ({ ...each, place: undefined })))}
              />
              <Switch
                caption={{ title: t("forfeit") }}
                on={one.forfeit}
                onChange={(forfeit) => setTyped(typed.with(i, { ...one, forfeit }))}
              />
            </fieldset>
          ))}
          {!typed.some(({ forfeit }) => forfeit) && <TieBreak players={typed} names={names} onChange={setTyped} />}
        </>
      )}
      <TextField label={t("reason")} longest={MAX_REASON} value={reason} onInput={setReason} />
      {playing && <p class="warning">{t("ruling.closes")}</p>}
    </Form>
  );
}
