import "./study.css";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { fetchTable } from "../../api/tables";
import type { Table } from "../../api/types";
import { isPhone } from "../../kit/board/screen";
import { listOf } from "../../kit/i18n/i18n";
import { preference } from "../../kit/stored";
import { atExtraEntry } from "../../kit/ui/back-button";
import { Choice } from "../../kit/ui/choice";
import { Dialog } from "../../kit/ui/dialog";
import { Icon, icons } from "../../kit/ui/icon";
import type { LoadedGame } from "../../shell/load-game";
import { usePolled } from "../../shell/loading";
import { t as app } from "../../shell/messages";
import { pageAddress, replaceAddress } from "../../shell/navigation";
import { holdVersion } from "../../shell/offline/game-lock";
import { useTitle } from "../../shell/page";
import { isWide } from "../../shell/screen";
import { HintButton } from "../../table/coach/hint";
import { hintsOf } from "../../table/coach/suggestion";
import type { LogNavigation } from "../../table/log/log";
import { seatNames, sideNames } from "../../table/names";
import { resultText } from "../../table/result";
import { TableLayout } from "../../table/table-layout";
import type { Analysis } from "./analysis";
import { BranchButton, Branches } from "./branches";
import { OPEN, type PointOfView, queryOf } from "./cursor";
import { useStrideKeys } from "./keys";
import { LinesPanel, useLines } from "./lines";
import { t } from "./messages";
import { NoteDialog } from "./note";
import { JUST_SAVED, MAX_TITLE, ShareDialog } from "./share";
import { type Panel, Toolbar } from "./toolbar";

/** On a narrower screen the lines take their room from the board, so they wait to be asked for. */
const coachOn = preference("analysis-coach", [true, false], isWide.peek());
const NO_OFFERS: never[] = [];

/** The analysis board: the table's screen, with a study's tools beside it. */
export function AnalysisScreen({ analysis, game }: { analysis: Analysis; game: LoadedGame }): VNode {
  const { draft, animator, ready, step } = analysis;
  const { tree, source } = draft;
  const cursor = analysis.cursor.value;
  const shown = animator.settled.value;
  const { board, side } = shown;
  const view = animator.view.value;
  const seats = seatNames(tree.study.seats);
  const names = sideNames(seats, game.module, view);
  const [panel, setPanel] = useState<Panel | undefined>(() => (pageAddress().searchParams.has(JUST_SAVED) ? "share" : undefined));
  const close = () => setPanel(undefined);
  const title = tree.study.title || app("analysis");
  const live = source.table?.status === "over" ? undefined : source.table;
  useTitle(`${title} · ${game.entry.name}`);
  useEffect(() => analysis.watch(), [analysis]);
  useEffect(holdVersion, []);
  useStrideKeys((stride) => analysis.stride(stride));
  useAddress(queryOf(cursor), panel);

  const lines = useLines(analysis, coachOn.value && ready ? shown : undefined);
  const hints = hintsOf(lines.found ?? [], game.module, board.view, names);
  const inBrief = (of: PointOfView) =>
    of === OPEN ? t("view.open") : t(live ? "view.live" : "view.seat", { name: seats[of] ?? "" });
  const move = t("move", { n: tree.pathTo(step).length - 1 });
  const madeUpFor = side.seat === cursor.view ? step.dealt_for : (side.dealt_for ?? step.dealt_for);
  const told = animator.busy.value ? (animator.log.value.at(-1)?.events ?? []) : [];
  return (
    <TableLayout
      game={game}
      log={animator.log.value}
      navigation={navigationOf(analysis, game, names)}
      badge={[...(isPhone.value ? [] : [title]), move, inBrief(cursor.view)].join(" · ")}
      showing={live && { table: live, seat: live.seat, replayed: true }}
      advice={hints}
      tools={
        <>
          {source.table && (
            <a href={`/t/${source.table.id}`} class="tool study-exit" aria-label={t("table")}>
              <Icon path={icons.table} /> <span>{t("table")}</span>
            </a>
          )}
          <HintButton
            label={t("coach")}
            hinting={{ shown: coachOn.value, toggle: () => (coachOn.value = !coachOn.value) }}
            enabled
          />
        </>
      }
      sidebar={
        <>
          {live && <MovedOn table={live} />}
          {madeUpFor !== undefined && <p class="study-made-up">{t("made-up", { name: seats[madeUpFor] ?? "" })}</p>}
          {step.note && (
            <button type="button" class="study-note" title={t("note")} onClick={() => setPanel("note")}>
              {step.note}
            </button>
          )}
          {coachOn.value && (
            <LinesPanel {...{ lines, hints, names }} seat={side.seat} game={game.module} play={(move) => analysis.play(move)} />
          )}
          <Toolbar analysis={analysis} view={inBrief(cursor.view)} onOpen={setPanel} />
        </>
      }
      board={{
        view,
        seat: side.seat,
        facing: cursor.view === OPEN ? 0 : cursor.view,
        names,
        moves: ready ? board.moves : NO_OFFERS,
        plans: ready ? board.plans : NO_OFFERS,
        play: (offer) => analysis.play(offer.move),
        preview: (move) => analysis.preview(move),
        shared: seats.length > 1,
        rewound: true,
        controls: ready && <Movers analysis={analysis} names={names} />,
        headline: board.result && resultText(board.result, names, []),
        narration: told.map((event) => game.module.narrate(event, names)?.text).findLast(Boolean),
      }}
    >
      {panel === "view" && (
        <Dialog title={t("view")} onClose={close}>
          <Choice<PointOfView>
            caption={{ title: t("view.ask") }}
            values={[OPEN, ...seats.keys()]}
            value={cursor.view}
            text={(of) => ({ title: inBrief(of), note: t(of === OPEN ? "view.open.note" : "view.seat.note") })}
            onChange={(of) => analysis.moveTo({ step: step.id, view: of })}
          />
        </Dialog>
      )}
      {panel === "note" && <NoteDialog analysis={analysis} onClose={close} />}
      {panel === "branches" && <Branches analysis={analysis} game={game.module} names={names} onClose={close} />}
      {panel === "share" && (
        <ShareDialog analysis={analysis} untitled={[...listOf(names)].slice(0, MAX_TITLE).join("")} onClose={close} />
      )}
    </TableLayout>
  );
}

/** The log lists the whole line, with its notes and the branches that leave it. */
function navigationOf(analysis: Analysis, game: LoadedGame, names: string[]): LogNavigation {
  const { tree } = analysis.draft;
  const line = tree.lineThrough(analysis.step);
  return {
    line: { entries: analysis.logOf(line, analysis.cursor.value.view), current: line.indexOf(analysis.step) + 1 },
    onJump: (seq) => analysis.goTo((line[seq - 1] ?? tree.start).id),
    under(seq, uncover) {
      const step = line[seq - 1] ?? tree.start;
      const open = ({ id }: { id: number }) => {
        analysis.goTo(id);
        uncover();
      };
      return [
        step.note && <blockquote key="note">{step.note}</blockquote>,
        ...tree
          .alternatives(step)
          .map((other) => <BranchButton key={other.id} step={other} game={game.module} {...{ tree, names }} onOpen={open} />),
      ];
    },
  };
}

/** Browsers limit how often the address may be rewritten, and a key that is held down would exceed that. */
const ADDRESS_DELAY = 300;

/** Keeps the cursor in the address. A dialog on a phone has its own entry in the history, which Back must leave for the same one. */
function useAddress(query: string, panel?: Panel): void {
  useEffect(() => {
    const address = pageAddress();
    for (const name of ["mover", JUST_SAVED]) address.searchParams.delete(name);
    for (const [name, value] of new URLSearchParams(query)) address.searchParams.set(name, value);
    const replace = () => pageAddress().pathname === address.pathname && !atExtraEntry() && replaceAddress(address);
    const timer = setTimeout(replace, ADDRESS_DELAY);
    return () => clearTimeout(timer);
  }, [query, panel]);
}

/** Turns the board to another seat that has a move to make. */
function Movers({ analysis, names }: { analysis: Analysis; names: string[] }): VNode | null {
  const { step, side, cursor } = analysis.animator.settled.value;
  const others = step.to_act.filter((seat) => seat !== side.seat);
  const mover = others.find((seat) => seat > side.seat) ?? others[0];
  if (mover === undefined) return null;
  return (
    <button type="button" class="button" onClick={() => analysis.moveTo({ ...cursor, mover })}>
      {t("play-for", { name: names[mover] ?? "" })}
    </button>
  );
}

/** Says when the real game has left the position that is being analysed. */
function MovedOn({ table: { id, seq } }: { table: Table }): VNode | null {
  const { value: now } = usePolled(useMemo(() => () => fetchTable(id), [id]));
  if (!now || now.seq === seq) return null;
  const yours = now.moves.length > 0;
  return (
    <div class="banner" role="status" data-urgent={yours ? "" : undefined}>
      <p>{t(yours ? "moved-on.yours" : "moved-on")}</p>
      <a href={`/t/${id}`} class="button">
        {t("table")}
      </a>
    </div>
  );
}
