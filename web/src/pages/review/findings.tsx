import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Schemas, Table } from "../../api/types";
import { PlayerName } from "../../kit/board/player";
import type { GameModule } from "../../kit/game";
import { listOf } from "../../kit/i18n/i18n";
import { useNavigate } from "../../shell/navigation";
import { percent } from "../../table/coach/advise";
import { t } from "../../table/coach/messages";
import { AdvisedMove, adviceOf, type Mistake, mistakePath, ownFirst, practicePath } from "../../table/coach/mistake";
import { seatNames, sideNames } from "../../table/names";
import { Curve, SideSymbol } from "./curve";

type Review = Schemas["Review"];

/** From this version on, the coach searches again before each fall. */
const EXAMINES_FALLS = 2;

/** A finished review: its curve, its largest falls and its mistakes. */
export function Findings({ review, table, game }: { review: Review; table: Table; game: GameModule }): VNode {
  const navigate = useNavigate();
  const { curve = [], mistakes = [], falls = [] } = review;
  const seats = seatNames(table.seats);
  const names = sideNames(seats, game, table.view);
  const flawless = seats.filter((_, side) => !mistakes.some(({ seat }) => seat === side));
  return (
    <>
      <h2>{t("review.curve")}</h2>
      <Curve points={curve} mistakes={mistakes} names={names} onOpen={(seq) => navigate(`/t/${table.id}/replay?step=${seq}`)} />
      <p class="note">
        {t("review.curve.help")} <span class="keyboard-help">{t("review.curve.keys")}</span>
      </p>
      {falls.length > 0 && (
        <>
          <h2>{t("review.falls", { n: falls.length })}</h2>
          <ol class="mistakes">
            {falls.map((fall) => (
              <FallCard key={`${fall.seat} ${fall.to}`} id={table.id} {...{ fall, review, names }} />
            ))}
          </ol>
        </>
      )}
      <h2>{t("review.mistakes")}</h2>
      {mistakes.length > 0 && (
        <p class="note">
          {t("review.mistakes.help")} {mistakes.some(({ outlooks }) => outlooks) && t("outlook.help")}
        </p>
      )}
      {flawless.length > 0 && (
        <p>{mistakes.length > 0 ? t("review.clean.for", { names: listOf(flawless) }) : t("review.clean")}</p>
      )}
      <ol class="mistakes">
        {ownFirst(mistakes, table).map((mistake) => (
          <MistakeCard key={mistake.seq} id={table.id} {...{ mistake, game, names }} />
        ))}
      </ol>
    </>
  );
}

interface CardProps {
  /** The table's. */
  id: string;
  names: string[];
}

function Head({ seat, names, when, loss }: { seat: number; names: string[]; when: string; loss: number }): VNode {
  return (
    <span class="mistake-head">
      <span>
        <SideSymbol side={seat} /> <PlayerName side={seat} name={names[seat] ?? ""} /> · {when}
      </span>
      <b title={t("review.cost", { chance: percent(loss) })}>−{percent(loss)}</b>
    </span>
  );
}

function FallCard({ id, names, fall, review }: CardProps & { fall: Schemas["Fall"]; review: Review }): VNode {
  const { seat, from, to, drop } = fall;
  const deal = review.curve?.[0]?.seq ?? 0;
  const cause = review.mistakes?.find((mistake) => mistake.seat === seat && mistake.falls?.includes(to));
  return (
    <li>
      <Head {...{ seat, names }} when={t("review.fall.when", { from: from - deal, to: to - deal })} loss={drop} />
      {(review.version ?? 0) >= EXAMINES_FALLS && (
        <p>{cause ? t("review.fall.mistake", { turn: cause.turn }) : t("review.fall.clean")}</p>
      )}
      <div class="buttons">
        <a href={`/t/${id}/analysis?step=${from}`} class="button">
          {t("review.analyse")}
        </a>
      </div>
    </li>
  );
}

/** It keeps the answer to itself until it is asked for. */
function MistakeCard({ id, names, mistake, game }: CardProps & { mistake: Mistake; game: GameModule }): VNode {
  const [shown, setShown] = useState(false);
  const [better, played] = adviceOf(mistake, game, names);
  return (
    <li>
      <Head seat={mistake.seat} names={names} when={t("review.when", { turn: mistake.turn })} loss={mistake.cost} />
      <AdvisedMove {...played} why={shown ? played.why : undefined} />
      {shown && <AdvisedMove {...better} />}
      <div class="buttons">
        {shown ? (
          <a href={mistakePath(id, mistake)} class="button">
            {t("review.board")}
          </a>
        ) : (
          <a href={practicePath(id, mistake)} class="button primary">
            {t("review.find")}
          </a>
        )}
        <button type="button" class="button" onClick={() => setShown(!shown)}>
          {t(shown ? "review.answer.hide" : "review.answer")}
        </button>
      </div>
    </li>
  );
}
