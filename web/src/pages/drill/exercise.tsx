import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Icon, icons } from "../../kit/ui/icon";
import { Pending } from "../../shell/loading";
import { t as app } from "../../shell/messages";
import { holdVersion } from "../../shell/offline/game-lock";
import { useTitle } from "../../shell/page";
import { t as coach } from "../../table/coach/messages";
import { adviceOf, analysisPath, MistakePanel, shownOffers } from "../../table/coach/mistake";
import { ControlButton } from "../../table/control-button";
import { seatNames, sideNames } from "../../table/names";
import { TableLayout } from "../../table/table-layout";
import { isAnswered, useGuesses } from "./guesses";
import type { LoadedExercise } from "./load";
import { t } from "./messages";

interface ExerciseProps {
  exercise: LoadedExercise;
  badge: string;
  exit: { href: string; label: string };
  onFirstTry?(found: boolean): void;
  /** What leads on, once the answer is known. */
  children: ComponentChildren;
}

const NO_OFFERS: never[] = [];

/** The position before a mistake, on the real board. The better move is shown only once it is found, or asked for. */
export function Exercise({ exercise, badge, exit, onFirstTry, children }: ExerciseProps): VNode {
  const { table, game, mistake, log } = exercise;
  const { board, begun, verdict, tries, play, preview, restart, giveUp } = useGuesses(exercise, onFirstTry);
  useTitle(`${badge} · ${game.entry.name}`);
  useEffect(holdVersion, []);
  const names = sideNames(seatNames(table.seats), game.module, mistake.view);
  const advice = adviceOf(mistake, game.module, names);
  const judgedOffers = useMemo(() => shownOffers(advice), [mistake]);
  if (!board.value) return <Pending error={board.error} />;

  const isOwn = table.my_seats.length === 1 && table.my_seats[0] === mistake.seat;
  const answered = isAnswered(verdict);
  const open = !answered && verdict !== "judging" && board.value.after === begun ? board.value : undefined;
  const [, { why, outlook, ...played }] = advice;
  return (
    <TableLayout
      game={game}
      log={log}
      badge={badge}
      replayOf={table}
      attempt={tries}
      advice={answered ? advice : undefined}
      tools={
        <a href={exit.href} class="tool" aria-label={exit.label} title={exit.label}>
          <Icon path={icons.close} />
        </a>
      }
      sidebar={
        <>
          {!answered && (
            <p class="banner verdict" role="status" data-urgent={verdict === "worse" || verdict === "same" ? "" : undefined}>
              {t(verdict ?? (isOwn ? "ask.own" : "ask"), { name: names[mistake.seat] ?? "" })}
            </p>
          )}
          <MistakePanel mistake={mistake} moves={answered ? advice : [played]}>
            {answered ? (
              <>
                <a href={analysisPath(table.id, mistake)} class="advised">
                  {app("analysis")}
                </a>
                {children}
              </>
            ) : (
              <button type="button" class="advised" disabled={verdict === "judging"} onClick={giveUp}>
                {coach("review.answer")}
              </button>
            )}
          </MistakePanel>
        </>
      }
      board={{
        view: answered ? mistake.view : board.value.view,
        seat: mistake.seat,
        names,
        moves: answered ? judgedOffers : (open?.moves ?? NO_OFFERS),
        plans: open?.plans ?? NO_OFFERS,
        play: (offer) => open && play(offer.move),
        preview: async (move) => open && preview(move),
        rewound: true,
        controls: open && begun && <ControlButton icon={icons.undo} label={t("restart")} onClick={restart} />,
        headline: verdict && (answered || verdict === "judging") ? t(verdict) : undefined,
      }}
    />
  );
}
